"""How well a proof must play."""

from enum import IntEnum

from game.rules.actor import Stance
from game.rules.darts import DART_REACH
from game.rules.geometry import UNIT
from game.rules.traits import (
    Hurts,
)
from game.rules.wiring import is_working
from game.rules.world import World

# Either side of a danger, so that the window for any move is a quarter of a second or more.
SLACK_TICKS = 8
_CLEARANCE = UNIT * 15 // 16


class Standard(IntEnum):
    ANY = 0
    UNHURT = 1  # no life lost, and no close shave
    UNSEEN = 2  # that, never spotted, and every soldier saved


def falls_short(world: World, standard: Standard) -> bool:
    """Whether this tick spoils a run."""
    if world.outcome == "lost":
        return True
    if standard is Standard.ANY:
        return False
    if world.hits or (standard is Standard.UNSEEN and (world.spotted or world.soldiers_lost)):
        return True
    return _is_close_shave(world)


def _is_close_shave(world: World) -> bool:
    hero, tick = world.hero, world.tick
    if world.time_left is not None and world.time_left < 2 * SLACK_TICKS:
        return True
    if hero.cell in world.danger and min(world.bombs.values(), default=tick) - tick < SLACK_TICKS:
        return True
    for piece in world.board.at.get(hero.cell, ()):
        if (
            Hurts in piece.traits
            and piece[Hurts].period
            and is_working(world, piece)
            and any(map(piece[Hurts].is_up, (tick - SLACK_TICKS, tick + SLACK_TICKS)))
        ):
            return True
    px, py = hero.px, hero.py
    for x, y, dx, dy, _ in world.darts:
        is_near = abs(x - px) + abs(y - py) < 3 * UNIT
        for ticks in range(-SLACK_TICKS, SLACK_TICKS + 1, SLACK_TICKS // 2) if is_near else ():
            if abs(x + dx * ticks - px) < DART_REACH and abs(y + dy * ticks - py) < DART_REACH:
                return True
    for actor in () if hero.giant else world.actors:
        is_near = -_CLEARANCE < actor.px - px < _CLEARANCE and -_CLEARANCE < actor.py - py < _CLEARANCE
        if is_near and not actor.breed.is_soldier and actor.stance != Stance.DAZED:
            return True
    return False
