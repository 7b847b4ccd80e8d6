"""Opens whatever a person names or drops on the window."""

import os
from pathlib import Path

from game.levels.loading import LEVEL_SUFFIXES, is_maze, load_level
from game.levels.mazes.dialects import Dialect
from game.levels.packs.pack import Pack
from game.levels.packs.reader import is_pack, load_pack
from game.levels.picture import LoadedLevel


def open_path(path: str | os.PathLike[str], dialect: Dialect | None = None) -> LoadedLevel | Pack:
    return load_pack(path) if is_pack(path) else load_level(path, dialect)


def can_open(path: str | os.PathLike[str]) -> bool:
    """Whether a file's name is that of a map, a maze or a pack."""
    path = Path(path)
    return is_maze(path) or path.suffix.lower() in (*LEVEL_SUFFIXES, ".zip")
