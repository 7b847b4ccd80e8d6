"""Monsters, soldiers and spawners, and their fights."""

from game.levels.picture import WHITE
from game.rules.events import Event, EventKind
from game.rules.geometry import UNIT
from game.rules.world import World
from game.stage import art
from game.stage.camera import ART
from game.stage.drawing.bursts import once, sparks, swirl
from game.stage.drawing.effects import Effect, Effects
from game.stage.drawing.painter import GOLD, ICE, RED, VIOLET
from game.stage.drawing.particles import Burst
from game.stage.looks.base import Depth, ThingLook

_KNOCKED_OUT = Burst(1, speed=2, jump=6, gravity=24, seconds=0.6, spread=0, angle=180)


class MonsterLook(ThingLook):
    name = "monster"
    depth = Depth.ACTOR


class SoldierLook(MonsterLook):
    name = "soldier"


class SpawnerLook(ThingLook):
    name = "spawner"
    depth = Depth.FLOOR
    changes = False


def _knock_out(effects: Effects, world: World, event: Event) -> None:
    if sprite := effects.poses.pop(event.actor, ""):
        clear_rows = (art.image(sprite).getbbox() or (0, 0))[1]  # Upside down, they lie under it.
        x, y = event.px / UNIT, event.py / UNIT + clear_rows / ART
        effects.particles.emit(_KNOCKED_OUT._replace(sprite=sprite), x, y, effects.now)


EFFECTS = {
    EventKind.SPAWN: Effect((once("puff"), swirl(VIOLET, RED)), light=3, cool=True),
    EventKind.CLASH: Effect((sparks(5, WHITE, GOLD),)),
    EventKind.WOUND: Effect((sparks(7, WHITE, RED),), shake=0.8),
    EventKind.MONSTER_DOWN: Effect((once("puff"), sparks(10, VIOLET, WHITE)), shake=1.5, also=_knock_out),
    EventKind.SOLDIER_DOWN: Effect((once("puff"), sparks(10, ICE, WHITE)), shake=2, is_news=True, also=_knock_out),
}
