"""The traits that the solver's model knows. With anything else on the board, it never says that a level is lost."""

from dataclasses import fields, is_dataclass
from functools import cache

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


def _is_known(trait: Trait) -> bool:
    return type(trait) in _KNOWN and all(getattr(trait, name) == usual for name, usual in _other_fields(type(trait)))


@cache
def _other_fields(trait: type[Trait]) -> list[tuple[str, object]]:
    declared = fields(trait) if is_dataclass(trait) else ()
    return [(field.name, field.default) for field in declared if field.name not in _KNOWN[trait]]
