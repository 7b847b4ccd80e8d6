"""Boulders. `World.boulders` says where each one is now."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.declaration import Kind
from game.rules.events import EventKind
from game.rules.geometry import STOPS_FEET, Cell

if TYPE_CHECKING:
    from game.rules.world import World

# He leans this long first, so that letting go a moment late does not push it one cell too far.
LEAN_TICKS = 6


class Boulder(Kind):
    name = "boulder"
    summary = "Is pushed one cell at a time. It stops sight, blasts and bolts, presses plates and fills pits."
    fills = Cell.BOULDER


def can_roll_into(flags: int) -> bool:
    return not flags & STOPS_FEET & ~Cell.PIT


def lean_on_boulder(world: World, cell: int, offset: int) -> None:
    onward = cell + offset
    if world.hero.leaning < LEAN_TICKS or not can_roll_into(world.flags(onward)) or world.is_occupied(onward):
        return
    boulders = dict(world.boulders)
    boulders[onward] = boulders.pop(cell)
    world.boulders = boulders
    world.set_flag(cell, Cell.BOULDER, False)
    world.set_flag(onward, Cell.BOULDER, True)
    world.tell(EventKind.PUSH, onward, boulders[onward])
    if world.flags(onward) & Cell.PIT:
        sink_boulder(world, onward)


def sink_boulder(world: World, cell: int) -> None:
    boulders = dict(world.boulders)
    boulder = world.board.pieces[boulders.pop(cell)]
    world.boulders = boulders
    world.remove(boulder)
    world.set_flag(cell, Cell.BOULDER | Cell.PIT, False)
    world.tell(EventKind.PIT_FILL, cell, boulder.index)
