"""Which format a pack needs, so that an older game opens all that it can play, and asks for an update otherwise."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any, Final

from game.levels.media import is_path
from game.levels.packs.pack import Pack
from game.rules.catalogue import KINDS, MAP_PROPERTIES
from game.rules.declaration import Property
from game.rules.level import Level
from game.rules.values import default_of

# All that format 1 knew. These tables never change: whatever is declared beyond them needs format 2.
_WALKER: Final = "speed health facing route"
_CLASSES_1: Final = {
    **dict.fromkeys(("start", "wall", "false_wall", "pit", "bush", "boulder", "torch"), ""),
    **dict.fromkeys(("coin", "clock", "heart", "giant"), ""),
    **dict.fromkeys(("exit", "secret_exit"), "opens"),
    **dict.fromkeys(("key", "door", "plate", "lever"), "color"),
    "trap": "period phase",
    "trigger": "color after monster at_health",
    "gate": "switch color inverted",
    "spawner": f"switch color delay count period mind {_WALKER}",
    "crumble": "switch color delay",
    "portal": "to",
    "sign": "text",
    "egg": "species level",
    "crate": "hides",
    "monster": f"mind {_WALKER}",
    "soldier": _WALKER,
    "scatter": "crates wander chase cunning drops hides_exit opens",
}
_MAP_1: Final = "title hint lives time_limit par bombs fire cloak dark music dead_ends"
_DROPS_1: Final = "coin clock heart giant key egg monster soldier trap boulder lever plate torch"
_CHOICES_1: Final = {
    "opens": "auto key always cleared",
    "color": "gold red green blue",
    "mind": "wander chase cunning guard",
    "facing": "up down left right",
    "hides": f"exit secret_exit {_DROPS_1}",
    "drops": f"none {_DROPS_1}",
}


def format_needed(pack: Pack, levels: Iterable[Level]) -> int:
    has_face = pack.release or pack.description or pack.cover or pack.hero or pack.map or pack.pictures
    has_links = any(entry.formerly or entry.unlocks for entry in pack.all_levels)
    has_scene = any(ending and ending.scene for ending in (pack.ending, pack.secret_ending))
    return 2 if has_face or has_scene or has_links or any(any(novelties(level)) for level in levels) else 1


def novelties(level: Level) -> Iterator[str]:
    """The classes, properties and values in a level that format 1 did not know."""
    yield from (name for name in level.terrain_counts() if name not in _CLASSES_1)
    if is_path(level.settings.music):
        yield "music"
    yield from _new_settings(MAP_PROPERTIES, asdict(level.settings), _MAP_1)
    for thing in {(thing.kind, id(thing.props)): thing for thing in level.things}.values():
        if thing.kind in _CLASSES_1:
            yield from _new_settings(KINDS[thing.kind].properties, thing.props, _CLASSES_1[thing.kind])
        else:
            yield thing.kind


def _new_settings(declarations: Iterable[Property], values: Mapping[str, Any], known: str) -> Iterator[str]:
    for declared in declarations:
        default = default_of(declared)
        value = values.get(declared.name, default)
        if value == default:
            continue
        if declared.name not in known.split():
            yield declared.name
        elif declared.type in ("choice", "drops"):
            words = [value] if declared.type == "choice" else [word for word, _ in value]
            yield from (word for word in words if word not in _CHOICES_1.get(declared.name, "").split())
