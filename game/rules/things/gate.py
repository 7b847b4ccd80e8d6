"""Gates."""

from collections.abc import Iterable

from game.rules.board import Piece
from game.rules.declaration import Kind, Props
from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.traits import Barrier, Shutter, Trait
from game.rules.wiring import WIRING, is_powered, listener
from game.rules.world import World


class Gate(Kind):
    name = "gate"
    summary = "Open while its switch, or enough of its colour, are on. It never closes on anyone."
    properties = WIRING
    rank = 140

    def traits(self, props: Props) -> Iterable[Trait]:
        return Barrier(Cell.BARRED), Shutter(), listener(props)

    def on_start(self, world: World, piece: Piece) -> None:
        self.on_switch(world, piece)

    def on_timer(self, world: World, piece: Piece, left: int) -> None:
        self.on_switch(world, piece)

    def on_switch(self, world: World, piece: Piece) -> None:
        should_open = is_powered(world, piece)
        if should_open != bool(world.flags(piece.cell) & Cell.BARRED):
            return
        if not should_open and world.is_in_use(piece.cell):
            world.ask_again(piece)
            return
        world.set_flag(piece.cell, Cell.BARRED, not should_open)
        world.tell(EventKind.GATE_OPEN if should_open else EventKind.GATE_CLOSE, piece.cell, piece.index)
