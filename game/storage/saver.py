"""Saves for a thread that must never wait: what cannot be written at once is tried again in the background."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING

from game.storage.online.tasks import unforeseen

if TYPE_CHECKING:
    from game.storage.profile import Profile

RETRY_SECONDS = 3.0

_this_thread = threading.local()


class Saver:
    """Until it is closed, the thread that made it waits for no lock on any player's save."""

    def __init__(self) -> None:
        self._behind: set[Profile] = set()
        self._guard = threading.Lock()
        self._closed = threading.Event()
        _this_thread.saver = self

    @staticmethod
    def of_this_thread() -> Saver | None:
        return getattr(_this_thread, "saver", None)

    def keep_trying(self, profile: Profile) -> None:
        """Goes on even once another player is picked."""
        with self._guard:
            if profile not in self._behind:
                self._behind.add(profile)
                threading.Thread(target=self._retry, args=(profile,), daemon=True).start()

    def unsaved_wins(self) -> int:
        """Tries once more, without waiting, and counts the wins that quitting now would lose."""
        behind = self._players_behind()
        for profile in behind:
            profile.catch_up()
        return sum(profile.unsaved_wins for profile in behind)

    def close(self) -> None:
        """The window is gone, so this last try may wait for a lock."""
        if self.of_this_thread() is self:
            _this_thread.saver = None
        behind = self._players_behind()
        self._closed.set()
        for profile in behind:
            profile.catch_up()

    def _players_behind(self) -> list[Profile]:
        with self._guard:
            return list(self._behind)

    def _retry(self, profile: Profile) -> None:
        try:
            while not self._closed.is_set():
                profile.catch_up()
                with self._guard:
                    if not profile.is_behind:
                        self._behind.discard(profile)
                        return
                self._closed.wait(RETRY_SECONDS)
        except Exception as error:  # It stays listed, so quitting tries again and asks.
            profile.notify(f"Saving failed: {unforeseen(error)}")
