"""Pieces that are pushed, and whatever the floor carries along. `World.boulders` says where each piece is now."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.rules.breaking import lift_barrier, pick_up, stop_drifting
from game.rules.contact import cross, sting
from game.rules.events import EventKind
from game.rules.floors import is_against, steer
from game.rules.geometry import STILL, STOPS_FEET, TICKS_PER_CELL, Cell, Step
from game.rules.traits import Barrier, Hurts, Pushable

if TYPE_CHECKING:
    from game.rules.world import World

# He leans this long first, so that letting go a moment late does not push it one cell too far.
LEAN_TICKS: Final = 6
SLIDE: Final = EventKind.named("slide")  # told in the new cell; a bomb is no piece


def can_roll_into(flags: int) -> bool:
    return not flags & STOPS_FEET & ~Cell.PIT


def lean_on(world: World, cell: int, offset: int) -> None:
    if world.hero.leaning >= LEAN_TICKS:
        _roll(world, cell, offset, EventKind.PUSH)


def is_drifting(world: World) -> bool:
    """Whether anything is on the move, and not merely lying on a floor that could move it."""
    return any(heading != STILL for _, heading in world.drifting.values())


def drift(world: World) -> None:
    """Moves each thing on by a cell when its time comes. One that is held up tries again every tick."""
    board, tick = world.board, world.tick
    for cell in sorted(cell for cell, (due, _) in world.drifting.items() if due <= tick):
        heading = world.drifting[cell][1]
        piece = board.pieces[world.boulders[cell]] if cell in world.boulders else None
        way = steer(world, piece, cell, heading, STILL) if cell in board.steering else None
        if way is None and piece and piece[Pushable].slides and heading != STILL:
            way = heading
        if way and (_roll(world, cell, board.offset(way), SLIDE) if piece else _shift_bomb(world, cell, way)):
            continue
        if cell not in board.steering:
            world.drifting = {other: state for other, state in world.drifting.items() if other != cell}
        elif heading != STILL:
            set_adrift(world, cell, STILL, 0)


def set_adrift(world: World, cell: int, heading: Step, due: int) -> None:
    world.drifting = {**world.drifting, cell: (due, heading)}


def sink(world: World, cell: int) -> None:
    piece = pick_up(world, cell)
    world.remove(piece)
    world.set_flag(cell, Cell.PIT, False)
    world.tell(EventKind.PIT_FILL, cell, piece.index)


def _roll(world: World, cell: int, offset: int, told: EventKind) -> bool:
    board, onward = world.board, cell + offset
    piece = board.pieces[world.boulders[cell]]
    if not can_roll_into(world.flags(onward)) or (board.arrows and is_against(world, piece, cell, offset)):
        return False
    if world.is_occupied(onward):
        if Hurts in piece.traits:
            sting(world, piece, next((actor for actor in world.actors if actor.cell == onward), world.hero))
        return False
    boulders, drifting = dict(world.boulders), dict(world.drifting)
    boulders[onward] = boulders.pop(cell)
    if cell not in world.bombs:
        drifting.pop(cell, None)
    if onward in board.steering or piece[Pushable].slides:
        drifting[onward] = (world.tick + TICKS_PER_CELL, board.step_of[offset])
    world.boulders, world.drifting = boulders, drifting
    lift_barrier(world, piece, cell)
    world.set_flag(onward, piece[Barrier].bits, True)
    world.tell(told, onward, piece.index)
    if world.flags(onward) & Cell.PIT:
        sink(world, onward)
    elif board.heeding:
        cross(world, piece, cell, onward)
    return True


def _shift_bomb(world: World, cell: int, way: Step) -> bool:
    offset = world.board.offset(way)
    onward = cell + offset
    if world.flags(onward) & STOPS_FEET or world.is_occupied(onward) or is_against(world, None, cell, offset):
        return False
    world.bombs = {onward if there == cell else there: due for there, due in world.bombs.items()}
    world.set_flag(cell, Cell.BOMB, False)
    world.set_flag(onward, Cell.BOMB, True)
    world.tell(SLIDE, onward)
    stop_drifting(world, cell)
    if onward in world.board.steering:
        set_adrift(world, onward, way, world.tick + TICKS_PER_CELL)
    return True
