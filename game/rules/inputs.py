"""The text form of inputs: one line a stretch, a number of ticks and then the buttons held."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby, repeat
from typing import Any, Final

from game.errors import MazewickError, quoted
from game.rules.buttons import Buttons
from game.rules.geometry import TICKS_PER_SECOND

MOST_HOURS: Final = 6
MOST_TICKS: Final = MOST_HOURS * 3600 * TICKS_PER_SECOND
_PLAIN_BUTTONS: Final = ("up", "down", "left", "right", "bomb", "cloak")
_TICKS: Final = re.compile(r"^[^\S\n]*+0*+([0-9]{0,12}).*", re.MULTILINE)  # It matches each line once.

Inputs = tuple[tuple[int, Buttons], ...]


def stretches(ticks: Iterable[Buttons]) -> Inputs:
    return tuple((sum(1 for _ in same), buttons) for buttons, same in groupby(ticks))


def each_tick(inputs: Inputs) -> Iterator[Buttons]:
    for ticks, buttons in inputs:
        yield from repeat(buttons, ticks)


def format_inputs(inputs: Inputs) -> str:
    lines = []
    for ticks, buttons in inputs:
        words = [name for name in _PLAIN_BUTTONS if getattr(buttons, name)]
        words += [] if buttons.fire is None else [f"fire={buttons.fire}"]
        lines.append(" ".join([str(ticks), *words]) + "\n")
    return "".join(lines)


def parse_inputs(text: str, source: str = "inputs") -> Inputs:
    """`source` names the text in errors."""
    lines = split_lines(text)
    _check_length(lines, source)
    inputs = []
    known: dict[str, tuple[int, Buttons]] = {}  # Long inputs repeat a few lines.
    for number, line in enumerate(lines, 1):
        if line not in known:
            known[line] = _stretch(line, f"{source}, line {number}")
        if known[line][0]:
            inputs.append(known[line])
    return tuple(inputs)


def _check_length(lines: list[str], source: str) -> None:
    """Looks only at the numbers, so that a million lines are refused before their buttons are read."""
    totals = accumulate(int(digits or 0) for digits in _TICKS.findall("\n".join(lines)))
    if number := next((number for number, total in enumerate(totals, 1) if total > MOST_TICKS), 0):
        raise MazewickError(
            f"{source}, line {number}: inputs may last {MOST_HOURS} hours ({MOST_TICKS} ticks). Shorten them."
        )


def _stretch(line: str, place: str) -> tuple[int, Buttons]:
    ticks, *words = re.sub(r" ?= ?", "=", " ".join(line.partition("#")[0].lower().split())).split() or ["0"]
    if not re.fullmatch(r"[0-9]+", ticks):
        raise MazewickError(f'{place}: {quoted(ticks)} is no number of ticks. Write a line such as "24 right".')
    return int(ticks.lstrip("0") or 0), _buttons(words, place)


def split_lines(text: str) -> list[str]:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _buttons(words: list[str], place: str) -> Buttons:
    held: dict[str, Any] = {}
    for word in words:
        name, _, angle = word.partition("=")
        if word in _PLAIN_BUTTONS:
            held[word] = True
        elif name == "fire":
            held[name] = _degrees(angle, place)
        else:
            choices = ", ".join(_PLAIN_BUTTONS)
            raise MazewickError(f"{place}: {quoted(word)} is no button. Use {choices} or fire=DEGREES.")
    return Buttons(**held)


def _degrees(text: str, place: str) -> int:
    try:
        degrees = float(text)
    except ValueError:
        degrees = math.nan
    if not math.isfinite(degrees):
        raise MazewickError(f"{place}: fire needs an angle in degrees, such as fire=90 for up.")
    return round(degrees) % 360
