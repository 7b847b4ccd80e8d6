"""Files that survive a crash: a reader sees the old content or the new, never a part."""

import contextlib
import itertools
import os
import secrets
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_RETRIES = 10 if os.name == "nt" else 0
_NAME_IN_DRAFT = 40  # Characters, so that a name near the longest allowed still has a draft.


def write_atomically(path: Path, content: bytes, *, private: bool = False) -> None:
    """Returns once the content is on disk. Raises OSError, leaving the old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:_NAME_IN_DRAFT]}.{secrets.token_hex(4)}.tmp")
    mode = 0o600 if private else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: os.replace(draft, path))
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def remove_drafts(path: Path) -> None:
    """Clears what killed writers of `path` left behind. The caller holds the lock that all its writers take."""
    for draft in path.parent.glob(f".{path.name[:_NAME_IN_DRAFT]}.*.tmp"):
        with contextlib.suppress(OSError):
            draft.unlink()


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """`stem.suffix`, or else the first free one of `stem-2.suffix`, `stem-3.suffix` and so on."""
    names = itertools.chain([f"{stem}{suffix}"], (f"{stem}-{number}{suffix}" for number in itertools.count(2)))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


def reason(error: OSError) -> str:
    """The system's words for what went wrong, without the number and the path."""
    return (error.strerror or str(error)).rstrip(".").lower()


def explain(error: OSError) -> str:
    """A whole message, for an error that no caller could put better."""
    return f"{error.filename or 'A file'}: {reason(error)}. Check the path and its permissions."


def patiently(use_file: Callable[[], T]) -> T:
    """Windows refuses to replace a file that is open, and to open one that is being replaced. Both last moments."""
    for _ in range(_RETRIES):
        with contextlib.suppress(PermissionError):
            return use_file()
        time.sleep(0.02)
    return use_file()


def _sync_folder(folder: Path) -> None:
    # Makes the rename itself durable. Windows and some network disks cannot open or sync a folder.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
