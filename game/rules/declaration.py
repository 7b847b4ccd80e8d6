"""How a mechanic is declared. Lint, Tiled's custom types and the docs' table all come from these."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import World

COLOURS = ("gold", "red", "green", "blue")

ValueType = Literal["flag", "whole", "seconds", "speed", "text", "choice", "label", "object", "route", "drops"]


@dataclass(frozen=True)
class Property:
    """`default`, `lowest` and `highest` are as a designer types them. A `label` suggests `choices` but takes any."""

    name: str
    type: ValueType
    default: bool | int | float | str | None
    summary: str
    choices: tuple[str, ...] = ()
    lowest: float = 0
    highest: float = 1_000_000
    cosmetic: bool = False  # the rules never read it, so it is no part of the fingerprint


class Kind:
    """A class of thing: its name, its properties and what it does. One instance serves every level."""

    name: str
    summary: str
    properties: tuple[Property, ...] = ()
    terrain = 0  # the Cell bit of a class that fills cells and is no Thing
    fills = 0  # the Cell bit that a Thing of this class sets when the level starts
    cosmetic = False

    def on_start(self, world: World, piece: Piece) -> None:
        """The level starts, or the crate over the piece is gone."""

    def on_enter(self, world: World, piece: Piece) -> None:
        """The hero's centre comes into the cell."""

    def on_stand(self, world: World, piece: Piece) -> None:
        """A tick ends with the hero's centre in the cell."""

    def on_leave(self, world: World, piece: Piece) -> None:
        """The hero's centre leaves the cell."""

    def on_bump(self, world: World, piece: Piece) -> None:
        """The hero walks against the cell, which is blocked."""

    def on_switch(self, world: World, piece: Piece) -> None:
        """One of the switches that the piece listens to has changed."""

    def on_timer(self, world: World, piece: Piece, left: int) -> None:
        """The time given to `World.set_timer` has come."""


def squash(name: str) -> str:
    """A name with case, spaces, hyphens and underscores taken out: `Secret Exit` is `secret_exit`."""
    return "".join(name.casefold().replace("_", " ").replace("-", " ").split())


def by_squashed_name(properties: Iterable[Property]) -> dict[str, Property]:
    return {squash(declared.name): declared for declared in properties}
