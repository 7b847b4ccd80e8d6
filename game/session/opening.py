"""Opens the map and the inputs that are named by their paths."""

import sys
from pathlib import Path

from game.errors import MazewickError
from game.levels import Dialect, LoadedLevel, Pack, open_path
from game.levels.text import read_stream, read_text
from game.rules.replay import Replay, parse_replay

_MOST_REPLAY_BYTES = 32 << 20
_STANDARD_INPUT = ("-", "/dev/stdin")


def open_named(path: Path, level_id: str | None, dialect: Dialect | None) -> LoadedLevel | Pack:
    """A map, a maze or a whole pack. Only a pack may come with `--level`."""
    opened = open_path(path, dialect)
    if level_id is not None and not isinstance(opened, Pack):
        raise MazewickError(f"{path} is a single level, not a pack. Leave out --level.")
    return opened


def open_level(
    path: Path, level_id: str | None = None, dialect: Dialect | None = None, playable: bool = True
) -> LoadedLevel:
    """A map or maze, or a pack's level, locked or not. With `playable`, a level with errors is refused."""
    return level_of(open_named(path, level_id, dialect), path, level_id, dialect, playable)


def level_of(
    opened: LoadedLevel | Pack, path: Path, level_id: str | None, dialect: Dialect | None, playable: bool = True
) -> LoadedLevel:
    """As `open_level`, for a path that is open already."""
    if isinstance(opened, Pack):
        if level_id is None:
            raise MazewickError(f"{path} is a pack. Name a level, as in --level {opened.all_levels[0].id}")
        opened = opened.load(level_id, dialect)
    if playable and opened.level.errors:
        raise MazewickError(*(f"{opened.path}: {error.message}" for error in opened.level.errors))
    return opened


def read_replay(path: Path) -> Replay:
    """A replay or bare inputs. A blank file is inputs of no ticks."""
    if path.as_posix() in _STANDARD_INPUT and sys.stdin:
        name = "standard input"
        return parse_replay(read_stream(sys.stdin.buffer, name, _MOST_REPLAY_BYTES, may_be_blank=True), name)
    return parse_replay(read_text(path, _MOST_REPLAY_BYTES, may_be_blank=True), str(path))
