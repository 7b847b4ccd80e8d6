"""The mind that winds up when the hero is in its row or column, dashes, and is dazed by a wall."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.rules.actor import Stance
from game.rules.events import EventKind
from game.rules.geometry import DEGREES_OF_STEP, SPEED, STOPS_WINGS, sign, velocity
from game.rules.minds.paths import open_neighbours
from game.rules.minds.roaming import wander
from game.rules.sight import has_in_view

if TYPE_CHECKING:
    from game.rules.actor import Actor
    from game.rules.world import World

PAW: Final = EventKind.named("paw")
DASH: Final = EventKind.named("dash")
DAZE: Final = EventKind.named("daze")
PAW_TICKS: Final = 40
DAZE_TICKS: Final = 90
DASH_SPEED: Final = 2 * SPEED
_RANGE: Final = 8
_SKID_TICKS: Final = 30


def choose(world: World, actor: Actor) -> int:
    if actor.stance in (Stance.PAWING, Stance.DAZED) and world.tick < actor.stance_until:
        return actor.cell
    if actor.stance == Stance.PAWING:
        actor.stance = Stance.DASHING
        world.tell_of(DASH, actor)
    if actor.stance == Stance.DASHING:
        return _dash(world, actor)
    if actor.stance == Stance.DAZED:
        actor.stance = Stance.READY
    if not actor.stance and _takes_aim(world, actor):
        actor.stance, actor.stance_until, actor.path = Stance.PAWING, world.tick + PAW_TICKS, ()
        world.tell_of(PAW, actor)
        return actor.cell
    return wander(world, actor) if actor.breed.speed else actor.cell


def _takes_aim(world: World, actor: Actor) -> bool:
    (x, y), (from_x, from_y) = world.board.xy(world.hero.cell), world.board.xy(actor.cell)
    step = (sign(x - from_x), sign(y - from_y))
    if (x == from_x) == (y == from_y) or not has_in_view(world, actor, _RANGE):
        return False
    if actor.cell + world.board.offset(step) not in open_neighbours(world, actor, actor.cell):
        return False
    actor.aim = actor.facing = DEGREES_OF_STEP[step]
    return True


def _dash(world: World, actor: Actor) -> int:
    onward = actor.cell + world.board.offset(velocity(actor.aim, 1))
    if onward in open_neighbours(world, actor, actor.cell):
        actor.pace = DASH_SPEED
        return onward
    if world.flags(onward) & STOPS_WINGS:
        actor.stance, actor.stance_until = Stance.DAZED, world.tick + DAZE_TICKS
        world.tell_of(DAZE, actor)
    else:  # It only skids to a halt at a pit's edge.
        actor.stance, actor.rest = Stance.READY, _SKID_TICKS
    return actor.cell
