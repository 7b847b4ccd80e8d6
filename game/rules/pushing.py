"""Pieces that are pushed, or carried by the floor. `World.boulders` says where each one is now."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.rules.contact import cross
from game.rules.events import EventKind
from game.rules.floors import is_against, steer
from game.rules.geometry import STILL, STOPS_FEET, TICKS_PER_CELL, Cell
from game.rules.traits import Barrier

if TYPE_CHECKING:
    from game.rules.world import World

# He leans this long first, so that letting go a moment late does not push it one cell too far.
LEAN_TICKS: Final = 6
SLIDE: Final = EventKind.named("slide")


def can_roll_into(flags: int) -> bool:
    return not flags & STOPS_FEET & ~Cell.PIT


def lean_on(world: World, cell: int, offset: int) -> None:
    if world.hero.leaning >= LEAN_TICKS:
        _roll(world, cell, offset, EventKind.PUSH)


def drift(world: World) -> None:
    """Moves on whatever the floor carries, a cell at a time."""
    board = world.board
    for cell, (due, heading) in sorted(world.drifting.items()):
        if due > world.tick:
            continue
        way = steer(world, board.pieces[world.boulders[cell]], cell, heading, STILL)
        if not (way and way != STILL and _roll(world, cell, board.offset(way), SLIDE)) and heading != STILL:
            world.drifting = {**world.drifting, cell: (0, STILL)}


def sink(world: World, cell: int) -> None:
    piece = world.board.pieces[_lift(world, cell)]
    world.remove(piece)
    world.set_flag(cell, Cell.PIT, False)
    world.tell(EventKind.PIT_FILL, cell, piece.index)


def _roll(world: World, cell: int, offset: int, told: EventKind) -> bool:
    board, onward = world.board, cell + offset
    piece = board.pieces[world.boulders[cell]]
    if not can_roll_into(world.flags(onward)) or world.is_occupied(onward):
        return False
    if board.floors and is_against(world, piece, cell, offset):
        return False
    _lift(world, cell)
    world.boulders = {**world.boulders, onward: piece.index}
    world.set_flag(onward, piece[Barrier].bits, True)
    world.tell(told, onward, piece.index)
    if world.flags(onward) & Cell.PIT:
        sink(world, onward)
        return True
    if onward in board.steering:
        world.drifting = {**world.drifting, onward: (world.tick + TICKS_PER_CELL, board.step_of[offset])}
    if board.heeding:
        cross(world, piece, cell, onward)
    return True


def _lift(world: World, cell: int) -> int:
    boulders = dict(world.boulders)
    index = boulders.pop(cell)
    world.boulders = boulders
    world.set_flag(cell, world.board.pieces[index][Barrier].bits, False)
    if cell in world.drifting:
        drifting = dict(world.drifting)
        del drifting[cell]
        world.drifting = drifting
    return index
