"""Where the file chooser can go, and what is there. Nothing here draws."""

import contextlib
import ctypes
import os
import string
import sys
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.errors import MazewickError
from game.files import reason
from game.frame_jobs import Steps
from game.levels import can_open
from game.levels.packs.index import INDEX
from game.levels.titles import natural_key

RECENT, DRIVES = "Recent files", "Drives"
MOST_LISTED = 5_000
MOST_SEARCHED = 200_000
_MOUNT_POINTS = ("Volumes/*/", "media/*/*/", "run/media/*/*/", "mnt/*/")
_HIDDEN_ON_WINDOWS = 0x2


class Item(NamedTuple):
    path: Path
    is_folder: bool  # Choosing it looks inside. A recent pack's folder is played instead.

    @property
    def name(self) -> str:
        return self.path.name or str(self.path)

    @property
    def is_index(self) -> bool:
        return not self.is_folder and self.path.name.lower() == INDEX

    @property
    def is_pack(self) -> bool:
        is_named_as_one = not self.is_folder and (self.is_index or self.path.suffix.lower() == ".zip")
        return is_named_as_one or os.path.isfile(self.path / INDEX)


class Listing(NamedTuple):
    title: str
    items: tuple[Item, ...] = ()
    folder: Path | None = None
    is_cut: bool = False


def read_folder(folder: Path) -> Steps[Listing]:
    """A pack's index, then folders, then what can be opened, each with 2 before 10."""
    found: list[tuple[bool, bool, list[str | int], Item]] = []
    is_cut = False
    try:
        with os.scandir(folder) as entries:
            for searched, entry in enumerate(entries):
                if is_cut := len(found) == MOST_LISTED or searched == MOST_SEARCHED:
                    break
                if item := _item_of(entry):
                    found.append((not item.is_index, not item.is_folder, natural_key(entry.name), item))
                yield
    except OSError as error:
        raise MazewickError(f"{folder} cannot be read: {reason(error)}. Choose another folder.") from error
    return Listing(str(folder), tuple(item for *_, item in sorted(found)), folder, is_cut)


def _item_of(entry: os.DirEntry[str]) -> Item | None:
    with contextlib.suppress(OSError):  # A link that loops, or that leads where the player may not look.
        attributes = getattr(entry.stat(), "st_file_attributes", 0) if os.name == "nt" else 0
        is_hidden = entry.name.startswith(".") or attributes & _HIDDEN_ON_WINDOWS
        if not is_hidden and (entry.is_dir() or (entry.is_file() and can_open(entry.name))):
            return Item(Path(entry.path), entry.is_dir())
    return None


def recent_files(paths: tuple[str, ...]) -> Listing:
    return Listing(RECENT, tuple(Item(Path(path), False) for path in paths if os.path.exists(path)))


def drives() -> Listing:
    if sys.platform == "win32":
        # Asking each drive whether it is there would wait for every sleeping disk and lost share.
        roots = [Path(name) for name in drive_names(ctypes.windll.kernel32.GetLogicalDrives())]
    else:
        roots = [Path("/")]
        for pattern in _MOUNT_POINTS:
            with contextlib.suppress(OSError):
                roots += sorted(filter(os.path.ismount, roots[0].glob(pattern)))
    return Listing(DRIVES, tuple(Item(root, True) for root in roots))


def drive_names(mask: int) -> list[str]:
    """Windows has a bit for each letter."""
    return [f"{letter}:\\" for bit, letter in enumerate(string.ascii_uppercase) if mask >> bit & 1]


def usual_folders() -> dict[str, Path]:
    """Those that this computer has, each once."""
    named = {"Home": os.path.expanduser("~")}
    with contextlib.suppress(OSError):  # The folder that the game was started in may be gone.
        named = {"Here": os.getcwd()} | named if os.getcwd() != named["Home"] else named
    named |= {
        "Desktop": platformdirs.user_desktop_dir(),
        "Documents": platformdirs.user_documents_dir(),
        "Downloads": platformdirs.user_downloads_dir(),
    }
    folders: dict[str, Path] = {}
    for name, folder in named.items():
        if os.path.isdir(folder) and Path(folder) not in folders.values():
            folders[name] = Path(folder)
    return folders
