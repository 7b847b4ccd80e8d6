"""Boulders, and the glide from cell to cell of all that is pushed or carried."""

from game.rules.events import Event, EventKind
from game.rules.floors import arrow_of
from game.rules.geometry import STEPS, STILL, TICKS_PER_CELL, UNIT, Cell, Step, sign
from game.rules.pushing import SLIDE
from game.rules.world import World
from game.stage.drawing.bursts import RUBBLE, dust
from game.stage.drawing.effects import Effect, Effects, Glide, bomb_key
from game.stage.looks.base import Depth, ThingLook

_SHOVE_TICKS = TICKS_PER_CELL * 3 // 4


class BoulderLook(ThingLook):
    name = "boulder"
    depth = Depth.PUSHED
    map_bit = Cell.BOULDER


def _shove(effects: Effects, world: World, event: Event) -> None:
    """One that will slide on keeps an even pace from the start."""
    (from_x, from_y), x, y = world.board.xy(world.hero.cell), event.px // UNIT, event.py // UNIT
    cell, step = world.board.cell(x, y), (sign(x - from_x), sign(y - from_y))
    if event.piece >= 0:
        pace = (TICKS_PER_CELL, 1.0) if cell in world.drifting else (_SHOVE_TICKS, 1.5)
        effects.slides[event.piece] = Glide(cell, step, effects.now, *pace)


def _slide(effects: Effects, world: World, event: Event) -> None:
    cell = world.board.cell(event.px // UNIT, event.py // UNIT)
    if event.piece >= 0 or cell in world.bombs:
        key = event.piece if event.piece >= 0 else bomb_key(world.bombs[cell])
        effects.slides[key] = Glide(cell, _came_by(world, cell, effects.slides.get(key)), effects.now, TICKS_PER_CELL)


def _came_by(world: World, cell: int, last: Glide | None) -> Step:
    """The event tells only where it is now."""
    board = world.board
    if last and cell - last.cell in board.step_of:
        return board.step_of[cell - last.cell]
    if cell in world.drifting:
        return world.drifting[cell][1]
    belts = (s for s in STEPS for piece in board.at.get(cell - board.offset(s), ()) if arrow_of(world, piece) == s)
    return next(belts, STILL)


EFFECTS = {
    EventKind.PUSH: Effect((dust(5, 1.5),), also=_shove),
    SLIDE: Effect(also=_slide),
    EventKind.PIT_FILL: Effect((dust(10, 3), RUBBLE), shake=2),
}
