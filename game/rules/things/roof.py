"""What keeps a secret room out of sight. It is only for show: the stage lifts it, and the rules never read it."""

from collections.abc import Iterable

from game.rules.declaration import Kind, Props
from game.rules.traits import Conceals, Trait


class Roof(Kind):
    name = "roof"
    summary = (
        "Hides all that is under it until the hero is; touching roofs lift together. "
        "It looks like solid rock, or as a tile layer's class, like that layer's tiles."
    )
    rank = 55
    shape = "fills"
    cosmetic = True
    may_be_in_a_wall = True

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Conceals()
