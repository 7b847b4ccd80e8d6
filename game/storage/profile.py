"""One player's progress, in memory and written through to disk. A failing disk gives a notice, never an error."""

import contextlib
import hashlib
import platform
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.files import reason
from game.rules.progress import (
    PackOutline,
    Progress,
    Win,
    merge,
    record_win,
    secret_rewards,
    story_list,
    with_choice,
)
from game.storage.documents import NewerVersionError
from game.storage.names import tidy_name
from game.storage.replays import keep_replay
from game.storage.saves import SAVE_VERSION, Save, SaveFile, Stored, locked


@dataclass(frozen=True)
class WinReport:
    """What a win changed, for the victory screen."""

    first_win: bool
    new_best_time: bool
    new_medals: frozenset[str]
    bonus: str | None  # The bonus level behind the secret exit, if this run took one.
    bonus_is_new: bool
    replay_file: Path | None  # None if the disk refused it.


class Profile:
    """Safe to share between threads; `progress` is an immutable value that is replaced whole."""

    def __init__(self, path: Path, name: str) -> None:
        self.file = SaveFile(path)
        self.id = path.stem
        self.name = name
        self.progress = Progress()
        self.saved = True  # False while memory holds something that the disk does not.
        self.deleted = False  # A sync that is still under way must not bring the save back.
        self.home = path.parent.parent
        self.account_file = self.home / "accounts" / f"{self.id}.json"
        self.device = hashlib.sha256(ascii((platform.node(), self.home)).encode()).hexdigest()[:8]
        self._guard = threading.RLock()
        self._notices: list[str] = []

    def refresh(self) -> Progress:
        """Takes in what other windows have saved, and mends a damaged save. A new profile is not written."""
        with self._guard:
            try:
                stored = self._take_in()
            except (OSError, NewerVersionError) as error:
                self._report(error)
            else:
                if stored.damaged or (stored.save and not self.file.path.exists()):
                    self.update(lambda progress: progress)
            return self.progress

    def update(self, change: Callable[[Progress], Progress], *, name: str | None = None) -> Progress:
        """Applies `change` to all that is known, on disk or here, and returns once the result is on disk."""
        with self._guard, contextlib.ExitStack() as held:
            stored = None
            try:
                held.enter_context(locked(self.file.lock))
                stored = self._take_in()
            except (OSError, NewerVersionError) as error:
                self._report(error)
            self.progress = merge(self.progress, change(self.progress))
            self.name = name or self.name
            self.saved = stored is not None and not self.deleted and self._write(stored)
            return self.progress

    def choose(self, key: str, *values: str) -> None:
        """Remembers a pick, which `progress.chosen(key)` gives back."""
        if self.progress.chosen(key) != values:
            self.update(lambda progress: with_choice(progress, key, values, self.device))

    def record_win(self, pack: PackOutline, win: Win) -> WinReport:
        """Saves the win, and its replay as a file."""
        with self._guard:
            before = self.refresh()
            after = self.update(lambda progress: record_win(progress, pack, win))
        try:
            replay_file = keep_replay(self.home / "replays" / self.id, win)
        except OSError as error:
            replay_file = None
            if self.saved:
                self.notify(f"The replay could not be written: {reason(error)}.")
        old, new = before.level(pack.id, win.level_id), after.level(pack.id, win.level_id)
        old_best, new_best = old.best_runs.get(win.fingerprint), new.best_runs.get(win.fingerprint)
        bonus = secret_rewards(after, pack).get(win.level_id) if win.secret else None
        return WinReport(
            first_win=not old.completed,
            new_best_time=new_best is not None and (old_best is None or new_best.ticks < old_best.ticks),
            new_medals=new.medals - old.medals,
            bonus=bonus,
            bonus_is_new=bonus is not None and all(entry.id != bonus for entry in story_list(before, pack)),
            replay_file=replay_file,
        )

    def notify(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        """What the player should be told, once. It never waits, so a window may ask every frame."""
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def _take_in(self) -> Stored:
        stored = self.file.read()
        if stored.save:
            self.name = tidy_name(stored.save.name) or self.name
            self.progress = merge(self.progress, stored.save.progress)
        return stored

    def _write(self, stored: Stored) -> bool:
        save = Save(SAVE_VERSION, self.name, self.progress)
        if stored.whole and stored.save == save:
            return True

        def on_set_aside(path: Path, aside: Path) -> None:
            if path == self.file.path:
                outcome = "was restored from its backup" if stored.save else "has no backup that can be read"
                self.notify(f"{self.name}'s save was damaged and {outcome}. The damaged file is kept as {aside}.")
            elif self.file.path not in stored.damaged:
                self.notify(f"The backup of {self.name}'s save was damaged. The damaged file is kept as {aside}.")

        try:
            self.file.write(save, stored.damaged, on_set_aside)
        except OSError as error:
            self._report(error)
            return False
        return True

    def _report(self, error: OSError | NewerVersionError) -> None:
        if isinstance(error, NewerVersionError):
            self.notify(
                f"{self.file.path} is from a newer version of Mazewick and is left untouched. "
                "Progress is not being saved: update the game, or pick another player."
            )
        else:
            self.notify(f"Progress cannot be saved in {self.file.path.parent}: {reason(error)}. You can play on.")
