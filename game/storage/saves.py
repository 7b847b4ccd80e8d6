"""One profile's save on disk, and its backup."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from game.files import remove_drafts, unused_path, write_atomically
from game.rules.progress import Progress, merge
from game.storage.documents import DamagedError, encode, read_json, versioned
from game.storage.migrations import from_first_save
from game.storage.saver import Saver

SAVE_VERSION = 2
LOCK_SECONDS = 5.0


@dataclass(frozen=True)
class Save:
    version: int
    name: str
    progress: Progress


def save_from(data: object) -> Save:
    """A save of any version so far, as one of today's. Raises DamagedError or NewerVersionError."""
    save = versioned(data, Save, SAVE_VERSION)
    return Save(SAVE_VERSION, save.name, from_first_save(save.progress)) if save.version == 1 else save


class BusyError(TimeoutError):
    """Somebody else holds the lock."""


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other threads and processes out. The system lets go of the lock if its holder is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path)
    try:
        lock.acquire(timeout=0 if Saver.of_this_thread() else LOCK_SECONDS, poll_interval=0.005)
    except Timeout as error:
        raise BusyError("another window is holding the save") from error
    try:
        yield
    finally:
        lock.release()


@dataclass(frozen=True)
class Stored:
    """What the save and its backup hold together."""

    save: Save | None
    damaged: tuple[Path, ...]
    whole: bool  # Both copies are there and alike.


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.backup = path.with_suffix(".bak")
        self.lock = path.with_suffix(".lock")

    def exists(self) -> bool:
        return self.path.exists() or self.backup.exists()

    def read(self) -> Stored:
        """Needs no lock, and changes nothing. Raises OSError, or NewerVersionError if either copy is newer."""
        copies: list[Save] = []
        damaged: list[Path] = []
        for path in (self.backup, self.path):
            try:
                copies.append(save_from(read_json(path)))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except DamagedError:
                damaged.append(path)
        if not copies:
            return Stored(None, tuple(damaged), whole=False)
        first, last = copies[0], copies[-1]
        save = Save(SAVE_VERSION, last.name, merge(first.progress, last.progress))
        return Stored(save, tuple(damaged), whole=len(copies) == 2 and first == last)

    def write(self, save: Save, damaged: tuple[Path, ...], on_set_aside: Callable[[Path, Path], None]) -> None:
        """The caller holds the lock. Both copies get every write, so the backup always holds the last win."""
        content = encode(save, indent=1)
        for path in (self.backup, self.path):
            if path in damaged:
                aside = unused_path(path.parent, path.name, ".damaged")
                path.rename(aside)
                on_set_aside(path, aside)
            remove_drafts(path)
            write_atomically(path, content)
