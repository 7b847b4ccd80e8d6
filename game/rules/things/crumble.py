"""Floor that gives way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.declaration import Kind, Property
from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.things.boulder import sink_boulder
from game.rules.things.switches import WIRING, is_powered, is_wired

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World


class Crumble(Kind):
    name = "crumble"
    summary = "Becomes a pit once its switch is on, or with none, behind the hero. It holds while anyone stands on it."
    properties = (*WIRING, Property("delay", "seconds", 0, "Seconds that it shakes first."))

    def on_start(self, world: World, piece: Piece) -> None:
        self.on_switch(world, piece)

    def on_switch(self, world: World, piece: Piece) -> None:
        if is_powered(world, piece):
            _loosen(world, piece)

    def on_leave(self, world: World, piece: Piece) -> None:
        if not is_wired(piece.props):
            _loosen(world, piece)

    def on_timer(self, world: World, piece: Piece, left: int) -> None:
        if world.is_occupied(piece.cell):
            world.set_timer(piece, 1)
            return
        world.remove(piece)
        world.set_flag(piece.cell, Cell.PIT, True)
        world.tell(EventKind.CRUMBLE, piece.cell, piece.index)
        if piece.cell in world.boulders:
            sink_boulder(world, piece.cell)


def _loosen(world: World, piece: Piece) -> None:
    if piece.index not in world.on:
        world.on |= {piece.index}
        world.set_timer(piece, piece.props["delay"])
        world.tell(EventKind.RUMBLE, piece.cell, piece.index)
