"""The text form of inputs: one line a stretch, a number of ticks and then the buttons held."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import groupby, repeat
from typing import Any, Final

from game.errors import MazewickError, quoted
from game.rules.buttons import Buttons
from game.rules.geometry import TICKS_PER_SECOND

MOST_HOURS: Final = 6
MOST_TICKS: Final = MOST_HOURS * 3600 * TICKS_PER_SECOND
_PLAIN_BUTTONS: Final = ("up", "down", "left", "right", "bomb", "cloak")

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
    inputs = []
    total = 0
    for number, line in enumerate(split_lines(text), 1):
        words = re.sub(r" ?= ?", "=", " ".join(line.partition("#")[0].lower().split())).split()
        if not words:
            continue
        place = f"{source}, line {number}"
        if not re.fullmatch(r"[0-9]+", words[0]):
            raise MazewickError(f'{place}: {quoted(words[0])} is no number of ticks. Write a line such as "24 right".')
        ticks = int(words[0].lstrip("0")[:12] or 0)
        total += ticks
        if total > MOST_TICKS:
            raise MazewickError(f"{place}: inputs may last {MOST_HOURS} hours ({MOST_TICKS} ticks). Shorten them.")
        buttons = _buttons(words[1:], place)
        if ticks:
            inputs.append((ticks, buttons))
    return tuple(inputs)


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))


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
