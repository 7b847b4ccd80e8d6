"""Opens one level, whichever kind of file holds it."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from game.errors import MazewickError
from game.levels.mazes.dialects import Dialect
from game.levels.mazes.reader import read_maze
from game.levels.media import with_music
from game.levels.picture import LoadedLevel
from game.levels.portraits import with_portraits
from game.levels.tiled import read_tiled
from game.rules.build import with_overrides
from game.rules.declaration import squash

MAZE_SUFFIX = ".properties"
LEVEL_SUFFIXES = (".tmx", ".tmj", ".json", MAZE_SUFFIX)


def is_maze(path: Path) -> bool:
    # Notepad adds .txt to a name that it does not know.
    return path.name.lower().endswith((MAZE_SUFFIX, f"{MAZE_SUFFIX}.txt"))


def load_level(
    path: str | os.PathLike[str],
    dialect: Dialect | None = None,
    overrides: Mapping[str, object] | None = None,
    *,
    root: Path | None = None,
    overrides_folder: Path | None = None,
) -> LoadedLevel:
    """Reads a Tiled map or a maze. `overrides` replace its properties; with `root`, it may use no file outside it.

    A path among the `overrides` counts from `overrides_folder`, or else from the map's.
    """
    path = Path(path)
    if os.path.isdir(path) or path.suffix.lower() == ".zip":
        raise MazewickError(f"{path}: this is a folder or a pack, not one level. Name a map or a maze.")
    loaded = read_maze(path, dialect) if is_maze(path) else read_tiled(path, root=root)
    folder = path.parent
    if overrides:
        loaded = replace(loaded, level=with_overrides(loaded.level, overrides))
        if overrides_folder and "music" in map(squash, overrides):
            folder = overrides_folder
    return with_music(with_portraits(loaded, root), folder, root)
