"""The species and moves that the game ships, read from its data files and checked."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from game.errors import MazewickError
from game.files import reason
from game.folders import ASSETS
from game.rules.battle import Lesson, Move, Species, Stats
from game.rules.battle.species import About, Amount, Elements, Id, LearnLevel, Name
from game.storage.documents import read_document

T = TypeVar("T")

CREATURES = ASSETS / "creatures"
DATA_VERSION = 1


class _MovesFile(Struct, forbid_unknown_fields=True):
    version: int
    moves: tuple[Move, ...]


class _SpeciesEntry(Struct, forbid_unknown_fields=True):
    id: Id
    name: Name
    types: Elements
    about: About
    base: Stats
    base_experience: Amount
    moves: Annotated[dict[Id, LearnLevel], Meta(min_length=1)]


class _SpeciesFile(Struct, forbid_unknown_fields=True):
    version: int
    starters: Annotated[tuple[Id, ...], Meta(min_length=1)]
    species: tuple[_SpeciesEntry, ...]
    from_eggs: tuple[Id, ...] = ()


@dataclass(frozen=True)
class Bestiary:
    species: Mapping[str, Species]
    moves: Mapping[str, Move]
    starters: tuple[str, ...]
    from_eggs: tuple[str, ...] = ()  # These are never met in the wild.


def species_id(typed: str) -> str:
    """A name as people type it (`Mr. Mime`, `Flabébé`, `Nidoran♀`) in the form of an id."""
    plain = unicodedata.normalize("NFKD", typed.replace("♀", " f").replace("♂", " m")).casefold()
    kept = "".join(c for c in plain if unicodedata.category(c) not in ("Mn", "Cf") and c not in ".'’:")
    return re.sub(r"[\s_-]+", "-", kept.strip())


@cache
def bestiary(folder: Path = CREATURES) -> Bestiary:
    moves_path, species_path = folder / "moves.json", folder / "species.json"
    listed_moves, listed = _read(moves_path, _MovesFile).moves, _read(species_path, _SpeciesFile)
    _require_unique(moves_path, (move.id for move in listed_moves))
    _require_unique(species_path, (entry.id for entry in listed.species))
    moves = {move.id: move for move in listed_moves}
    species = {entry.id: _resolve(entry, moves, species_path) for entry in listed.species}
    for role, names in (("starter", listed.starters), ("hatchling", listed.from_eggs)):
        if name := next((name for name in names if name not in species), None):
            raise MazewickError(f"{species_path}: the {role} {name} is not a species. Add it, or name another.")
    return Bestiary(species, moves, listed.starters, listed.from_eggs)


def _read(path: Path, kind: type[T]) -> T:
    try:
        return read_document(path, kind, DATA_VERSION)
    except OSError as error:
        raise MazewickError(f"{path} could not be read: {reason(error)}. Install the game again.") from error
    except MazewickError as error:
        raise MazewickError(f"{path} cannot be used: {error}. Mend it, or install the game again.") from error


def _require_unique(path: Path, ids: Iterable[str]) -> None:
    for name, count in Counter(ids).items():
        if count > 1:
            raise MazewickError(f"{path}: {name} is listed {count} times. List it once.")


def _resolve(entry: _SpeciesEntry, moves: Mapping[str, Move], path: Path) -> Species:
    for move in entry.moves:
        if move not in moves:
            raise MazewickError(f"{path}: {entry.id} learns {move}, which is not in moves.json. Add it there.")
    _require_unique(path, (f"{element} (a type of {entry.id})" for element in entry.types))
    if min(entry.moves.values()) > 1:
        raise MazewickError(f"{path}: {entry.id} has no move at level 1. Give it one.")
    in_order = sorted(entry.moves.items(), key=lambda pair: (pair[1], pair[0]))
    lessons = tuple(Lesson(level, moves[move]) for move, level in in_order)
    return Species(entry.id, entry.name, entry.types, entry.base, entry.base_experience, lessons, entry.about)
