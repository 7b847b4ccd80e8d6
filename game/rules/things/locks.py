"""Keys and doors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.declaration import COLOURS, Kind, Property
from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.things.exits import refresh_exits
from game.rules.things.pickups import Pickup

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World

_COLOUR = Property("color", "choice", "gold", "A key opens a door of its colour.", choices=COLOURS)


class Key(Pickup):
    name = "key"
    summary = "A gold key opens exits and gold doors, and is kept. Any other is spent on one door."
    properties = (_COLOUR,)

    def give(self, world: World, piece: Piece) -> None:
        world.hero.keys = tuple(sorted((*world.hero.keys, piece.props["color"])))
        refresh_exits(world)


class Door(Kind):
    name = "door"
    summary = "A wall until the hero walks into it with its key."
    properties = (_COLOUR,)
    fills = Cell.BARRED

    def on_bump(self, world: World, piece: Piece) -> None:
        hero, colour = world.hero, piece.props["color"]
        if colour not in hero.keys:
            if hero.leaning == 1:
                world.tell(EventKind.LOCKED, piece.cell, piece.index)
            return
        if colour != "gold":
            spent = hero.keys.index(colour)
            hero.keys = hero.keys[:spent] + hero.keys[spent + 1 :]
        world.remove(piece)
        world.set_flag(piece.cell, Cell.BARRED, False)
        world.tell(EventKind.DOOR_OPEN, piece.cell, piece.index)
