"""Orders the `release` texts that designers give their packs."""

import re

_NUMBERED = re.compile(r"\D*?(\d+(?:[.,_-]\d+)*)(.*)", re.DOTALL)
_EARLY = re.compile(r"[\s._(-]*(dev|alpha|a(?=\d)|beta|b(?=\d)|pre|rc)")
_STAGES = {"dev": 0, "alpha": 1, "a": 1, "beta": 2, "b": 2, "pre": 3, "rc": 4}
_FINAL = 5


def compare_releases(first: str, second: str) -> int | None:
    """-1 if `first` is the older, 0 if they are the same, 1 if it is the newer, and None if that cannot be told.

    1.10 is after 1.9, `v1.2.0` is 1.2, and `1.2-beta` is before it. No release at all is before any.
    """
    first, second = first.strip().casefold(), second.strip().casefold()
    if first == second or not first or not second:
        return bool(first) - bool(second)
    one, other = _order(first), _order(second)
    return None if one is None or other is None else (one > other) - (one < other)


def _order(release: str) -> tuple[list[int], int, list[str | int]] | None:
    found = _NUMBERED.fullmatch(release[:100])
    if found is None:
        return None
    numbers = [int(number) for number in re.findall(r"\d+", found[1])]
    while numbers and not numbers[-1]:
        numbers.pop()
    early = _EARLY.match(found[2])
    rest = re.split(r"(\d+)", found[2][early.end() if early else 0 :])
    tail: list[str | int] = [int(part) if place % 2 else part.strip(" ._-()") for place, part in enumerate(rest)]
    return numbers, _STAGES[early[1]] if early else _FINAL, tail
