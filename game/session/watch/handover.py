"""Lets a second `play --watch` ask the open game to show its level, so that F5 in Tiled never piles up windows.

The open game holds a lock, which the system frees however it ends, and looks for a request beside it.
"""

import contextlib
import hashlib
import os
import time
from pathlib import Path

import filelock
import msgspec

from game.files import patiently, write_atomically
from game.folders import home
from game.levels import Dialect

_PATIENCE = 8.0  # seconds; the open game may itself be starting
_PAUSE = 0.05


class Wish(msgspec.Struct, frozen=True):
    """What to play."""

    path: bytes  # Absolute, as `os.fsencode` gives it.
    level: str | None = None
    seed: str | None = None  # As text, since it may have any number of digits.
    dialect: Dialect | None = None


class Handover:
    """There is one open game for each player and screen."""

    def __init__(self, player_id: str) -> None:
        whose = "\n".join((player_id, os.environ.get("DISPLAY", ""), os.environ.get("WAYLAND_DISPLAY", "")))
        stem = home() / "watch" / hashlib.sha256(os.fsencode(whose)).hexdigest()[:12]
        self._request: Path = stem.with_suffix(".request")
        self._lock = filelock.FileLock(stem.with_suffix(".lock"), timeout=0)

    def offer(self, wish: Wish, patience: float = _PATIENCE) -> bool:
        """True if an open game took it. If not, the caller opens a window, and listens for later wishes if it can."""
        with contextlib.suppress(OSError):  # With no data folder to write to, each gets its own window.
            if self._listen():
                return False
            write_atomically(self._request, msgspec.json.encode(wish))
            deadline = time.monotonic() + patience
            while time.monotonic() < deadline:
                time.sleep(_PAUSE)
                if not self._request.exists():
                    return True
                if self._listen():  # It was closed meanwhile.
                    return False
            self._request.unlink()
        return False

    def take(self) -> Wish | None:
        """Quick enough for every frame."""
        if self._lock.is_locked:
            with contextlib.suppress(OSError, msgspec.MsgspecError):
                wish = msgspec.json.decode(self._request.read_bytes(), type=Wish)
                patiently(self._request.unlink)
                return wish
        return None

    def close(self) -> None:
        self._lock.release()

    def _listen(self) -> bool:
        self._request.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except filelock.Timeout:
            return False
        self._request.unlink(missing_ok=True)
        return True
