"""Classes that only mark a cell."""

from collections.abc import Iterable

from game.rules.declaration import Kind, Property, Props
from game.rules.traits import Says, Start, Trait


class StartingCell(Kind):
    name = "start"
    summary = "The hero begins here. A level has exactly one."
    rank = 10
    is_single = True

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Start()


class Sign(Kind):
    name = "sign"
    summary = "Shows its text while the hero is near."
    properties = (
        Property(
            "text",
            "text",
            "",
            "{move}, {bomb}, {fire}, {cloak}, {rewind}, {map} and {retry} become the player's own controls.",
            cosmetic=True,
        ),
        Property(
            "after_losses",
            "whole",
            0,
            "It stays blank until the player has lost or retried this often, or asks for a hint.",
            cosmetic=True,
        ),
    )
    rank = 190
    cosmetic = True
    may_be_in_a_wall = True

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Says(props["text"], props["after_losses"])


class Torch(Kind):
    name = "torch"
    summary = "Gives light. It may hang on a wall."
    rank = 200
    cosmetic = True
    may_be_in_a_wall = True
