"""Bombs and their blasts."""

from game.rules.bombs import FIRE_TICKS, REACH
from game.rules.events import Event, EventKind
from game.rules.geometry import UNIT
from game.rules.world import World
from game.stage.drawing.bursts import RUBBLE, dust, sparks
from game.stage.drawing.effects import Effect, Effects
from game.stage.drawing.painter import EMBER, GOLD
from game.stage.drawing.particles import Burst

_SCORCH = Burst(1, speed=0, seconds=3, sprite="scorch", spread=0, lies=True)
_BLAST_SMOKE = Burst(1, speed=0.5, jump=1.1, seconds=0, sprite="smoke", glows=False, delay=FIRE_TICKS - 4)


def _smoke(effects: Effects, world: World, event: Event) -> None:
    """It rises from each cell of a blast as the fire there dies."""
    board = world.board
    centre = board.cell(event.px // UNIT, event.py // UNIT)
    cross = {centre + step * reach for step in board.steps for reach in range(REACH + 1)}
    for x, y in map(board.xy, sorted(cross & world.fires.keys())):
        effects.particles.emit(_BLAST_SMOKE, x + 0.5, y + 0.5, effects.now)


EFFECTS = {
    EventKind.BOMB: Effect((dust(4, 1.5),), icon="icon_bomb"),
    EventKind.BLAST: Effect((_SCORCH, RUBBLE, sparks(18, GOLD, EMBER, speed=9)), shake=4, light=6, also=_smoke),
}
