"""Keys and doors."""

from game.levels.picture import WHITE
from game.rules.events import EventKind
from game.stage.drawing.bursts import dust, sparkles, sparks
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import GOLD
from game.stage.drawing.particles import Burst
from game.stage.looks.base import Depth, ThingLook
from game.stage.looks.pickups import GlowingPickupLook


class KeyLook(GlowingPickupLook):
    name = "key"


class DoorLook(ThingLook):
    name = "door"
    depth = Depth.SOLID
    changes = False
    is_landmark = True
    leaves = Burst(1, speed=0, jump=3, seconds=0.25, spread=0, glows=False)


EFFECTS = {
    EventKind.KEY: Effect((sparkles(6), sparks(8, GOLD, WHITE)), light=3),
    EventKind.DOOR_OPEN: Effect((dust(8), sparkles(3)), shake=0.8),
    EventKind.LOCKED: Effect((Burst(1, speed=0, jump=1.2, seconds=0.7, sprite="icon_lock", spread=0),)),
}
