"""Versioned JSON, checked against a type on the way in."""

import json
import stat
from pathlib import Path
from typing import TypeVar

import msgspec

from game.errors import MazewickError, printable
from game.files import patiently

T = TypeVar("T")

MAX_FILE_BYTES = 64 * 2**20


class DamagedError(MazewickError):
    """Not JSON, or JSON of the wrong shape."""


class NewerVersionError(MazewickError):
    """Written by a later Mazewick, so it may hold what this one would drop."""


def encode(value: object, *, indent: int | None = None) -> bytes:
    text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False, indent=indent)
    # A file name that is not valid Unicode can be part of a level id; this writes it as a JSON escape.
    return text.encode("utf-8", "backslashreplace")


def parse(content: bytes) -> object:
    """JSON in UTF-8, UTF-16 or UTF-32, with or without a BOM."""
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        raise DamagedError(f"it is not complete JSON (line {error.lineno}, column {error.colno})") from error
    except (ValueError, RecursionError) as error:
        raise DamagedError("it is not complete JSON") from error


def shaped(data: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise DamagedError(f"it has the wrong shape ({printable(str(error))[:200]})") from error


def versioned(data: object, kind: type[T], version: int) -> T:
    """The version is looked at first, since a later one may have any shape."""
    found = data.get("version") if isinstance(data, dict) else None
    if type(found) is not int or found < 1:
        raise DamagedError("it has no version number")
    if found > version:
        raise NewerVersionError("it is from a newer version of Mazewick")
    return shaped(data, kind)


def read_document(path: Path, kind: type[T], version: int) -> T:
    """Raises OSError, DamagedError or NewerVersionError."""
    return versioned(read_json(path), kind, version)


def read_json(path: Path) -> object:
    """Raises OSError or DamagedError."""
    # Opening a pipe would wait for ever.
    if not stat.S_ISREG(path.stat().st_mode):
        raise DamagedError("it is not a file")
    with patiently(lambda: path.open("rb")) as file:
        content = file.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise DamagedError(f"it is larger than {MAX_FILE_BYTES // 2**20} MB")
    return parse(content)
