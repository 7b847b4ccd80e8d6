"""Turns a property as a designer typed it into the value that the rules use."""

import math
import re
from functools import cache
from typing import Any

from game.errors import printable
from game.rules.declaration import Property, squash
from game.rules.geometry import TICKS_PER_SECOND, UNIT
from game.rules.links import Link, Route

_FLAGS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}
_SWATCHES = {"gold": (255, 205, 0), "red": (255, 0, 0), "green": (0, 200, 0), "blue": (0, 60, 255)}
_MOST_DROPS = 10_000


class WrongValueError(ValueError):
    """Its text says what the property takes."""


@cache
def default_of(declared: Property) -> Any:
    """As the rules read it."""
    return coerce(declared, None)


def coerce(declared: Property, raw: object) -> Any:
    if raw is None or (isinstance(raw, str) and not raw.strip()):
        if declared.default is None:
            return None
        raw = declared.default
    match declared.type:
        case "flag":
            return _flag(raw)
        case "whole":
            return _whole(declared, raw)
        case "seconds":
            return round(_number(declared, raw, "a number of seconds") * TICKS_PER_SECOND)
        case "speed":
            return round(_number(declared, raw, "a number of cells a second") * UNIT / TICKS_PER_SECOND)
        case "text":
            return _text(raw)
        case "label":
            return squash(_colour_name(raw))
        case "choice":
            return _choice(declared, raw)
        case "choices":
            return _choices(declared, _text(raw))
        case "amount":
            return _amount(declared, raw)
        case "drops":
            return _drops(declared, _text(raw))
        case "object" | "route":
            return _reference(declared, raw)


def _flag(raw: object) -> bool:
    word = str(raw).strip().lower().removesuffix(".0")
    if word not in _FLAGS:
        raise WrongValueError("true or false")
    return _FLAGS[word]


def _number(declared: Property, raw: object, what: str) -> float:
    try:
        number = float(re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", str(raw).strip()))
    except ValueError:
        number = math.nan
    if not number >= declared.lowest and declared.highest == Property.highest and declared.lowest >= 0:
        raise WrongValueError(f"{what}, {declared.lowest:.10g} or more")
    if not declared.lowest <= number <= declared.highest:
        raise WrongValueError(f"{what} from {declared.lowest:.10g} to {declared.highest:.10g}")
    return number


def _whole(declared: Property, raw: object) -> int:
    number = _number(declared, raw, "a whole number")
    if number != int(number):
        raise WrongValueError("a whole number")
    return int(number)


def _text(raw: object) -> str:
    if not isinstance(raw, str | int | float):
        raise WrongValueError("text")
    return printable(str(raw).replace("\r\n", "\n")).strip()


def _colour_name(raw: object) -> str:
    """Text as it is, but for a value from Tiled's colour picker, which becomes the nearest named colour."""
    text = _text(raw)
    if not re.fullmatch(r"#([0-9a-fA-F]{2})?[0-9a-fA-F]{6}", text):
        return text
    picked = bytes.fromhex(text[-6:])
    return min(_SWATCHES, key=lambda name: math.dist(picked, _SWATCHES[name]))


def _choice(declared: Property, raw: object) -> str:
    word = squash(_colour_name(raw))
    for choice in declared.choices:
        if squash(choice) == word:
            return choice
    if word == "false" and "no" in declared.choices:
        return "no"
    if word in ("", "none", "nothing", "no") and declared.default == "":
        return ""
    raise WrongValueError("one of " + ", ".join(choice for choice in declared.choices if choice))


def _choices(declared: Property, text: str) -> tuple[str, ...]:
    words = set(re.split(r"[\s,;+&/|]+", text.casefold())) - {"", "and", "none", "nothing", "no"}
    # A designer may well write "monster" for "monsters", or "bolts" for "bolt".
    chosen = {word.removesuffix("s") for word in words}
    if not chosen <= {choice.removesuffix("s") for choice in declared.choices}:
        raise WrongValueError(f"any of {', '.join(declared.choices)}, with commas between")
    return tuple(choice for choice in declared.choices if choice.removesuffix("s") in chosen)


def _amount(declared: Property, raw: object) -> int | str:
    try:
        return squash(raw) if isinstance(raw, str) and squash(raw) in declared.choices else _whole(declared, raw)
    except WrongValueError:
        raise WrongValueError(f"{', '.join(declared.choices)} or a whole number, {declared.lowest} or more") from None


def _drops(declared: Property, text: str) -> tuple[tuple[str, int], ...]:
    known = {squash(name): name for name in declared.choices} | {"nothing": "none"}
    drops = []
    for part in filter(str.strip, re.split(r"[,;\n]", text)):
        found = re.fullmatch(r"([^:=]+)(?:[:=]\s*([0-9]{1,5}))?", part.strip())
        if not found or squash(found[1]) not in known:
            raise WrongValueError(f'a list such as "coin:14, none:4", of {", ".join(declared.choices)}')
        drops.append((known[squash(found[1])], int(found[2] or 1)))
    if sum(share for _, share in drops) > _MOST_DROPS:
        raise WrongValueError(f"shares that add up to at most {_MOST_DROPS}")
    return tuple(drop for drop in drops if drop[1])


def _reference(declared: Property, raw: object) -> Link | Route | None:
    if raw is None or raw in (0, "0"):  # Tiled saves an unset object property as 0.
        return None
    if declared.type == "route":
        if isinstance(raw, Route) and raw.cells:
            return raw
        raise WrongValueError("an object property that points at a polyline or polygon")
    if isinstance(raw, Link):
        return Link(raw.x, raw.y, squash(raw.kind))
    raise WrongValueError("an object property that points at another object")
