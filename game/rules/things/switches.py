"""Plates, levers and triggers."""

from collections.abc import Iterable

from game.rules.board import Piece
from game.rules.declaration import Kind, Property, Props
from game.rules.level import Thing
from game.rules.lint import Layout
from game.rules.traits import Switch, Trait, WorkedBy
from game.rules.wiring import DURATION, SWITCH_COLOUR, flip
from game.rules.world import World


class Plate(Kind):
    name = "plate"
    summary = "A switch that is on under the hero, a monster, a soldier or a boulder."
    properties = (SWITCH_COLOUR, DURATION)
    rank = 110

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Switch(WorkedBy.WEIGHT, props["color"], duration=props["duration"])


class Lever(Kind):
    name = "lever"
    summary = "A switch that toggles each time the hero walks into its cell."
    properties = (SWITCH_COLOUR, DURATION)
    rank = 120

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Switch(WorkedBy.TOGGLING, props["color"], duration=props["duration"])


class Trigger(Kind):
    name = "trigger"
    summary = "An unseen switch that stays on once the hero enters it, its time comes or its monster is hurt enough."
    properties = (
        SWITCH_COLOUR,
        Property("after", "seconds", 0, "Seconds from the level's start; 0 for never."),
        Property("monster", "object", None, "The monster to watch."),
        Property("at_health", "whole", 0, "On once that monster has this much health or less."),
        DURATION,
    )
    rank = 130
    may_be_in_a_wall = True

    def traits(self, props: Props) -> Iterable[Trait]:
        yield Switch(
            WorkedBy.TOUCH, props["color"], props["after"], props["monster"], props["at_health"], props["duration"]
        )

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        if thing.props["monster"] and thing.props["monster"][:2] not in layout.actors:
            yield "watches something that is no monster. Point its monster at one."

    def on_start(self, world: World, piece: Piece) -> None:
        if after := piece[Switch].after:
            world.set_timer(piece, after - world.tick)

    def on_timer(self, world: World, piece: Piece, left: int) -> None:
        flip(world, piece, True)
