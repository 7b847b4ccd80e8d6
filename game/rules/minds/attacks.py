"""A monster's attack, whatever its mind. It stands still and winds up first, so that the player is warned."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.rules.actor import Stance
from game.rules.darts import throw_darts
from game.rules.events import EventKind
from game.rules.geometry import UNIT, bearing, degrees_to
from game.rules.harm import hit_hero, wound
from game.rules.sight import has_in_view, is_clear
from game.rules.traits import Switch, WorkedBy
from game.rules.wiring import flip

if TYPE_CHECKING:
    from game.rules.actor import Actor
    from game.rules.board import Piece
    from game.rules.world import World

WIND_UP: Final = EventKind.named("wind_up")
SLAM: Final = EventKind.named("slam")
SNUFF: Final = EventKind.named("snuff")
WIND_UP_TICKS: Final = {"dart": 36, "ring": 48, "slam": 48, "snuff": 48}
ATTACK_RANGE: Final = 9  # cells
SLAM_REACH: Final = 5 * UNIT // 2
SNUFF_RANGE: Final = 16
_SLAM_RANGE: Final = 3
_RING_GAP: Final = 30  # degrees


def is_attacking(world: World, actor: Actor) -> bool:
    """Runs its attack for a tick, and says whether that keeps it where it is."""
    breed, tick = actor.breed, world.tick
    if actor.stance == Stance.ATTACKING:
        if tick >= actor.stance_until:
            actor.stance = Stance.READY
            actor.attack_at = tick + breed.attack_period - WIND_UP_TICKS[breed.attack]
            _strike(world, actor)
        return not actor.pace
    if actor.stance or tick < actor.attack_at or not _has_cause(world, actor):
        return False
    actor.stance, actor.stance_until = Stance.ATTACKING, tick + WIND_UP_TICKS[breed.attack]
    dx, dy = world.hero.px - actor.px, world.hero.py - actor.py
    if (dx or dy) and breed.attack != "snuff":
        actor.aim, actor.facing = degrees_to(dx, dy), bearing(dx, dy)  # Fixed now, so that a step aside dodges it.
    world.tell_of(WIND_UP, actor)
    return not actor.pace


def _has_cause(world: World, actor: Actor) -> bool:
    if actor.breed.attack == "snuff":
        return bool(_flames_near(world, actor))
    return has_in_view(world, actor, _SLAM_RANGE if actor.breed.attack == "slam" else ATTACK_RANGE)


def _strike(world: World, actor: Actor) -> None:
    match actor.breed.attack:
        case "dart":
            throw_darts(world, actor, range(actor.aim, actor.aim + 1))
        case "ring":
            throw_darts(world, actor, range(actor.aim, actor.aim + 360, _RING_GAP))
        case "slam":
            world.tell_of(SLAM, actor)
            if _is_shaken(world, actor, world.hero.px, world.hero.py):
                hit_hero(world)
            for other in world.actors:
                if other.breed.is_soldier and _is_shaken(world, actor, other.px, other.py):
                    wound(world, other, 1)
        case "snuff":
            world.tell_of(SNUFF, actor)
            for flame in _flames_near(world, actor):
                flip(world, flame, False)


def _is_shaken(world: World, actor: Actor, px: int, py: int) -> bool:
    x, y = world.board.xy(actor.cell)
    is_near = (px - actor.px) ** 2 + (py - actor.py) ** 2 < SLAM_REACH**2
    return is_near and is_clear(world, actor.cell, px // UNIT - x, py // UNIT - y)


def _flames_near(world: World, actor: Actor) -> list[Piece]:
    x, y = world.board.xy(actor.cell)
    lit = (p for p in world.board.having(Switch) if p.index in world.on and p[Switch].by is WorkedBy.FLAME)
    return [piece for piece in lit if (piece.x - x) ** 2 + (piece.y - y) ** 2 <= SNUFF_RANGE**2]
