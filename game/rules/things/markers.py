"""Classes that only mark a cell."""

from game.rules.declaration import Kind, Property


class Start(Kind):
    name = "start"
    summary = "The hero begins here. A level has exactly one."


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
    )
    cosmetic = True


class Torch(Kind):
    name = "torch"
    summary = "Gives light. It may hang on a wall."
    cosmetic = True
