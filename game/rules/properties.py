"""Reads the properties that a designer gave, and says which are wrong or will do nothing."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import Any

from game.errors import quoted
from game.rules.catalogue import KINDS, MAP_PROPERTIES
from game.rules.declaration import FILLS, Property, by_squashed_name, squash
from game.rules.level import Problem
from game.rules.links import Link, Route
from game.rules.values import WrongValueError, coerce

# The first two choose among a designer's own tiles, and a class that lacks `fills` always does so.
_NEVER_IN_VAIN = ("state", "facing", FILLS.name)
_MOST_PATTERNS = 100
_MOST_READERS = 4


def read_properties(
    declarations: Sequence[Property],
    raw: Mapping[str, object],
    owner: str,
    cell: tuple[int, int] | None,
    found: list[Problem],
    others: str = "",
) -> dict[str, Any]:
    """`cell` is None for the map itself. `others` is the map's `other_properties`."""
    known = by_squashed_name(declarations)
    x, y = cell or (None, None)
    values, unread = {}, []
    for name, value in raw.items():
        declared = known.get(squash(name))
        if declared is None:
            unread.append(name)
            continue
        try:
            values[declared.name] = coerce(declared, value)
        except WrongValueError as wanted:
            given = "an object" if isinstance(value, Link | Route) else quoted(value)
            message = f"The property {declared.name} of {owner} is {given}. Make it {wanted}."
            found.append(Problem("error", message, x, y))
    for name in unread:
        if not _is_someone_elses(name, values.get("other_properties", others)):
            words = _why_unread(name, declarations, cell is None)
            found += [Problem("warning", f"The property {quoted(name)} of {owner} {words}", x, y)] if words else []
    return values


def nearest_name(typed: str, names: Iterable[str]) -> str | None:
    """Only one that is near enough to be a slip."""
    by_squashed = {squash(name): name for name in names}
    near = get_close_matches(squash(typed)[:100], by_squashed, n=1, cutoff=0.75)
    return by_squashed[near[0]] if near else None


def _is_someone_elses(name: str, others: str) -> bool:
    patterns = [squash(pattern)[:100] for pattern in re.split(r"[,;\n]", others)[:_MOST_PATTERNS]]
    is_listed = any(fnmatchcase(squash(name)[:100], pattern) for pattern in patterns if pattern)
    return is_listed or name.startswith("_") or squash(name) in _NEVER_IN_VAIN


def _why_unread(name: str, declarations: Sequence[Property], is_the_maps: bool) -> str:
    readers = [kind.name for kind in KINDS.values() if squash(name) in by_squashed_name(kind.properties)]
    if not readers and (near := nearest_name(name, (declared.name for declared in declarations))):
        return f'is unknown. Did you mean "{near}"?'
    if is_the_maps:  # Tiled's own tools, and most others, keep their data here.
        return ""
    if not readers and squash(name) in by_squashed_name(MAP_PROPERTIES):
        return "does nothing there. Move it to the map's own properties."
    others = f" and {len(readers) - _MOST_READERS} more" if len(readers) > _MOST_READERS else ""
    elsewhere = f": it is for {', '.join(readers[:_MOST_READERS])}{others}" if readers else ""
    return f"does nothing{elsewhere}. Remove it, or to keep it quietly, list it in the map's other_properties."
