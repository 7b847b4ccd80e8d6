"""The traits that the solver's model knows. With anything else on the board, it never says that a level is lost."""

from dataclasses import fields
from typing import Any

from game.rules import traits
from game.rules.board import Board
from game.rules.traits import Trait

# Each trait, with the fields that the model has taken into account. Any other field must have its default.
_KNOWN: dict[type[Trait], set[str]] = {
    traits.Barrier: {"bits"},
    traits.Breakable: {"by", "event"},
    traits.Carries: {"step", "reverses"},
    traits.Changes: {"link", "body"},
    traits.Collapses: {"delay"},
    traits.Covers: {"hides"},
    traits.Fleeting: set(),
    traits.Grants: {"event", "key", "score", "ticks", "lives", "giant_steps", "creature", "item", "power"},
    traits.Hurts: {"period", "phase", "hero", "actors"},
    traits.Listener: {"link", "color", "inverted", "needs"},
    traits.Lock: {"key"},
    traits.Moves: {"to", "by", "leaving", "arriving"},
    traits.OneWay: {"step"},
    traits.Pushable: {"slides"},
    traits.Releases: {"name", "body", "is_itself", "is_soldier", "count"},
    traits.Shoots: {"step", "period", "phase"},
    traits.Shutter: set(),
    traits.Slippery: set(),
    traits.Start: set(),
    traits.Switch: {"by", "color", "after", "watches", "at_health", "duration", "starts_on"},
    traits.Unless: {"item"},
    traits.WayOut: {"opens", "secret"},
}


def is_known(board: Board) -> bool:
    return all(_is_known(trait) for piece in board.pieces if not piece.kind.cosmetic for trait in piece.traits.values())


def _is_known(trait: Any) -> bool:
    known = _KNOWN.get(type(trait))
    return known is not None and all(f.name in known or getattr(trait, f.name) == f.default for f in fields(trait))
