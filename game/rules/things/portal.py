"""Portals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.declaration import Kind, Property
from game.rules.events import EventKind
from game.rules.geometry import STOPS_FEET

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World


class Portal(Kind):
    name = "portal"
    summary = "Moves the hero to another portal, unless that one is blocked. One with no `to` is only an arrival."
    properties = (Property("to", "object", None, "The portal, or any other object, where he comes out."),)

    def on_enter(self, world: World, piece: Piece) -> None:
        arrival = destination(world, piece)
        hero = world.hero
        if arrival is None or hero.cell != piece.cell or world.flags(arrival) & STOPS_FEET or world.exit:
            return
        world.tell(EventKind.PORTAL_IN, piece.cell, piece.index)
        for other in world.pieces_at(piece.cell):
            other.kind.on_leave(world, other)
        hero.cell = arrival
        hero.px, hero.py = world.board.centre(arrival)
        world.tell(EventKind.PORTAL_OUT, arrival)
        for other in world.pieces_at(arrival):
            if other.name != self.name:
                other.kind.on_enter(world, other)


def destination(world: World, portal: Piece) -> int | None:
    link = portal.props["to"]
    return world.board.cell(link.x, link.y) if link and world.level.contains(link.x, link.y) else None
