"""Errors that collect the file and the place on their way out of the reader."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import MazewickError, printable

SAVE_AGAIN = "Mend it there, or save the file again from Tiled."


class MapError(MazewickError):
    """A map, or a file that it names, cannot be read."""

    files: tuple[Path, ...] = ()  # Those that the map had named by then, missing ones too.


class MissingFileError(MapError):
    """A file is not there."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Puts `place` in front of any error that is raised inside."""
    try:
        yield
    except MapError as error:
        raise type(error)(f"{printable(str(place))}: {error}") from None


def shortened(error: object, folder: Path) -> str:
    """With paths as the designer wrote them, and not in a folder that a zip was unpacked to."""
    return str(error).replace(f"{os.path.abspath(folder)}{os.sep}", "")


class Allowance:
    """Counts something against its limit."""

    def __init__(self, limit: int, what: str) -> None:
        self._limit = limit
        self._what = what
        self._spent = 0

    def spend(self, amount: int = 1) -> None:
        self._spent += amount
        if self._spent > self._limit:
            raise MapError(f"the map is past the limit of {self._limit:,} {self._what}. Make it smaller, or split it.")
