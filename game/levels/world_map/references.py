"""The level ids that a world map's properties hold, and what is said when one is wrong."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import NamedTuple

from game.errors import quoted
from game.levels.tiled.layers import FoundLayer
from game.levels.tiled.objects import FoundObject
from game.levels.tiled.properties import Properties, lookup
from game.levels.tiled.survey import place
from game.levels.world_map.classes import AFTER, SECRET_OF
from game.levels.world_map.model import Mark, Marks
from game.rules.declaration import Property
from game.rules.level import Problem

_MOST_PROBLEMS = 100


class Subject(NamedTuple):
    name: str
    cell: tuple[int, int] | None = None


def warning(subject: Subject, rest: str) -> Problem:
    """The problem has no cell of its own, since it is reported along with a level's."""
    where = " at {},{}".format(*subject.cell) if subject.cell else ""
    return Problem("warning", f"The {subject.name}{where} {rest}")


class References:
    def __init__(self, ids: Mapping[str, str]) -> None:
        self._ids = ids
        self.problems: list[Problem] = []

    @staticmethod
    def layer(name: str, tile: int = 0) -> Subject:
        return Subject(f"{f'tile {tile} on ' if tile else ''}layer {quoted(name)}")

    @staticmethod
    def item(item: FoundObject, layer: FoundLayer, cell_size: tuple[int, int], name: str = "object") -> Subject:
        return Subject(name, place(layer, item, cell_size).footprint().cell)

    def warn(self, subject: Subject, rest: str) -> None:
        if len(self.problems) < _MOST_PROBLEMS:
            self.problems.append(warning(subject, rest))

    def level(self, properties: Properties, declared: Property, subject: Subject) -> str:
        """Empty if it is unset. An id that no level has is kept, so that whatever needs it stays hidden."""
        value = lookup(properties, declared.name)
        written = "" if value is None else str(value)
        if not written.strip():
            return ""
        if found := self._ids.get(written) or self._ids.get(written.strip()):
            return found
        near = get_close_matches(written[:100], list(self._ids)[:1000], n=1) if len(self.problems) < 20 else []
        mend = f"Did you mean {quoted(self._ids[near[0]])}?" if near else "Give it an id from the pack's index."
        self.warn(subject, f"never shows: its {declared.name} is {quoted(written)}, and no level has that id. {mend}")
        return written

    def needs(self, properties: Properties, subject: Subject) -> Marks:
        after, secret_of = (self.level(properties, declared, subject) for declared in (AFTER, SECRET_OF))
        return frozenset(mark for mark in (Mark("won", after), Mark("secret", secret_of)) if mark.level)
