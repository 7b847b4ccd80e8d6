"""Charges, darts and the other attacks, shields, and the moments of a boss fight."""

from game.levels.picture import WHITE
from game.rules.breeding import TRANSFORM
from game.rules.darts import DART, DART_HIT
from game.rules.harm import DEFLECT
from game.rules.minds.attacks import SLAM, SNUFF, WIND_UP
from game.rules.minds.charger import DASH, DAZE, PAW
from game.stage.drawing.bursts import RUBBLE, SMOKE, dust, once, sparkles, sparks, swirl
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import AMBER, DUST, EMBER, GOLD, ICE, RED, VIOLET, WOOD
from game.stage.drawing.particles import Burst
from game.stage.figures.falls import THROES_TICKS

BOSS_COMES = Effect((swirl(RED, GOLD),), shake=2.5, light=5, sound="boss_comes")
BOSS_FALLS = Effect(
    tuple(burst._replace(delay=THROES_TICKS) for burst in (sparks(36, GOLD, WHITE, EMBER, speed=9), sparkles(10, 5))),
    shake=5,
    light=6,
    pause=12,
    sound="boss_falls",
)

EFFECTS = {
    PAW: Effect(tuple(dust(4)._replace(delay=delay, below=0.3) for delay in (0, 13, 26))),
    DASH: Effect((dust(8, 3.5),), shake=0.6),
    DAZE: Effect((once("impact"), RUBBLE), shake=2.5),
    WIND_UP: Effect((swirl(RED, AMBER, inwards=True),), light=2),
    DART: Effect((Burst(2, (GOLD,), 2, seconds=0.2, size=1),)),
    DART_HIT: Effect((Burst(3, (WOOD, DUST), 2, jump=2, gravity=12, seconds=0.3),)),
    SLAM: Effect((RUBBLE, Burst(30, (DUST, *SMOKE), 3, jump=2, gravity=6, size=3, spread=1.7)), shake=4.5),
    SNUFF: Effect((Burst(30, (VIOLET, *SMOKE), 14, seconds=0.8, size=3, spread=0.5),), shake=1.5, is_news=True),
    DEFLECT: Effect((sparks(8, WHITE, ICE, speed=6),), light=2, cool=True),
    TRANSFORM: Effect((once("puff"), swirl(RED, GOLD), sparks(14, WHITE, GOLD, speed=7)), shake=3, light=5),
}
