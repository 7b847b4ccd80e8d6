"""Monsters, soldiers and spawners, and their fights."""

from game.levels.picture import WHITE
from game.rules.events import EventKind
from game.stage.drawing.bursts import once, sparks, swirl
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import GOLD, ICE, RED, VIOLET
from game.stage.looks.base import Depth, ThingLook


class MonsterLook(ThingLook):
    name = "monster"
    depth = Depth.ACTOR


class SoldierLook(MonsterLook):
    name = "soldier"


class SpawnerLook(ThingLook):
    name = "spawner"
    depth = Depth.FLOOR
    changes = False


EFFECTS = {
    EventKind.SPAWN: Effect((once("puff"), swirl(VIOLET, RED)), light=3, cool=True),
    EventKind.CLASH: Effect((sparks(5, WHITE, GOLD),)),
    EventKind.WOUND: Effect((sparks(7, WHITE, RED),), shake=0.8),
    EventKind.MONSTER_DOWN: Effect((once("puff"), sparks(10, VIOLET, WHITE)), shake=1.5),
    EventKind.SOLDIER_DOWN: Effect((once("puff"), sparks(10, ICE, WHITE)), shake=2, is_news=True),
}
