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
    level_record,
    merge,
    record_win,
    secret_rewards,
    settle,
    story_list,
    with_choice,
)
from game.storage.documents import NewerVersionError
from game.storage.names import tidy_name
from game.storage.replays import keep_replay
from game.storage.saver import Saver
from game.storage.saves import SAVE_VERSION, BusyError, Save, SaveFile, Stored, locked


@dataclass(frozen=True)
class WinReport:
    """What a win changed, for the victory screen."""

    first_win: bool  # By this class of exit.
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
        self._guard = threading.RLock()  # Never held over a wait for the disk or its lock.
        self._new_name: str | None = None  # Until it is on disk.
        self._unsaved_wins: set[Win] = set()
        self._unwritten_replays: frozenset[Win] = frozenset()
        self._troubles: set[str] = set()
        self._notices: list[str] = []

    @property
    def unsaved_wins(self) -> int:
        """How many wins are missing from the save on disk, or from the folder of replays."""
        with self._guard:
            return 0 if self.deleted else len(self._unsaved_wins | self._unwritten_replays)

    @property
    def is_behind(self) -> bool:
        return not self.deleted and (not self.saved or bool(self._unwritten_replays))

    def refresh(self) -> Progress:
        """Takes in what other windows have saved, and mends a damaged save. A new profile is not written."""
        stored = self._take_in()
        if stored and (stored.damaged or (stored.save and not self.file.path.exists())):
            self.update(lambda progress: progress)
        return self.progress

    def update(self, change: Callable[[Progress], Progress], *, name: str | None = None) -> Progress:
        """Applies `change` to all that is known, on disk or here, and writes the result.

        On a thread that has a `Saver`, a write that cannot be made at once is left to that.
        """
        saver = Saver.of_this_thread()
        with contextlib.ExitStack() as held:
            may_write = self._lock(held, is_retried=saver is not None)
            stored = self._take_in()
            with self._guard:
                self.progress = merge(self.progress, change(self.progress))
                if name:
                    self.name = self._new_name = name
                self.saved = False
                save, wins = Save(SAVE_VERSION, self.name, self.progress), set(self._unsaved_wins)
            if may_write and stored and not self.deleted and self._write(save, stored):
                with self._guard:
                    self.saved = (self.name, self.progress) == (save.name, save.progress)
                    self._unsaved_wins -= wins
                    self._new_name = None if self.name == save.name else self._new_name
                self._tell_of_recovery()
        if saver and self.is_behind:
            saver.keep_trying(self)
        return save.progress

    def catch_up(self) -> None:
        """Writes what earlier tries could not."""
        if not (self.saved or self.deleted):
            self.update(lambda progress: progress)
        for win in () if self.deleted else self._unwritten_replays:
            self._keep_replay(win)

    def choose(self, key: str, *values: str) -> None:
        """Remembers a pick, which `progress.chosen(key)` gives back."""
        if self.progress.chosen(key) != values:
            self.update(lambda progress: with_choice(progress, key, values, self.device))

    def settle(self, pack: PackOutline) -> Progress:
        """Notes what the pack, as it is today, gives this player. Call it before showing or playing its levels."""
        if settle(progress := self.refresh(), pack) != progress:
            self.update(lambda progress: settle(progress, pack))
        return self.progress

    def record_win(self, pack: PackOutline, win: Win) -> WinReport:
        """Saves the win, and its replay as a file."""

        def with_win(progress: Progress) -> Progress:
            self._unsaved_wins.add(win)
            return record_win(progress, pack, win)

        before = self.refresh()
        after = self.update(with_win)
        old, new = (level_record(progress, pack, win.level_id) for progress in (before, after))
        old_best, new_best = (record.best_run(win.fingerprint, win.exit) for record in (old, new))
        bonus = secret_rewards(after, pack).get(win.level_id) if win.secret else None
        return WinReport(
            first_win=win.exit not in old.exits,
            new_best_time=new_best is not None and (old_best is None or new_best.ticks < old_best.ticks),
            new_medals=new.medals - old.medals,
            bonus=bonus,
            bonus_is_new=bonus is not None and all(entry.id != bonus for entry in story_list(before, pack)),
            replay_file=self._keep_replay(win),
        )

    def notify(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        """What the player should be told, once. It never waits, so a window may ask every frame."""
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def _keep_replay(self, win: Win) -> Path | None:
        try:
            path = keep_replay(self.home / "replays" / self.id, win)
        except OSError as error:
            path = None
            if self.saved and win not in self._unwritten_replays:
                self.notify(f"The replay could not be written: {reason(error)}.")
        with self._guard:
            self._unwritten_replays = self._unwritten_replays - {win} if path else self._unwritten_replays | {win}
        if not path and (saver := Saver.of_this_thread()):
            saver.keep_trying(self)
        return path

    def _lock(self, held: contextlib.ExitStack, is_retried: bool) -> bool:
        try:
            held.enter_context(locked(self.file.lock))
        except OSError as error:
            if not (is_retried and isinstance(error, BusyError)):
                self._report(error)
            return False
        return True

    def _take_in(self) -> Stored | None:
        try:
            stored = self.file.read()
        except (OSError, NewerVersionError) as error:
            self._report(error)
            return None
        if stored.save:
            with self._guard:
                self.name = self._new_name or tidy_name(stored.save.name) or self.name
                self.progress = merge(self.progress, stored.save.progress)
        return stored

    def _write(self, save: Save, stored: Stored) -> bool:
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
        """Once for each spell of trouble, however often the write is tried."""
        if isinstance(error, NewerVersionError):
            trouble = (
                f"{self.file.path} is from a newer version of Mazewick and is left untouched. "
                "Progress is not being saved: update the game, or pick another player."
            )
        else:
            trouble = f"Progress cannot be saved in {self.file.path.parent}: {reason(error)}. You can play on."
        if trouble not in self._troubles:
            self._troubles.add(trouble)
            self.notify(trouble)

    def _tell_of_recovery(self) -> None:
        if self._troubles:
            self._troubles.clear()
            self.notify("Progress is being saved again, and nothing was lost.")
