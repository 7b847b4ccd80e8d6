"""Things that the hero picks up by standing on them."""

from collections.abc import Iterable

from game.rules.declaration import Kind, Property, Props
from game.rules.events import EventKind
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.traits import Grants, Trait


class Coin(Kind):
    name = "coin"
    summary = "Adds 1 to the score."
    rank = 210

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Grants(EventKind.COIN, score=1)


class Clock(Kind):
    name = "clock"
    summary = "Adds 15 seconds to the time limit."
    rank = 220

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Grants(EventKind.CLOCK, ticks=15 * TICKS_PER_SECOND)


class Heart(Kind):
    name = "heart"
    summary = "Adds a life. It stays on the floor while the hero has five."
    rank = 230

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Grants(EventKind.HEART, lives=1)


class Giant(Kind):
    name = "giant"
    summary = "For the next ten cells that he enters, the hero smashes crates and monsters by walking into them."
    rank = 240

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Grants(EventKind.GIANT, giant_steps=10)


class Egg(Kind):
    name = "egg"
    summary = "Adds a creature to the Den when the level is won."
    properties = (
        Property("species", "text", "", "A name from `mazewick creatures list`.", cosmetic=True),
        Property("level", "whole", 25, "The creature's level.", lowest=1, highest=100, cosmetic=True),
    )
    rank = 250

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Grants(EventKind.EGG, creature=(props["species"], props["level"]))
