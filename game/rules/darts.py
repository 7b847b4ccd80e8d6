"""Darts, and the pieces that fire them."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, Final

from game.rules.events import Event, EventKind
from game.rules.geometry import HALF, STOPS_SHOTS, TICKS_PER_SECOND, UNIT, velocity
from game.rules.harm import hit_hero, wound
from game.rules.spells import meets_wall
from game.rules.traits import Shoots
from game.rules.wiring import is_working

if TYPE_CHECKING:
    from game.rules.actor import Actor
    from game.rules.world import World

DART: Final = EventKind.named("dart")
DART_HIT: Final = EventKind.named("dart_hit")
DART_SPEED: Final = 8 * UNIT // TICKS_PER_SECOND
DART_REACH: Final = UNIT * 2 // 5  # from its point to a centre, on both axes
_NOBODY: Final = -1


def fire_turrets(world: World) -> None:
    board, fired = world.board, []
    for period, by_tick in board.salvos.items():
        for piece in by_tick.get(world.tick % period, ()):
            if not world.is_there(piece) or not is_working(world, piece):
                continue
            (dx, dy), (px, py) = piece[Shoots].step, board.centre(piece.cell)
            if not world.flags(piece.cell + board.offset((dx, dy))) & STOPS_SHOTS:
                fired.append((px + dx * (HALF + 1), py + dy * (HALF + 1), dx * DART_SPEED, dy * DART_SPEED, _NOBODY))
                world.tell(DART, piece.cell, piece.index)
    if fired:
        world.darts = (*world.darts, *fired)


def throw_darts(world: World, actor: Actor, angles: range) -> None:
    world.darts = (*world.darts, *((actor.px, actor.py, *velocity(a, DART_SPEED), actor.id) for a in angles))
    world.tell_of(DART, actor)


def fly_darts(world: World) -> None:
    stride, hero_x, hero_y = world.board.stride, world.hero.px, world.hero.py
    near, changed, base, flying = _actors_by_cell(world), world.changed, world.board.flags, []
    for px, py, dx, dy, thrower in world.darts:
        x, y = px + dx, py + dy
        was_in, cell = py // UNIT * stride + px // UNIT, y // UNIT * stride + x // UNIT
        # A boulder may have rolled onto it, or a gate closed.
        if changed.get(was_in, base[was_in]) & STOPS_SHOTS or (cell != was_in and meets_wall(world, px, py, dx, dy)):
            world.events.append(Event(DART_HIT, px, py))
        elif -DART_REACH < x - hero_x < DART_REACH and -DART_REACH < y - hero_y < DART_REACH:
            world.events.append(Event(DART_HIT, x, y))
            hit_hero(world)
        elif (there := near.get(cell)) and (struck := _first_struck(there, x, y, thrower)):
            world.events.append(Event(DART_HIT, x, y))
            wound(world, struck, 1)
        else:
            flying.append((x, y, dx, dy, thrower))
    world.darts = tuple(flying)


def _actors_by_cell(world: World) -> dict[int, list[Actor]]:
    """One that walks is in both of the cells that it is between."""
    near, stride = defaultdict(list), world.board.stride
    for actor in world.actors:
        near[actor.target].append(actor)
        if actor.left:
            near[actor.target - actor.dx - actor.dy * stride].append(actor)
    return near


def _first_struck(actors: list[Actor], x: int, y: int, thrower: int) -> Actor | None:
    for actor in actors:
        if abs(actor.px - x) < DART_REACH and abs(actor.py - y) < DART_REACH and actor.health and actor.id != thrower:
            return actor
    return None
