"""Boulders."""

from collections.abc import Iterable

from game.rules.declaration import Kind, Props
from game.rules.geometry import Cell
from game.rules.traits import Barrier, Pushable, Trait


class Boulder(Kind):
    name = "boulder"
    summary = "Is pushed one cell at a time. It stops sight, blasts and bolts, presses plates and fills pits."
    rank = 170
    is_single = True

    def traits(self, props: Props) -> Iterable[Trait]:
        return Barrier(Cell.BOULDER), Pushable()
