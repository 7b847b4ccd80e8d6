"""What befalls the hero."""

from game.levels.picture import WHITE
from game.rules.events import Event, EventKind
from game.rules.world import World
from game.stage.drawing.bursts import SMOKE, dust, once, sparks
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import RED
from game.stage.drawing.particles import Burst

_STEP = Effect((Burst(2, ((200, 190, 185, 130),), 0.7, jump=0.4, seconds=0.3, lies=True, below=0.35),))
_STOMP = Effect((dust(6, 3)._replace(below=0.35),), shake=1.2)
_HIT = Effect((once("impact"), sparks(12, RED, WHITE, speed=5)), shake=3.5, pause=4, icon="icon_heart_empty")


def _step(world: World, event: Event) -> Effect:
    return _STOMP if world.hero.giant else _STEP


EFFECTS = {
    EventKind.STEP: _step,
    EventKind.HIT: _HIT,
    EventKind.HURRY: Effect((Burst(1, speed=0, jump=3.5, gravity=4, seconds=0.6, sprite="icon_clock", spread=0),)),
    EventKind.LOST: Effect((Burst(8, SMOKE, 0.6, jump=1.8, seconds=1.2, size=3),), shake=2),
}
