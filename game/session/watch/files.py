"""Tells when the content of any of some files has changed.

It looks at the files by name, between frames. The system's own notices would miss a network drive, a linked file and a
folder that is replaced or is not there yet, and the few files of a level cost a fraction of a millisecond.
"""

import os
import time
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.errors import MazewickError
from game.levels.tiled.files import read_bytes

_SETTLING = 0.004  # seconds; enough for a program that empties a file to fill it again
_LONGEST_REST = 0.25  # seconds
_MOST_EFFORT = 0.1  # the share of all time that looking may take
_COARSEST_CLOCK = 2.5  # seconds; on FAT, two saves this close together may bear the same time


class _Look(NamedTuple):
    status: tuple[int, ...]
    content: object
    since: float  # when that status was first seen


class FileWatch:
    def __init__(self) -> None:
        self._looks: dict[Path, _Look] = {}
        self._is_stirring = False
        self._next_look = 0.0

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(self._looks)

    def follow(self, paths: Iterable[Path], read_at: float | None = None) -> None:
        """Watches just these. `read_at` is when the caller began to read them, by `time.time`."""
        known, self._looks = self._looks, {}
        for path in paths:
            self._looks[path] = known.get(path) or _look(path)
            if path not in known and read_at is not None and _was_written_since(path, read_at):
                self._is_stirring = True

    def poll(self) -> bool:
        """True once after a change, as soon as the files are still again."""
        began, effort = time.monotonic(), time.thread_time()
        if began < self._next_look:
            return False
        if self._look_again():
            self._is_stirring = True
            time.sleep(_SETTLING)
            if self._look_again():
                return False
        elif not self._is_stirring:
            self._next_look = began + min(_LONGEST_REST, (time.thread_time() - effort) / _MOST_EFFORT)
            return False
        self._is_stirring = False
        return True

    def _look_again(self) -> bool:
        before, self._looks = self._looks, {path: _look(path, last) for path, last in self._looks.items()}
        return any(look.content != before[path].content for path, look in self._looks.items())


def _look(path: Path, last: _Look | None = None) -> _Look:
    now = time.monotonic()
    try:
        found = path.stat()
    except (OSError, ValueError):
        # A map finds its files whatever their letter case, so any new name nearby may be the missing one.
        return _Look((), _names_in(next(filter(os.path.isdir, path.parents), path)), now)
    status = found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
    if last is None or last.status != status:
        return _Look(status, _content(path), now)
    return last._replace(content=_content(path)) if now - last.since < _COARSEST_CLOCK else last


def _content(path: Path) -> object:
    try:
        return zlib.crc32(read_bytes(path))
    except MazewickError as error:
        return _names_in(path) or str(error)


def _names_in(folder: Path) -> frozenset[str]:
    try:
        return frozenset(name for name in os.listdir(folder) if not name.startswith("."))
    except (OSError, ValueError):
        return frozenset()


def _was_written_since(path: Path, moment: float) -> bool:
    try:
        found = path.stat()
        return any(moment <= written <= time.time() for written in (found.st_mtime, found.st_ctime))
    except (OSError, ValueError):
        return False
