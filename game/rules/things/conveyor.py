"""Belts."""

from collections.abc import Iterable

from game.rules.declaration import FACINGS, Kind, Property, Props
from game.rules.geometry import STEP_OF
from game.rules.traits import Carries, Trait
from game.rules.wiring import WIRING, listener


class Conveyor(Kind):
    name = "conveyor"
    summary = (
        "Carries the hero, monsters, boulders and bombs. He cannot walk against it, but can step off its side. "
        "Its switch reverses it."
    )
    properties = (Property("facing", "choice", "right", "The way that it carries.", choices=FACINGS), *WIRING)
    shape = "fills"

    def traits(self, props: Props) -> Iterable[Trait]:
        hears = listener(props)
        return Carries(STEP_OF[props["facing"]], reverses=hears.is_wired), hears
