"""Keys and doors."""

from collections.abc import Iterable

from game.rules.declaration import COLOURS, Kind, Property, Props
from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import Barrier, Grants, Lock, Trait

_COLOUR = Property("color", "choice", "gold", "A key opens a door of its colour.", choices=COLOURS)


class Key(Kind):
    name = "key"
    summary = "A gold key opens exits and gold doors, and is kept. Any other is spent on one door."
    properties = (_COLOUR,)
    rank = 80

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Grants(EventKind.KEY, key=props["color"])


class Door(Kind):
    name = "door"
    summary = "A wall until the hero walks into it with its key."
    properties = (_COLOUR,)
    rank = 90

    def traits(self, props: Props) -> Iterable[Trait]:
        return Barrier(Cell.BARRED), Lock(props["color"])

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        if thing.props["color"] not in layout.keys:
            yield f"has no key. Place a key with the color {thing.props['color']}."
