"""Floor with an arrow."""

from collections.abc import Iterable

from game.rules.declaration import FACINGS, Kind, Property, Props
from game.rules.geometry import STEP_OF
from game.rules.traits import OneWay, Trait


class OneWayFloor(Kind):
    name = "one_way"
    summary = "Cannot be entered or left against its arrow."
    properties = (Property("facing", "choice", "right", "Where its arrow points.", choices=FACINGS),)
    shape = "fills"

    def traits(self, props: Props) -> Iterable[Trait]:
        yield OneWay(STEP_OF[props["facing"]])
