"""Crates, and what they hide."""

from collections.abc import Iterable, Sequence

from game.rules.declaration import Kind, Property, Props
from game.rules.geometry import Cell
from game.rules.level import Level, Thing, new_thing
from game.rules.traits import Barrier, Breakable, Covers, Force, Trait

HIDEABLE = (
    *("coin", "clock", "heart", "giant", "key", "egg", "exit", "secret_exit"),
    *("monster", "soldier", "trap", "boulder", "lever", "plate", "torch"),
)


class Crate(Kind):
    name = "crate"
    summary = "A wall until blasted or smashed. Any thing placed in its cell is hidden until then."
    properties = (Property("hides", "choice", "", "A class to hide, with its defaults.", choices=HIDEABLE),)
    rank = 260
    is_single = True

    def traits(self, props: Props) -> Iterable[Trait]:
        return Barrier(Cell.CRATE), Breakable(frozenset({Force.BLAST, Force.GIANT})), Covers(props["hides"])

    def lay_out(self, level: Level, laid: Sequence[Thing], seed: int) -> Iterable[Thing]:
        return [new_thing(t.props["hides"], t.x, t.y) for t in level.of_kind(self.name) if t.props["hides"]]
