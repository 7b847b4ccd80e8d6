"""A player as one file, to carry to another computer. It is a save like any other, with nothing of any account."""

import contextlib
import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from game.errors import MazewickError
from game.files import reason, unused_path, write_atomically
from game.rules.progress import merge
from game.storage.documents import DamagedError, NewerVersionError, encode, read_json
from game.storage.names import tidy_name
from game.storage.profile import Profile
from game.storage.profiles import DEFAULT_NAME, DELETED_FOLDER, EXPORT_SUFFIX, Profiles
from game.storage.saves import SAVE_VERSION, Save, save_from

_EXPORTS_FOLDER = "exports"


@dataclass(frozen=True)
class Importable:
    path: Path
    name: str
    place: str
    modified: float


def suggested_export(home: Path) -> Path:
    return unused_path(home / _EXPORTS_FOLDER, "player", EXPORT_SUFFIX)


def export_profile(profile: Profile, path: Path) -> Path:
    """Writes to a file, or into a folder, and never over anything. Returns the file."""
    if os.path.isdir(path):
        path = unused_path(path, "player", EXPORT_SUFFIX)
    elif os.path.lexists(path):
        raise MazewickError(f"{path} is already there. Choose another name.")
    progress = profile.refresh()
    try:
        write_atomically(path, encode(Save(SAVE_VERSION, profile.name, progress), indent=1))
    except OSError as error:
        raise MazewickError(f"{path} could not be written: {reason(error)}. Choose another place.") from error
    return path


def import_profile(profiles: Profiles, path: Path) -> Profile:
    """Makes the file's player, or merges it into the player of the same name. Nothing is lost either way."""
    save = _read(path)
    profile = profiles.open(tidy_name(save.name) or DEFAULT_NAME)
    profile.update(lambda progress: merge(progress, save.progress))
    return profile


def importable_files(home: Path) -> list[Importable]:
    """The exported, deleted and downloaded players, newest first."""
    places = {
        "exported": home / _EXPORTS_FOLDER,
        "deleted": home / DELETED_FOLDER,
        "downloaded": platformdirs.user_downloads_path(),
    }
    found = []
    for place, folder in places.items():
        for path in folder.glob(f"*{EXPORT_SUFFIX}"):
            with contextlib.suppress(OSError, MazewickError):
                found.append(Importable(path, tidy_name(_read(path).name), place, path.stat().st_mtime))
    return sorted(found, key=lambda file: -file.modified)


def _read(path: Path) -> Save:
    try:
        return save_from(read_json(path))
    except OSError as error:
        raise MazewickError(f"{path} could not be read: {reason(error)}. Check the path.") from error
    except NewerVersionError as error:
        raise MazewickError(f"{path} cannot be imported: {error}. Update the game.") from error
    except DamagedError as error:
        raise MazewickError(f"{path} is not an exported player: {error}. Export it again.") from error
