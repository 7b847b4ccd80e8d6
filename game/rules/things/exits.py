"""The ways out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.declaration import Kind, Property
from game.rules.events import EventKind
from game.rules.geometry import Cell

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World

OPENS = Property(
    "opens",
    "choice",
    "auto",
    "`auto` needs a gold key if the level has one; `key` always needs one; `cleared` waits until no monster is left.",
    choices=("auto", "key", "always", "cleared"),
)


class Exit(Kind):
    name = "exit"
    summary = "Wins the level. A wall while closed."
    properties = (OPENS,)
    fills = Cell.BARRED

    def on_enter(self, world: World, piece: Piece) -> None:
        if world.outcome == "playing":
            world.outcome = "won"
            world.exit = piece
            world.tell(EventKind.WON, piece.cell, piece.index)

    def on_bump(self, world: World, piece: Piece) -> None:
        if world.hero.leaning == 1:
            world.tell(EventKind.LOCKED, piece.cell, piece.index)


class SecretExit(Exit):
    name = "secret_exit"
    summary = "Wins the level and unlocks the pack's next bonus level. A wall while closed."


def needs(world: World, piece: Piece) -> str:
    """What opens an exit: `key`, `cleared` or `always`."""
    opens: str = piece.props["opens"]
    return opens if opens != "auto" else "key" if world.board.has_gold_key else "always"


def is_cleared(world: World) -> bool:
    """No monster is left, and no spawner that has begun has more to release."""
    pieces = world.board.pieces
    return len(world.actors) == world.soldiers and all(pieces[i].name != "spawner" for _, i, _ in world.timers)


def refresh_exits(world: World) -> None:
    met = {"always": True, "key": "gold" in world.hero.keys, "cleared": is_cleared(world)}
    for piece in world.board.exits:
        is_open = met[needs(world, piece)]
        if is_open == bool(world.flags(piece.cell) & Cell.BARRED):
            world.set_flag(piece.cell, Cell.BARRED, not is_open)
            if is_open and not world.is_hidden(piece):
                world.tell(EventKind.EXIT_OPEN, piece.cell, piece.index)
