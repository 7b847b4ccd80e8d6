"""What a scene keeps from the player: it follows his finds, and keeps the scenery and his sight in step with them."""

import numpy as np

from game.levels.dressing import Mask, neighbours
from game.levels.picture import Picture
from game.levels.tile_layout import SURROUNDED
from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.traits import Conceals
from game.rules.world import World
from game.stage.light.sight import WALLS, Sight
from game.stage.maps.scenery import Scenery
from game.stage.secrets.finds import Finds, Secret, Spot
from game.stage.secrets.masonry import Masonry, Window, grown, within

LIFT_TICKS = 30
OPEN_TICKS = 8
_MOST_PATCHES = 32  # Beyond this many at once, it is quicker to repaint the whole map.


class Veil:
    """The masks are indexed [y, x]. `hidden` is what the roofs cover, and the walls that only their rooms show."""

    def __init__(self, painted: Picture, still: Picture, world: World, place: str, *, parallax: bool) -> None:
        level = world.level
        self._finds = Finds(level)
        self._terrain = np.frombuffer(level.terrain, np.uint8).reshape(level.height, level.width)
        self._roofed, self._tiled, self._shut, self._rock, self._stepped, self.hidden, self.opened = (
            np.zeros(self._terrain.shape, np.bool_) for _ in range(7)
        )
        self.tiles: dict[Spot, list[Piece]] = {}  # The roofs that have a designer's tile.
        self._find_roofs(painted, world)
        self._masonry = Masonry(still, level, place, self._roofed) if self._finds.has_any else None
        self.scenery = Scenery(self._masonry.picture if self._masonry else still, parallax=parallax)
        self.changes = 0  # Counts up whenever anything is shown or hidden.
        self._is_off = False
        self._shown_at: dict[Spot, int] = {}  # By the stage's clock, for the cells that are still fading in.
        self._now = 0
        self._settle(self._finds.rooms)
        self.follow(world, softly=False)

    def _find_roofs(self, painted: Picture, world: World) -> None:
        for piece in world.board.having(Conceals):
            self._roofed[piece.y, piece.x] = True
            origin = painted.thing_tiles.get(piece.source)
            if origin and not painted.tile(origin.gid).game_art:
                self._tiled[piece.y, piece.x] = True
                self.tiles.setdefault((piece.x, piece.y), []).append(piece)

    @property
    def has_roofs(self) -> bool:
        return bool(self._finds.rooms)

    def hides(self, x: float, y: float) -> bool:
        height, width = self.hidden.shape
        return self.has_roofs and 0 <= x < width and 0 <= y < height and bool(self.hidden[int(y), int(x)])

    def opacity(self, x: float, y: float) -> float:
        """Of whatever is at that position in cells."""
        if self.hides(x, y):
            return 0
        since = self._shown_at.get((int(x), int(y)))
        return 1 if since is None else (self._now - since) / LIFT_TICKS

    @property
    def is_lifting(self) -> bool:
        return bool(self._shown_at)

    def set_clock(self, now: int) -> None:
        self._now = now
        if self._shown_at:
            self._shown_at = {spot: since for spot, since in self._shown_at.items() if now - since < LIFT_TICKS}

    def follow(self, world: World, *, softly: bool) -> list[Secret]:
        """Gives what the hero has just found. In an earlier world, what he found later is hidden again."""
        if not self._finds.has_any:
            return []
        undone, found = self._finds.forget_after(world.tick), self._finds.follow(world)
        if not softly:
            self._shown_at = {}
        # A passage that opened with its roof needs no more.
        found = [secret for secret in found if secret.is_room or not self.opened[secret.index].all()]
        self._settle([*undone, *found], softly=softly)
        return [secret for secret in found if not (secret.is_room and self._is_off)]

    def turn_off(self, is_off: bool) -> None:
        """Lifts every roof, for a designer, or puts back those that the hero has not found."""
        if is_off != self._is_off:
            self._is_off = is_off
            self._settle(self._finds.rooms)

    def _settle(self, secrets: list[Secret], *, softly: bool = False) -> None:
        for secret in secrets:
            if secret.is_room:
                self._shut[secret.index] = not (self._is_off or secret in self._finds.found)
            else:
                self._stepped[secret.index] = secret in self._finds.found
        boxes = [[slice(min(along), max(along) + 1) for along in secret.index] for secret in secrets]
        for rows, columns in boxes if len(boxes) <= _MOST_PATCHES else [[slice(0, n) for n in self.hidden.shape]]:
            self._repaint(grown((rows, columns), 1, self.hidden.shape), softly)
            self.changes += 1

    def _repaint(self, window: Window, softly: bool) -> None:
        assert self._masonry
        top, left = window[0].start, window[1].start
        hidden = self._hidden_in(window)
        if softly:
            shown = np.argwhere(self.hidden[window] & ~hidden).tolist()
            self._shown_at |= {(left + x, top + y): self._now for y, x in shown}
        self.hidden[window] = hidden
        is_false = self._terrain[window] & Cell.FALSE_WALL != 0
        self.opened[window] = is_false & (self._stepped[window] | self._roofed[window]) & ~self._shut[window]
        changes = self._masonry.repaint(window, self._rock, self.hidden, self.opened)
        corner = np.array([top, left])
        self.scenery.redraw([(layer, np.argwhere(cells) + corner) for layer, cells in changes], self._is_blank)

    def _is_blank(self, x: int, y: int) -> bool:
        height, width = self.hidden.shape
        return 0 <= x < width and 0 <= y < height and bool(self.hidden[y, x] or self.opened[y, x])

    def _hidden_in(self, window: Window) -> Mask:
        around = grown(window, 1, self.hidden.shape)
        shut = self._shut[around]
        self._rock[around] = rock = shut & ~self._tiled[around]
        is_wall = self._terrain[around] & WALLS != 0
        faces_rock = np.zeros_like(rock)
        faces_rock[:-1] = rock[1:]
        is_buried = (neighbours(is_wall | rock) == SURROUNDED) & (neighbours(rock) != 0)
        hidden: Mask = shut | is_wall & (faces_rock | is_buried)
        return hidden[within(window, around)]

    def sight_of(self, world: World) -> Sight:
        """In which what is hidden is solid wall, and an opened false wall is floor."""
        return Sight(world.board, self.hidden, self.opened) if self._finds.has_any else Sight(world.board)
