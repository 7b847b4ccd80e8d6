"""What blasts, bolts and giants do to the pieces that they reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.geometry import Cell
from game.rules.traits import Barrier, Breakable, Covers, Force

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World


def yields_to(world: World, cell: int, force: Force) -> list[Piece]:
    """The pieces in a cell that a force would break."""
    if cell not in world.board.at or world.flags(cell) & Cell.WALL:
        return []
    return [piece for piece in world.pieces_at(cell) if piece.has(Breakable) and force in piece[Breakable].by]


def shatter(world: World, piece: Piece) -> None:
    if piece.index in world.gone:
        return
    if barrier := piece.trait(Barrier):
        world.set_flag(piece.cell, barrier.bits, False)
    for other in world.pieces_at(piece.cell) if piece.has(Covers) else (piece,):
        if other is piece or other.has(Covers):
            world.remove(other)
            world.tell(piece[Breakable].event, piece.cell, other.index)
        else:
            other.kind.on_start(world, other)
