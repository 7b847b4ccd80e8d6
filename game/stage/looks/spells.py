"""Fire and the cloak."""

from game.rules.events import EventKind
from game.stage.drawing.bursts import once, sparks, swirl
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import EMBER, GOLD, ICE, VIOLET

EFFECTS = {
    EventKind.FIRE: Effect((sparks(4, GOLD, EMBER, speed=2),), light=2, icon="icon_fire"),
    EventKind.IMPACT: Effect((once("impact"), sparks(7, GOLD, EMBER)), shake=0.8, light=3),
    EventKind.CLOAK: Effect((swirl(ICE, VIOLET, inwards=True),), light=2, cool=True, icon="icon_cloak"),
    EventKind.UNCLOAK: Effect((swirl(ICE, VIOLET),), light=2, cool=True),
}
