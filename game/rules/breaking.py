"""What blasts, bolts and giants do to the pieces that they reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.geometry import OVERLAPPING, Cell
from game.rules.traits import Barrier, Breakable, Covers, Force, Pushable, Switch, WorkedBy
from game.rules.wiring import flip

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World


def yields_to(world: World, cell: int, force: Force) -> list[Piece]:
    """The pieces in a cell that a force would break or light."""
    if (cell not in world.board.at and cell not in world.boulders) or world.flags(cell) & Cell.WALL:
        return []
    return [
        piece
        for piece in world.met_in(cell)
        if (Breakable in piece.traits and force in piece[Breakable].by)
        or (force is not Force.GIANT and is_cold(world, piece))
    ]


def is_cold(world: World, piece: Piece) -> bool:
    return Switch in piece.traits and piece[Switch].by is WorkedBy.FLAME and piece.index not in world.on


def strike(world: World, cell: int, force: Force) -> None:
    for piece in yields_to(world, cell, force):
        if piece.has(Breakable):
            shatter(world, piece, cell)
        else:
            flip(world, piece, True)


def shatter(world: World, piece: Piece, cell: int) -> None:
    if piece.index in world.gone:
        return
    if piece.has(Pushable):
        pick_up(world, cell)
    else:
        lift_barrier(world, piece, cell)
    for other in world.pieces_at(cell) if piece.has(Covers) else (piece,):
        if other is piece or other.has(Covers):
            world.tell(piece[Breakable].event, cell, other.index)
            do_away_with(world, other)
        else:
            other.kind.on_start(world, other)


def do_away_with(world: World, piece: Piece) -> None:
    """It is taken or broken."""
    world.remove(piece)
    if piece.has(Switch) and piece[Switch].by is WorkedBy.REMOVAL:
        flip(world, piece, True)


def pick_up(world: World, cell: int) -> Piece:
    """Takes a pushable piece off the board."""
    boulders = dict(world.boulders)
    piece = world.board.pieces[boulders.pop(cell)]
    world.boulders = boulders
    lift_barrier(world, piece, cell)
    stop_drifting(world, cell)
    return piece


def stop_drifting(world: World, cell: int) -> None:
    if cell in world.drifting and cell not in world.boulders and cell not in world.bombs:
        drifting = dict(world.drifting)
        del drifting[cell]
        world.drifting = drifting


def lift_barrier(world: World, piece: Piece, cell: int) -> None:
    bits = piece[Barrier].bits if piece.has(Barrier) else 0
    for other in world.met_in(cell, covered_too=True) if bits & OVERLAPPING else ():
        if other is not piece and other.has(Barrier):
            bits &= ~(other[Barrier].bits & OVERLAPPING)
    if bits:
        world.set_flag(cell, bits, False)
