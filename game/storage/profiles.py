"""This computer's players: make, pick, rename and delete."""

import contextlib
import hashlib
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game import folders
from game.errors import MazewickError
from game.files import reason, unused_path, write_atomically
from game.storage.documents import NewerVersionError, encode, read_document
from game.storage.names import checked_name, name_key, tidy_name
from game.storage.profile import Profile
from game.storage.saves import Save, SaveFile, locked

DEFAULT_NAME = "Player"
DELETED_FOLDER = "deleted"
EXPORT_SUFFIX = ".mazewick"
_CURRENT_VERSION = 1
_ID = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True)
class _Current:
    version: int
    profile: str


def open_profile(name: str | None = None) -> Profile:
    """The player of that name, or the one last picked in the game. A new one reaches the disk with its first change."""
    return Profiles().open(name)


class Profiles:
    def __init__(self, home: Path | None = None) -> None:
        self.home = home or folders.home()
        self._folder = self.home / "profiles"
        self._current = self.home / "current-profile.json"

    def all(self) -> list[Profile]:
        """Every player, by name. Looking mends nothing: that waits until a player is opened and can be told."""
        try:
            ids = {path.stem for path in self._folder.iterdir() if path.suffix in (".json", ".bak")}
        except OSError:
            return []
        found = [self._peek(profile_id) for profile_id in ids if _ID.fullmatch(profile_id)]
        return sorted(found, key=lambda profile: (name_key(profile.name), profile.id))

    def find(self, name: str) -> Profile | None:
        return next((profile for profile in self.all() if name_key(profile.name) == name_key(name)), None)

    def open(self, name: str | None = None) -> Profile:
        if name is None:
            profile = self._last_picked()
        else:
            name = checked_name(name)
            profile = self.find(name) or Profile(self._path_for(name), name)
        profile.refresh()
        return profile

    def pick(self, profile: Profile) -> None:
        """Makes it the player that the game starts with."""
        profile.update(lambda progress: progress)
        try:
            write_atomically(self._current, encode(_Current(_CURRENT_VERSION, profile.id)))
        except OSError as error:
            profile.notify(f"The choice of player could not be saved: {reason(error)}.")

    def create(self, name: str) -> Profile:
        profile = self.open(self._unused_name(name))
        profile.update(lambda progress: progress)
        return profile

    def rename(self, profile: Profile, name: str) -> None:
        profile.update(lambda progress: progress, name=self._unused_name(name, but=profile))

    def delete(self, profile: Profile) -> Path:
        """Moves the save to the returned path, from which it can be imported again."""
        profile.update(lambda progress: progress)
        try:
            with locked(profile.file.lock):
                copy = unused_path(self.home / DELETED_FOLDER, profile.id, EXPORT_SUFFIX)
                write_atomically(copy, profile.file.path.read_bytes())
                profile.account_file.unlink(missing_ok=True)
                profile.file.backup.unlink(missing_ok=True)
                profile.file.path.unlink()
                profile.deleted = True
        except OSError as error:
            raise MazewickError(f"{profile.name} could not be deleted from {self._folder}: {reason(error)}.") from error
        return copy

    def _last_picked(self) -> Profile:
        with contextlib.suppress(OSError, MazewickError):
            picked = read_document(self._current, _Current, _CURRENT_VERSION).profile
            if _ID.fullmatch(picked) and SaveFile(self._path(picked)).exists():
                return self._peek(picked)
        return self.find(DEFAULT_NAME) or Profile(self._path(next(_ids_for(DEFAULT_NAME))), DEFAULT_NAME)

    def _peek(self, profile_id: str) -> Profile:
        nameless = DEFAULT_NAME if profile_id == next(_ids_for(DEFAULT_NAME)) else f"Unreadable {profile_id[:4]}"
        profile = Profile(self._path(profile_id), nameless)
        if save := self._readable(profile_id):
            profile.name, profile.progress = tidy_name(save.name) or nameless, save.progress
        return profile

    def _readable(self, profile_id: str) -> Save | None:
        try:
            return SaveFile(self._path(profile_id)).read().save
        except (OSError, NewerVersionError):
            return None

    def _path(self, profile_id: str) -> Path:
        return self._folder / f"{profile_id}.json"

    def _path_for(self, name: str) -> Path:
        """Passes over the files of renamed players, but not an unreadable one, which is most likely this player's."""
        return next(self._path(profile_id) for profile_id in _ids_for(name) if not self._readable(profile_id))

    def _unused_name(self, name: str, but: Profile | None = None) -> str:
        name = checked_name(name)
        holder = self.find(name)
        if holder and (but is None or holder.id != but.id):
            raise MazewickError(f"There is already a player called {holder.name}. Choose another name.")
        return name


def _ids_for(name: str) -> Iterator[str]:
    """Ids follow from the name, so that two windows that make the same player at once make one file."""
    return (hashlib.sha256(f"{attempt}:{name_key(name)}".encode()).hexdigest()[:16] for attempt in itertools.count())
