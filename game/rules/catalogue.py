"""Every class and map property that a designer can use."""

from functools import cache
from typing import Any

from game.rules.declaration import Kind, Property, squash
from game.rules.hero import MOST_LIVES
from game.rules.things import (
    boulder,
    crate,
    crumble,
    exits,
    gate,
    locks,
    markers,
    monsters,
    pickups,
    portal,
    scatter,
    switches,
    terrain,
    trap,
)
from game.rules.values import coerce

_CLASSES = (
    *(markers.Start, terrain.Wall, terrain.FalseWall, terrain.Pit, terrain.Bush, exits.Exit, exits.SecretExit),
    *(locks.Key, locks.Door, trap.Trap, switches.Plate, switches.Lever, switches.Trigger, gate.Gate),
    *(monsters.Spawner, crumble.Crumble, boulder.Boulder, portal.Portal, markers.Sign, markers.Torch),
    *(pickups.Coin, pickups.Clock, pickups.Heart, pickups.Giant, pickups.Egg, crate.Crate),
    *(monsters.Monster, monsters.Soldier, scatter.Scatter),
)
KINDS: dict[str, Kind] = {kind.name: kind() for kind in _CLASSES}
_BY_SQUASHED_NAME = {squash(name): kind for name, kind in KINDS.items()}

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
    Property("music", "text", "", "`cellars`, `mines`, `garrison`, `tower` or `bonus`.", cosmetic=True),
    Property("dead_ends", "flag", False, "A puzzle: `check` accepts that one move can spoil it.", cosmetic=True),
)


@cache
def find_kind(raw_name: str) -> Kind | None:
    return _BY_SQUASHED_NAME.get(squash(raw_name))


@cache
def defaults_of(kind: str) -> dict[str, Any]:
    """Shared between things: copy it before changing it."""
    return {declared.name: coerce(declared, None) for declared in KINDS[kind].properties}
