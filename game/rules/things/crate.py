"""Crates, and what they hide."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.declaration import Kind, Property
from game.rules.events import EventKind
from game.rules.geometry import Cell

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World

HIDEABLE = (
    *("coin", "clock", "heart", "giant", "key", "egg", "exit", "secret_exit"),
    *("monster", "soldier", "trap", "boulder", "lever", "plate", "torch"),
)


class Crate(Kind):
    name = "crate"
    summary = "A wall until blasted or smashed. Any thing placed in its cell is hidden until then."
    properties = (Property("hides", "choice", "", "A class to hide, with its defaults.", choices=HIDEABLE),)
    fills = Cell.CRATE

    def on_bump(self, world: World, piece: Piece) -> None:
        if world.hero.giant:
            break_crate(world, piece.cell)


def break_crate(world: World, cell: int) -> None:
    world.set_flag(cell, Cell.CRATE, False)
    for piece in world.pieces_at(cell):
        if piece.name == "crate":
            world.remove(piece)
            world.tell(EventKind.CRATE_BREAK, cell, piece.index)
        else:
            piece.kind.on_start(world, piece)
