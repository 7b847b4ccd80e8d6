"""Spikes."""

from collections.abc import Iterable

from game.rules.board import Piece
from game.rules.declaration import Kind, Property, Props
from game.rules.traits import Hurts, Trait
from game.rules.wiring import WIRING, listener

_WARNING_TICKS = 20


class Trap(Kind):
    name = "trap"
    summary = "Hits on contact: always, or in the first half of each period. With a switch, only while that is on."
    properties = (
        Property("period", "seconds", 0, "Seconds from one strike to the next; 0 for always."),
        Property("phase", "seconds", 0, "How far into its period the trap starts.", lowest=-1_000_000),
        *WIRING,
    )
    rank = 100

    def traits(self, props: Props) -> Iterable[Trait]:
        return Hurts(props["period"], props["phase"]), listener(props)


def is_up(trap: Piece, tick: int) -> bool:
    return trap[Hurts].is_up(tick)


def is_rattling(trap: Piece, tick: int) -> bool:
    """Down, but about to strike."""
    return not is_up(trap, tick) and is_up(trap, tick + min(_WARNING_TICKS, trap[Hurts].period // 4))
