"""Boulders, which glide from cell to cell."""

from game.rules.events import Event, EventKind
from game.rules.geometry import UNIT, Cell, sign
from game.rules.world import World
from game.stage.drawing.bursts import RUBBLE, dust
from game.stage.drawing.effects import Effect, Effects
from game.stage.looks.base import Depth, ThingLook


class BoulderLook(ThingLook):
    name = "boulder"
    depth = Depth.PUSHED
    map_bit = Cell.BOULDER


def _glide(effects: Effects, world: World, event: Event) -> None:
    (from_x, from_y), x, y = world.board.xy(world.hero.cell), event.px // UNIT, event.py // UNIT
    if event.piece >= 0:
        effects.slides[event.piece] = world.board.cell(x, y), sign(x - from_x), sign(y - from_y)


EFFECTS = {
    EventKind.PUSH: Effect((dust(5, 1.5),), also=_glide),
    EventKind.PIT_FILL: Effect((dust(10, 3), RUBBLE), shake=2),
}
