"""Moves monsters and soldiers from cell centre to cell centre. A mind only picks the next cell."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from game.rules.actor import Actor, Duty
from game.rules.geometry import DEGREES_OF_STEP, HALF, STOPS_FEET, UNIT
from game.rules.harm import hit_hero, wound
from game.rules.minds import guard, roaming

if TYPE_CHECKING:
    from game.rules.world import World

# Centres this close touch. It is far more than two of them can close in a tick, so nobody slips past.
TOUCH: Final = UNIT * 2 // 3

_MINDS: Final[dict[str, Callable[[World, Actor], int]]] = {
    "wander": roaming.wander,
    "chase": roaming.chase,
    "cunning": roaming.cunning,
    "guard": guard.choose,
}


def move_actors(world: World) -> None:
    hero, base = world.hero, world.board.flags
    sides = guard.sides_by_cell(world) if world.soldiers else None
    for actor in world.actors:
        breed = actor.breed
        speed = breed.speed
        if breed.mind == "guard":
            guard.keep_watch(world, actor, sides)
            if actor.duty >= Duty.HUNT:
                speed = guard.running_speed(speed)
        if not actor.health:
            continue
        target = actor.target
        if actor.cell != target and (
            world.changed.get(target, base[target]) & STOPS_FEET
            or (target in world.danger and breed.mind == "cunning" and actor.cell not in world.danger)
        ):
            _turn_back(actor)
        if actor.left > speed:
            _advance(actor, speed)
        else:
            _arrive_and_go_on(world, actor, speed)
        if -TOUCH < actor.px - hero.px < TOUCH and -TOUCH < actor.py - hero.py < TOUCH:
            _touch(world, actor)


def _advance(actor: Actor, distance: int) -> None:
    actor.left -= distance
    actor.px += actor.dx * distance
    actor.py += actor.dy * distance
    # A centre right on an edge belongs to the cell on the right or below, as the hero's does.
    if actor.left < HALF or (actor.left == HALF and actor.dx + actor.dy > 0):
        actor.cell = actor.target


def _arrive_and_go_on(world: World, actor: Actor, speed: int) -> None:
    spare = speed - actor.left
    if actor.left:
        _advance(actor, actor.left)
    if actor.rest:
        actor.rest -= 1
        return
    chosen = _MINDS[actor.breed.mind](world, actor) if speed else actor.cell
    if chosen == actor.cell:
        return
    offset = chosen - actor.cell
    actor.dx, actor.dy = (offset, 0) if abs(offset) == 1 else (0, offset // world.board.stride)
    actor.target, actor.left = chosen, UNIT
    if actor.duty < Duty.HUNT:
        actor.facing = DEGREES_OF_STEP[actor.dx, actor.dy]
    _advance(actor, spare)


def _turn_back(actor: Actor) -> None:
    actor.target, actor.left = actor.cell, UNIT - actor.left
    actor.dx, actor.dy = -actor.dx, -actor.dy
    actor.path = ()


def _touch(world: World, actor: Actor) -> None:
    if actor.breed.is_soldier:
        if actor.duty == Duty.HUNT:
            hit_hero(world)
    elif world.hero.giant:
        wound(world, actor, actor.health)
    else:
        hit_hero(world)
