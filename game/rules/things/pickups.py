"""Things that the hero picks up by standing on them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.declaration import Kind, Property
from game.rules.events import EventKind
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.hero import MOST_LIVES

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World

CLOCK_TICKS = 15 * TICKS_PER_SECOND
GIANT_STEPS = 10


class Pickup(Kind):
    def give(self, world: World, piece: Piece) -> None:
        """What taking it does, beyond its being gone."""

    def on_stand(self, world: World, piece: Piece) -> None:
        world.remove(piece)
        world.tell(EventKind(self.name), piece.cell, piece.index)
        self.give(world, piece)


class Coin(Pickup):
    name = "coin"
    summary = "Adds 1 to the score."

    def give(self, world: World, piece: Piece) -> None:
        world.score += 1


class Clock(Pickup):
    name = "clock"
    summary = "Adds 15 seconds to the time limit."

    def give(self, world: World, piece: Piece) -> None:
        if world.time_left is not None:
            world.time_left += CLOCK_TICKS


class Heart(Pickup):
    name = "heart"
    summary = "Adds a life. It stays on the floor while the hero has five."

    def on_stand(self, world: World, piece: Piece) -> None:
        if world.hero.lives < MOST_LIVES:
            super().on_stand(world, piece)

    def give(self, world: World, piece: Piece) -> None:
        world.hero.lives += 1


class Giant(Pickup):
    name = "giant"
    summary = "For the next ten cells that he enters, the hero smashes crates and monsters by walking into them."

    def give(self, world: World, piece: Piece) -> None:
        world.hero.giant = GIANT_STEPS


class Egg(Pickup):
    name = "egg"
    summary = "Adds a creature to the Den when the level is won."
    properties = (
        Property("species", "text", "", "A name from `mazewick creatures list`.", cosmetic=True),
        Property("level", "whole", 25, "The creature's level.", lowest=1, highest=100, cosmetic=True),
    )
