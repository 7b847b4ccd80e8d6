"""Floor that gives way."""

from collections.abc import Iterable

from game.rules.board import Piece
from game.rules.declaration import Kind, Property, Props
from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.pushing import sink
from game.rules.traits import Collapses, Listener, Trait
from game.rules.wiring import WIRING, is_powered, listener
from game.rules.world import Who, World


class Crumble(Kind):
    name = "crumble"
    summary = "Becomes a pit once its switch is on, or with none, behind the hero. It holds while anyone stands on it."
    properties = (*WIRING, Property("delay", "seconds", 0, "Seconds that it shakes first."))
    rank = 160

    def traits(self, props: Props) -> Iterable[Trait]:
        return Collapses(props["delay"]), listener(props)

    def on_start(self, world: World, piece: Piece) -> None:
        self.on_switch(world, piece)

    def on_switch(self, world: World, piece: Piece) -> None:
        if piece[Listener].is_wired and is_powered(world, piece):
            _loosen(world, piece)

    def on_leave(self, world: World, piece: Piece, who: Who) -> None:
        if who is world.hero and not piece[Listener].is_wired:
            _loosen(world, piece)

    def on_timer(self, world: World, piece: Piece, left: int) -> None:
        if world.is_occupied(piece.cell):
            world.set_timer(piece, 1)
            return
        world.remove(piece)
        world.set_flag(piece.cell, Cell.PIT, True)
        world.tell(EventKind.CRUMBLE, piece.cell, piece.index)
        if piece.cell in world.boulders:
            sink(world, piece.cell)


def _loosen(world: World, piece: Piece) -> None:
    if piece.index not in world.on:
        world.on |= {piece.index}
        world.set_timer(piece, piece[Collapses].delay)
        world.tell(EventKind.RUMBLE, piece.cell, piece.index)
