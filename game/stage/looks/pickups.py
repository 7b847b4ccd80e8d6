"""Things that the hero picks up."""

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.events import EventKind
from game.rules.world import World
from game.stage.drawing.bursts import dust, once, sparkles, sparks, swirl
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import AMBER, GOLD, GREEN, ICE, RED, Light
from game.stage.drawing.particles import Burst
from game.stage.looks.base import ThingLook


class PickupLook(ThingLook):
    changes = False
    has_shadow = True
    is_landmark = True
    leaves = Burst(1, speed=0, jump=9, gravity=26, seconds=0.42, spread=0)


class GlowingPickupLook(PickupLook):
    def light(self, world: World, piece: Piece, seconds: float) -> Light | None:
        return Light(piece.x + 0.5, piece.y + 0.5, 2, 0.5, shadows=True)


class CoinLook(PickupLook):
    name = "coin"

    def map_icon(self, world: World, piece: Piece) -> str:
        return "map_coin"


class ClockLook(PickupLook):
    name = "clock"


class HeartLook(PickupLook):
    name = "heart"


class GiantLook(PickupLook):
    name = "giant"


class EggLook(GlowingPickupLook):
    name = "egg"


EFFECTS = {
    EventKind.COIN: Effect((sparkles(2), sparks(5, GOLD, AMBER, speed=2))),
    EventKind.CLOCK: Effect((sparkles(3), swirl(ICE, WHITE)), light=2, cool=True),
    EventKind.HEART: Effect((sparkles(3), swirl(RED, WHITE)), light=2),
    EventKind.EGG: Effect((sparkles(7, 3), swirl(GREEN, GOLD, WHITE)), light=3),
    EventKind.GIANT: Effect((once("puff"), swirl(GREEN, GOLD), dust(10, 4)), shake=2.5, light=4),
    EventKind.SHRINK: Effect((once("puff"), swirl(GREEN, WHITE, inwards=True))),
}
