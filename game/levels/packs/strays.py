"""Finds the maps and mazes in a pack's folder that its index does not list."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.errors import MazewickError
from game.levels.loading import LEVEL_SUFFIXES
from game.levels.packs.archive import MAX_ZIP_FILES
from game.levels.packs.index import INDEX
from game.levels.titles import natural_key


def unlisted_files(folder: Path, listed: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    """Each as an index would name it, and its path. They go by their names alone, and are not read."""
    known = set(map(identity, listed))
    for path in sorted(_level_files(folder), key=lambda path: (natural_key(path.stem), str(path))):
        if identity(path) not in known:
            yield unicodedata.normalize("NFC", path.relative_to(folder).as_posix()), path


def identity(path: Path) -> object:
    """What a file is, and not how it is spelt: a disk may ignore letter case."""
    try:
        status = path.stat()
    except OSError:
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else path


def _level_files(top: Path) -> Iterator[Path]:
    seen = 0
    for folder, folders, names in os.walk(top):
        if Path(folder) != top and INDEX in map(str.lower, names):
            folders.clear()  # Another pack.
            continue
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__MACOSX"]
        seen += len(names) + len(folders)
        if seen > MAX_ZIP_FILES:
            raise MazewickError(
                f"{top}: the folder is past the limit of {MAX_ZIP_FILES:,} files to search for bonus "
                f'levels. List them under "bonus_levels" in {INDEX}.'
            )
        for name in names:
            if name.lower().endswith(LEVEL_SUFFIXES) and not name.startswith(".") and name.lower() != INDEX:
                yield Path(folder, name)
