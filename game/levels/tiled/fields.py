"""Typed access to the raw fields of a Tiled file, where XML has text for everything and JSON may have anything."""

import re
from typing import Any

from pytiled_parser.util import parse_color

from game.errors import quoted
from game.levels.limits import MAX_COORDINATE
from game.levels.picture import Rgba
from game.levels.tiled.faults import SAVE_AGAIN, MapError

Raw = dict[str, Any]

_COLOR = re.compile(r"#?([0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3})", re.I)
_FLAGS = {"1": True, "true": True, "0": False, "false": False}


def _wrong(raw: Raw, key: str, expected: str) -> MapError:
    value = raw.get(key)
    found = "missing" if value is None else "a list" if isinstance(value, list | dict) else quoted(value)
    return MapError(f"{key} is {found}, but must be {expected}. {SAVE_AGAIN}")


def number(raw: Raw, key: str, default: float | None = 0, limit: int = MAX_COORDINATE) -> float:
    """A `default` of None makes the field a required one."""
    value = raw.get(key)
    try:
        result = float(default if value is None or value == "" else value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        raise _wrong(raw, key, "a number") from None
    if not -limit <= result <= limit:
        raise _wrong(raw, key, f"a number within the limit of {limit:,}")
    return result


def whole(raw: Raw, key: str, default: int | None = 0, least: int | None = None, limit: int = MAX_COORDINATE) -> int:
    result = number(raw, key, default, limit)
    if not result.is_integer() or (least is not None and result < least):
        raise _wrong(raw, key, "a whole number" if least is None else f"a whole number, at least {least}")
    return int(result)


def gid(raw: Raw) -> int:
    return whole(raw, "gid", least=0, limit=0xFFFF_FFFF)


def flag(raw: Raw, key: str, default: bool = False) -> bool:
    if raw.get(key) is None:
        return default
    result = _FLAGS.get(str(raw[key]).strip().lower())
    if result is None:
        raise _wrong(raw, key, "true or false")
    return result


def text(raw: Raw, key: str, default: str = "") -> str:
    value = raw.get(key)
    if isinstance(value, list | dict):
        raise _wrong(raw, key, "text")
    return default if value is None else str(value)


def class_name(raw: Raw) -> str:
    """Tiled 1.9 writes `class` where every other version writes `type`."""
    return text(raw, "class").strip() or text(raw, "type").strip()


def color(raw: Raw, key: str) -> Rgba | None:
    value = text(raw, key).strip()
    if not value:
        return None
    match = _COLOR.fullmatch(value)
    if match is None:
        raise _wrong(raw, key, "a colour such as #ff8800")
    digits = match[1]
    red, green, blue, alpha = parse_color(digits if len(digits) > 3 else "".join(digit * 2 for digit in digits))
    return red, green, blue, alpha


def record(raw: Raw, key: str) -> Raw:
    value = raw.get(key)
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise _wrong(raw, key, "a set of named values")
    return value


def records(raw: Raw, key: str) -> list[Raw]:
    value = raw.get(key)
    if not value:
        return []
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise _wrong(raw, key, "a list of entries with named values")
    return value
