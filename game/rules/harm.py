"""Hits, wounds and losing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from game.rules.events import EventKind
from game.rules.hero import SAFE_TICKS
from game.rules.ways_out import refresh_exits
from game.rules.wiring import notice_wound

if TYPE_CHECKING:
    from game.rules.actor import Actor
    from game.rules.world import World

DEFLECT = EventKind.named("deflect")


def hit_hero(world: World) -> None:
    hero = world.hero
    if world.tick < hero.safe_until or world.outcome != "playing":
        return
    hero.safe_until = world.tick + SAFE_TICKS
    world.hits += 1
    world.tell_of(EventKind.HIT, hero)
    if not world.assists.endless_lives:
        hero.lives -= 1
        if not hero.lives:
            lose(world, "lives")


def wound(world: World, actor: Actor, damage: int) -> None:
    if actor.health <= 0:
        return
    if actor.breed.shielded:
        world.tell_of(DEFLECT, actor)
        return
    actor.health = max(0, actor.health - damage)
    notice_wound(world, actor)
    if actor.health:
        world.tell_of(EventKind.WOUND, actor)
        return
    # A new list, as the old one may be in the middle of a loop.
    world.actors = [other for other in world.actors if other is not actor]
    if actor.breed.is_soldier:
        world.tell_of(EventKind.SOLDIER_DOWN, actor)
        world.soldiers -= 1
        world.soldiers_lost += 1
        if not world.soldiers:
            lose(world, "soldiers")
    else:
        world.tell_of(EventKind.MONSTER_DOWN, actor)
        refresh_exits(world)


def lose(world: World, why: Literal["lives", "time", "soldiers"]) -> None:
    if world.outcome == "playing":
        world.outcome = "lost"
        world.loss = why
        world.tell_of(EventKind.LOST, world.hero)
