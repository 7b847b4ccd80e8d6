"""How a mechanic is declared. Lint, Tiled's custom types and the docs' table all come from these."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from game.rules.traits import Trait, Unmodelled

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.geometry import Step
    from game.rules.level import Level, Thing
    from game.rules.lint import Layout
    from game.rules.world import Who, World

COLOURS = ("gold", "red", "green", "blue")
FACINGS = ("up", "down", "left", "right")

ValueType = Literal[
    "flag", "whole", "seconds", "speed", "text", "choice", "choices", "amount", "label", "object", "route", "drops"
]
Props = Mapping[str, Any]

KINDS: dict[str, Kind] = {}  # by name, in order of rank


@dataclass(frozen=True)
class Property:
    """`default`, `lowest` and `highest` are as a designer types them. With a default of None it may be left unset.

    A `label` suggests `choices` but takes any word, `choices` is a list of them, and an `amount` is one or a number.
    """

    name: str
    type: ValueType
    default: bool | int | float | str | None
    summary: str
    choices: tuple[str, ...] = ()
    lowest: float = 0
    highest: float = 1_000_000
    cosmetic: bool = False  # the rules never read it, so it is no part of the fingerprint


FILLS = Property(
    "fills", "flag", False, "It stands in every cell that its rectangle covers, and not only the middle one."
)


class Kind:
    """A class of thing. A subclass with a `name` registers itself, and its one instance serves every level."""

    name: str
    summary: str
    properties: tuple[Property, ...] = ()
    rank = 1000  # Lists, and pieces that hear one switch, go by this and then by name.
    terrain = 0  # the Cell bit of a class that fills cells and is no Thing
    shape: Literal["cell", "fills", "area"] = "cell"  # A rectangle is one thing, one in each cell, or one of its size.
    cosmetic = False
    is_single = False  # Painted on two layers, it is still one.
    is_random = False  # It lays things out by the seed, and a pack's entry may set its properties.
    may_be_in_a_wall = False
    own_hooks: ClassVar[frozenset[str]] = frozenset()
    outgrows_its_traits: ClassVar[bool] = False

    def __init__(self) -> None:
        if self.shape == "cell" and not self.terrain:
            self.properties = (*self.properties, FILLS)

    def __init_subclass__(cls) -> None:
        hooks = {name for name in vars(cls) if name.startswith("on_") or name == "steer"}
        cls.own_hooks |= hooks
        # Traits that were inherited cannot know of a hook that was added.
        cls.outgrows_its_traits = "traits" not in vars(cls) and (bool(hooks) or cls.outgrows_its_traits)
        if "name" in vars(cls):
            if cls.name in KINDS:
                raise TypeError(f"Two classes are named {cls.name}. Rename {cls.__qualname__}'s.")
            kinds = sorted((*KINDS.values(), cls()), key=lambda kind: (kind.rank, kind.name))
            KINDS.clear()
            KINDS.update({kind.name: kind for kind in kinds})

    def traits(self, props: Props) -> Iterable[Trait]:
        """All that a thing with these properties does, its hooks' work included."""
        return (Unmodelled(),) if self.own_hooks else ()

    def lint(self, layout: Layout, thing: Thing) -> Iterable[str]:
        """Warnings, each the rest of a sentence that begins "The NAME at X,Y"."""
        return ()

    def lay_out(self, level: Level, laid: Sequence[Thing], seed: int) -> Iterable[Thing]:
        """What the level's things of this class add to it. It may raise `LayoutError`."""
        return ()

    def on_start(self, world: World, piece: Piece) -> None:
        """The level starts, or what covered the piece is gone."""

    def on_enter(self, world: World, piece: Piece, who: Who) -> None:
        """The centre of the hero, an actor or a pushed piece comes into the cell."""

    def on_leave(self, world: World, piece: Piece, who: Who) -> None:
        """That centre leaves the cell."""

    def on_stand(self, world: World, piece: Piece, who: Who) -> None:
        """A tick ends with the hero's or an actor's centre in the cell."""

    def on_bump(self, world: World, piece: Piece, who: Who) -> None:
        """The hero walks against the cell, which is blocked."""

    def on_switch(self, world: World, piece: Piece) -> None:
        """One of the switches that the piece listens to has changed."""

    def on_timer(self, world: World, piece: Piece, left: int) -> None:
        """The time given to `World.set_timer` has come."""

    def steer(self, world: World, piece: Piece, who: Who, heading: Step, wish: Step) -> Step | None:
        """The way, one of four, in which whoever is in the cell is carried, or None to let them have their `wish`.

        `heading` is the way that they came in or are being carried, and `STILL` once they have stopped.
        """
        return None


def squash(name: str) -> str:
    """A name with case, spaces, hyphens and underscores taken out: `Secret Exit` is `secret_exit`."""
    return "".join(name.casefold().replace("_", " ").replace("-", " ").split())


def by_squashed_name(properties: Iterable[Property]) -> dict[str, Property]:
    return {squash(declared.name): declared for declared in properties}
