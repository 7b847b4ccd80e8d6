"""When the ways out are open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.hero import MASTER_KEY
from game.rules.traits import Opens, Releases, WayOut
from game.rules.wiring import is_wired, is_working

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World


def needs(world: World, piece: Piece) -> Opens:
    """What opens an exit. It is never `AUTO`."""
    opens = piece[WayOut].opens
    return opens if opens is not Opens.AUTO else Opens.KEY if world.board.has_gold_key else Opens.ALWAYS


def is_cleared(world: World) -> bool:
    """No monster is left, and no spawner that has begun has more to release."""
    pieces = world.board.pieces
    return len(world.actors) == world.soldiers and not any(pieces[i].has(Releases) for _, i, _ in world.timers)


def refresh_exits(world: World) -> None:
    for piece in world.board.exits:
        is_open = _is_met(world, piece) and is_working(world, piece)
        if is_open == bool(world.flags(piece.cell) & Cell.BARRED):
            world.set_flag(piece.cell, Cell.BARRED, not is_open)
            if is_open and not world.is_hidden(piece):
                world.tell(EventKind.EXIT_OPEN, piece.cell, piece.index)


def _is_met(world: World, piece: Piece) -> bool:
    match needs(world, piece):
        case Opens.KEY:
            return MASTER_KEY in world.hero.keys
        case Opens.CLEARED:
            return is_cleared(world)
        case Opens.SWITCH:
            return is_wired(piece)
        case Opens.COINS:
            return world.score == world.board.most_score
    return True


def win(world: World, piece: Piece) -> None:
    if world.outcome == "playing":
        world.outcome = "won"
        world.exit = piece
        world.tell(EventKind.WON, piece.cell, piece.index)
