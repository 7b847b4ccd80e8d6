"""Gates."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.declaration import Kind, Property
from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.things.switches import WIRING, is_powered

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World


class Gate(Kind):
    name = "gate"
    summary = "Open while its switch, or any of its colour, is on. It never closes on anyone."
    properties = (*WIRING, Property("inverted", "flag", False, "Open while the switch is off instead."))
    fills = Cell.BARRED

    def on_start(self, world: World, piece: Piece) -> None:
        self.on_switch(world, piece)

    def on_timer(self, world: World, piece: Piece, left: int) -> None:
        self.on_switch(world, piece)

    def on_switch(self, world: World, piece: Piece) -> None:
        flags = world.flags(piece.cell)
        should_open = is_powered(world, piece) != piece.props["inverted"]
        if should_open != bool(flags & Cell.BARRED):
            return
        if not should_open and (flags & (Cell.BOULDER | Cell.BOMB) or world.is_occupied(piece.cell)):
            if all(waiting != piece.index for _, waiting, _ in world.timers):
                world.set_timer(piece, 1)
            return
        world.set_flag(piece.cell, Cell.BARRED, not should_open)
        world.tell(EventKind.GATE_OPEN if should_open else EventKind.GATE_CLOSE, piece.cell, piece.index)
