"""Ice."""

from collections.abc import Iterable

from game.rules.declaration import Kind, Props
from game.rules.traits import Slippery, Trait


class Ice(Kind):
    name = "ice"
    summary = "Whoever walks or is pushed onto it goes on the same way, with no steering, until off it or stopped."
    shape = "fills"

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Slippery()
