"""Braziers."""

from collections.abc import Iterable

from game.rules.declaration import Kind, Property, Props
from game.rules.geometry import Cell
from game.rules.traits import Barrier, Switch, Trait, WorkedBy
from game.rules.wiring import DURATION, SWITCH_COLOUR


class Brazier(Kind):
    name = "brazier"
    summary = "A solid switch, cold until the hero walks against it or a bolt or blast reaches it. Lit, it gives light."
    properties = (SWITCH_COLOUR, Property("lit", "flag", False, "It burns from the start."), DURATION)

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Barrier(Cell.NO_FEET | Cell.NO_WINGS | Cell.NO_FIRE)
        yield Switch(WorkedBy.FLAME, props["color"], duration=props["duration"], starts_on=props["lit"])
