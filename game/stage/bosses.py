"""Which bosses are in play, and what the camera should show of their fight."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rules.actor import Actor
from game.rules.board import Board
from game.rules.events import Event, EventKind
from game.rules.geometry import UNIT
from game.rules.sight import is_clear
from game.rules.world import World
from game.stage.drawing.quads import Extent
from game.stage.figures.falls import BOSS_FALL_TICKS
from game.stage.light.sight import WALLS

_MEETS, _PARTS = 10, 24  # In cells.
_LARGEST_ARENA = 1200  # Cells of floor.
_HEADROOM = 2.5  # Cells from a boss's centre up to the top of a large one.


class Boss(NamedTuple):
    name: str
    health: int
    most: int
    is_shielded: bool
    x: float
    y: float


def arena_round(board: Board, cell: int) -> Extent | None:
    """The room that holds a cell, with its walls. It ends where the way narrows to one cell. None if it is vast."""

    def is_open(one: int) -> bool:
        return board.level.contains(*board.xy(one)) and not board.flags[one] & WALLS

    square = (0, 1, board.stride, board.stride + 1)
    waiting = [cell - offset for offset in square]
    corners: set[int] = set()
    while waiting and len(corners) <= _LARGEST_ARENA:
        corner = waiting.pop()
        if corner not in corners and all(is_open(corner + offset) for offset in square):
            corners.add(corner)
            waiting += (corner + step for step in board.steps)
    if waiting or not corners:
        return None
    xs, ys = zip(*map(board.xy, corners), strict=True)
    return Extent(min(xs) - 1, min(ys) - 1, max(xs) + 3, max(ys) + 3)


class Bosses:
    """A boss comes into play when the hero sees him or wounds him, and stays until he is far off or has fallen."""

    def __init__(self, hides: Callable[[float, float], bool]) -> None:
        self.in_play: dict[int, Boss] = {}  # By actor.
        self.arena: Extent | None = None
        self._hides = hides
        self._falling: dict[int, int] = {}  # Ticks left, by actor.

    @property
    def is_fighting(self) -> bool:
        return any(boss.health for boss in self.in_play.values())

    def forget(self) -> None:
        self.in_play, self._falling = {}, {}

    def fallen(self, events: Sequence[Event]) -> list[Boss]:
        """Those whom the events fell. They stay in play while they fall."""
        ids = [event.actor for event in events if event.kind is EventKind.MONSTER_DOWN and event.actor in self.in_play]
        self._falling |= dict.fromkeys(ids, BOSS_FALL_TICKS)
        return [self.in_play[one] for one in ids]

    def follow(self, world: World) -> None:
        was = self.in_play
        self._falling = {one: left - 1 for one, left in self._falling.items() if left and one in was}
        now = {one: was[one]._replace(health=0, is_shielded=False) for one in self._falling}
        for actor in world.actors:
            if (breed := actor.breed).boss and self._is_in_play(world, actor):
                if not was:
                    self.arena = arena_round(world.board, actor.cell)
                self._falling.pop(actor.id, None)  # A rewind has raised him.
                now[actor.id] = Boss(
                    breed.boss, actor.health, breed.health, breed.shielded, actor.px / UNIT, actor.py / UNIT
                )
        self.in_play = dict(sorted(now.items()))

    def _is_in_play(self, world: World, actor: Actor) -> bool:
        (x, y), (hero_x, hero_y) = world.board.xy(actor.cell), world.board.xy(world.hero.cell)
        distance = math.dist((x, y), (hero_x, hero_y))
        if self._hides(x + 0.5, y + 0.5):
            return False
        if actor.id in self.in_play or actor.health < actor.breed.health:
            return distance <= _PARTS or bool(self.in_play and self.arena and self.arena.holds(hero_x, hero_y))
        return distance <= _MEETS and is_clear(world, actor.cell, hero_x - x, hero_y - y)

    def frames(self, x: float, y: float) -> list[Extent]:
        """What to keep in view with a hero at that position, the best first."""
        if not self.in_play:
            return []
        spots = [(x, y), *((boss.x, boss.y) for boss in self.in_play.values())]
        xs, ys = zip(*spots, strict=True)
        top = min(y - 1, *(boss.y - _HEADROOM for boss in self.in_play.values()))
        both = Extent(min(xs) - 1.5, top, max(xs) + 1.5, max(ys) + 0.6)
        if (arena := self.arena) and all(arena.holds(*spot) for spot in spots):
            return [arena._replace(top=min(arena.top, top)), both]
        return [both]
