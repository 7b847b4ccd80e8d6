"""Looks up the classes and the map properties that a designer can use."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from game.rules.declaration import KINDS as KINDS
from game.rules.declaration import Kind, Property, Props, squash
from game.rules.hero import MOST_LIVES
from game.rules.traits import Trait, Unmodelled
from game.rules.values import default_of

Traits = Mapping[type[Trait], Trait]

MAP_PROPERTIES = (
    Property("title", "text", "", "Shown in the HUD and the level list.", cosmetic=True),
    Property("hint", "text", "", "A hint for the secret exit, offered once the level is won.", cosmetic=True),
    Property("lives", "whole", 3, f"At most {MOST_LIVES}.", lowest=1),
    Property("time_limit", "seconds", 0, "Seconds; 0 for none."),
    Property("par", "seconds", 0, "The time, in seconds, that earns a medal; 0 for none.", cosmetic=True),
    Property("bombs", "flag", False, "The hero can lay bombs."),
    Property("fire", "flag", False, "The hero can cast fire."),
    Property("cloak", "flag", False, "The hero can cloak."),
    Property("dark", "flag", False, "Only what is lit and in sight is shown.", cosmetic=True),
    Property(
        "music",
        "text",
        "",
        "`cellars`, `mines`, `garrison`, `icehouse`, `tower`, `bonus`, or the path of an OGG, MP3 or WAV file.",
        cosmetic=True,
    ),
    Property("dead_ends", "flag", False, "A puzzle: `check` accepts that one move can spoil it.", cosmetic=True),
    Property("cold_torches", "flag", False, "Torches start cold, and catch as the hero passes.", cosmetic=True),
    Property("daylight", "flag", False, "No shade, and no glow from flames. `dark` overrules it.", cosmetic=True),
    Property("overview", "flag", False, "Zooms out a step if the whole map does not fit the window.", cosmetic=True),
    Property(
        "other_properties",
        "text",
        "",
        "Properties that are yours or another tool's, and need no warning: `note, sfx_*`. A leading `_` does the same.",
        cosmetic=True,
    ),
)


def find_kind(raw_name: str) -> Kind | None:
    return KINDS.get(raw_name) or _by_squashed_name(len(KINDS)).get(squash(raw_name))


@cache
def _by_squashed_name(how_many: int) -> dict[str, Kind]:
    """Made again whenever a class has been added."""
    return {squash(name): kind for name, kind in KINDS.items()}


@cache
def defaults_of(kind: str) -> dict[str, Any]:
    """Shared between things: copy it before changing it."""
    return {declared.name: default_of(declared) for declared in KINDS[kind].properties}


def terrain_bits() -> dict[str, int]:
    return {name: kind.terrain for name, kind in KINDS.items() if kind.terrain}


def traits_of(name: str, props: Props) -> Traits:
    kind = KINDS[name]
    doubts = (Unmodelled(),) if kind.outgrows_its_traits else ()
    return {type(trait): trait for trait in (*kind.traits(props), *doubts)}


def first_class_with(trait: type[Trait]) -> Kind:
    return next(kind for name, kind in KINDS.items() if trait in traits_of(name, defaults_of(name)))


class CheckedProps(dict[str, Any]):
    """All of a thing's properties, with the traits that they give. Painted things share one."""

    def __init__(self, kind: str, own: Props) -> None:
        super().__init__({**defaults_of(kind), **own})
        self.traits = traits_of(kind, self)
