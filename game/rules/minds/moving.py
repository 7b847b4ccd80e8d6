"""Moves monsters and soldiers from cell centre to cell centre. A mind only picks the next cell."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from game.rules.actor import Actor, Duty, Stance
from game.rules.contact import cross, stand
from game.rules.floors import steer
from game.rules.geometry import DEGREES_OF_STEP, HALF, SPEED, STILL, UNIT, Step
from game.rules.harm import hit_hero, wound
from game.rules.minds import charger, guard, roaming
from game.rules.minds.attacks import is_attacking
from game.rules.minds.paths import open_neighbours

if TYPE_CHECKING:
    from game.rules.world import World

# Centres this close touch. It is far more than two of them can close in a tick, so nobody slips past.
TOUCH: Final = UNIT * 2 // 3

_MINDS: Final[dict[str, Callable[[World, Actor], int]]] = {
    "wander": roaming.wander,
    "chase": roaming.chase,
    "cunning": roaming.cunning,
    "guard": guard.choose,
    "charge": charger.choose,
    "shoot": roaming.shoot,
}


def move_actors(world: World) -> None:
    hero, base, heeding = world.hero, world.board.flags, world.board.heeding
    steering = world.board.steering
    sides = guard.sides_by_cell(world) if world.soldiers else None
    for actor in world.actors:
        breed = actor.breed
        speed = actor.pace or breed.speed
        if breed.mind == "guard":
            guard.keep_watch(world, actor, sides)
            if actor.duty >= Duty.HUNT and not actor.pace:
                speed = guard.running_speed(speed)
        if not actor.health:
            continue
        cell, target = actor.cell, actor.target
        if cell != target and (
            world.changed.get(target, base[target]) & breed.stopped_by
            or (target in world.danger and breed.mind == "cunning" and actor.cell not in world.danger)
        ):
            _turn_back(actor)
        if breed.attack and is_attacking(world, actor):
            pass
        elif actor.left > speed and (cell == target or actor.left > speed + HALF):  # Most, on most ticks: no new cell.
            actor.left -= speed
            actor.px += actor.dx * speed
            actor.py += actor.dy * speed
        elif actor.left > speed:
            _advance(actor, speed)
        elif actor.rest and not actor.left and not steering:
            actor.rest -= 1
        else:
            _arrive_and_go_on(world, actor, speed)
        if heeding and (cell in heeding or actor.cell in heeding):
            _meet_pieces(world, actor, cell)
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
    spare, was_walking = speed - actor.left, actor.left
    if was_walking:
        _advance(actor, actor.left)
    actor.pace = 0
    if actor.rest:
        actor.rest -= 1
        chosen = actor.cell
    else:
        chosen = (
            _MINDS[actor.breed.mind](world, actor) if actor.breed.speed or actor.breed.mind == "charge" else actor.cell
        )
    if actor.cell in world.board.steering:
        chosen = _steered(world, actor, (actor.dx, actor.dy) if was_walking else STILL, chosen)
    if chosen == actor.cell:
        return
    offset = chosen - actor.cell
    actor.dx, actor.dy = (offset, 0) if abs(offset) == 1 else (0, offset // world.board.stride)
    actor.target, actor.left = chosen, UNIT
    if actor.duty < Duty.HUNT:
        actor.facing = DEGREES_OF_STEP[actor.dx, actor.dy]
    _advance(actor, spare)


def _steered(world: World, actor: Actor, heading: Step, chosen: int) -> int:
    """Where it goes once the floor has had its say."""
    board = world.board
    way = steer(world, actor, actor.cell, heading, board.step_of.get(chosen - actor.cell, STILL))
    if way is None or actor.cell + board.offset(way) not in open_neighbours(world, actor, actor.cell):
        return chosen
    actor.pace, actor.path = max(actor.pace, SPEED), ()
    return actor.cell + board.offset(way)


def _meet_pieces(world: World, actor: Actor, left: int) -> None:
    if left != actor.cell:
        cross(world, actor, left, actor.cell)
    stand(world, actor, actor.cell)


def _turn_back(actor: Actor) -> None:
    actor.target, actor.left = actor.cell, UNIT - actor.left
    actor.dx, actor.dy = -actor.dx, -actor.dy
    actor.path = ()


def _touch(world: World, actor: Actor) -> None:
    if actor.breed.is_soldier:
        if actor.duty == Duty.HUNT:
            hit_hero(world)
    elif world.hero.giant and not actor.breed.shielded:
        wound(world, actor, actor.health)
    elif actor.stance != Stance.DAZED:
        hit_hero(world)
