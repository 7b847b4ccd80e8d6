"""The traits that the solver's model knows. With anything else on the board, it never says that a level is lost."""

from dataclasses import fields
from typing import Any

from game.rules import traits
from game.rules.board import Board
from game.rules.traits import Trait

# Each trait, with the fields that the model has taken into account. Any other field must have its default.
_KNOWN: dict[type[Trait], set[str]] = {
    traits.Start: set(),
    traits.Says: {"text"},
    traits.WayOut: {"opens", "secret"},
    traits.Barrier: {"bits"},
    traits.Lock: {"key"},
    traits.Breakable: {"by", "event"},
    traits.Covers: {"hides"},
    traits.Pushable: set(),
    traits.Moves: {"to", "by", "leaving", "arriving"},
    traits.OneWay: {"step"},
    traits.Switch: {"by", "color", "after", "watches", "at_health"},
    traits.Listener: {"link", "color", "inverted"},
    traits.Hurts: {"period", "phase"},
    traits.Grants: {"event", "key", "score", "ticks", "lives", "giant_steps", "creature"},
    traits.Shutter: set(),
    traits.Collapses: {"delay"},
    traits.Releases: {"name", "body", "is_itself", "is_soldier", "count"},
}


def is_known(board: Board) -> bool:
    return all(_is_known(trait) for piece in board.pieces for trait in piece.traits.values())


def _is_known(trait: Any) -> bool:
    known = _KNOWN.get(type(trait))
    return known is not None and all(f.name in known or getattr(trait, f.name) == f.default for f in fields(trait))
