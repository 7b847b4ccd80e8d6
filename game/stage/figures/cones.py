"""The guards' sight cones: exactly the cells that the rules give, outlined."""

from functools import cache

import arcade
from PIL import Image, ImageDraw

from game.levels.picture import Rgba
from game.rules.actor import FULL_SUSPICION, Actor, Duty
from game.rules.sight import cone_cells
from game.rules.world import World
from game.stage.camera import ART
from game.stage.drawing.painter import EMBER, RED, Painter
from game.stage.drawing.quads import Quad
from game.stage.maps.stamps import make_texture

_FILL: Rgba = (255, 255, 255, 72)
_HATCH: Rgba = (255, 255, 255, 110)
_EDGE: Rgba = (255, 255, 255, 215)
_UNDERLINE: Rgba = (90, 70, 110, 110)
_GUARD: Rgba = (255, 222, 90, 255)
_SOLDIER: Rgba = (170, 255, 235, 255)


def _cell_texture(edges: tuple[bool, ...]) -> arcade.Texture:
    """`edges` is in the order of `Board.steps`: right, down, left, up."""
    image = Image.new("RGBA", (ART, ART), _FILL)
    pen = ImageDraw.Draw(image)
    for start in range(7, 2 * ART, 8):
        pen.line((start, 0, 0, start), _HATCH)
    # A dark line inside the bright one keeps the edge clear on a floor of the cone's own colour.
    for color, width in ((_UNDERLINE, 2), (_EDGE, 1)):
        far = ART - width
        strips = (far, 0, ART, ART), (0, far, ART, ART), (0, 0, width, ART), (0, 0, ART, width)
        for strip, is_edge in zip(strips, edges, strict=True):
            if is_edge:
                image.paste(color, strip)
    return make_texture(image)


def _colour(actor: Actor) -> Rgba:
    if actor.duty == Duty.HUNT or actor.suspicion >= FULL_SUSPICION:
        return RED
    if actor.suspicion or actor.duty == Duty.INVESTIGATE:
        return EMBER
    return _SOLDIER if actor.breed.is_soldier else _GUARD


class Cones:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._texture = cache(_cell_texture)
        self._known: dict[tuple[int, int, Rgba], list[Quad]] = {}
        self._cells: tuple[object, object] = (None, None)

    def draw(self, world: World, guards: list[Actor]) -> None:
        unchanged = self._cells[0] is world.board and self._cells[1] is world.changed
        known = self._known if unchanged else {}
        self._cells, self._known = (world.board, world.changed), {}
        for guard in guards:
            key = guard.cell, guard.facing, _colour(guard)
            self._known[key] = quads = known.get(key) or self._quads(world, guard)
            self._painter.ground += quads

    def _quads(self, world: World, guard: Actor) -> list[Quad]:
        board, cells, quads = world.board, set(cone_cells(world, guard)), []
        for cell in sorted(cells):
            x, y = board.xy(cell)
            texture = self._texture(tuple(cell + step not in cells for step in board.steps))
            quads.append(self._painter.textured(texture, x + 0.5, y + 0.5, color=_colour(guard)))
        return quads
