"""Spikes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.declaration import Kind, Property
from game.rules.harm import hit_hero

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World

_WARNING_TICKS = 20


class Trap(Kind):
    name = "trap"
    summary = "Hits on contact: always, or in the first half of each period."
    properties = (
        Property("period", "seconds", 0, "Seconds from one strike to the next; 0 for always."),
        Property("phase", "seconds", 0, "How far into its period the trap starts.", lowest=-1_000_000),
    )

    def on_stand(self, world: World, piece: Piece) -> None:
        if is_up(piece, world.tick):
            hit_hero(world)


def is_up(trap: Piece, tick: int) -> bool:
    period: int = trap.props["period"]
    return not period or bool(2 * ((tick + trap.props["phase"]) % period) < period)


def is_rattling(trap: Piece, tick: int) -> bool:
    """Down, but about to strike."""
    period = trap.props["period"]
    return not is_up(trap, tick) and is_up(trap, tick + min(_WARNING_TICKS, period // 4))
