"""Finds the level that a replay was recorded on."""

import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from game.errors import MazewickError, quoted
from game.levels import Dialect, LoadedLevel, Pack, open_path, practice_pack
from game.levels.tiled.files import find_file
from game.rules import Replay
from game.session.campaign import known_packs
from game.session.mission import Mission

_MEND = "If it has moved, name its map or pack with --map."


def mission_in(opened: LoadedLevel | Pack, level_id: str, dialect: Dialect | None) -> Mission:
    if isinstance(opened, LoadedLevel):
        return Mission(opened, is_saved=False)
    return Mission(opened.load(level_id, dialect), opened, level_id, is_saved=False)


def find_mission(path: Path, replay: Replay, level_id: str, dialect: Dialect | None) -> Mission:
    """A copy with the recorded fingerprint if there is one, or else the first that can be played."""
    changed: list[Mission] = []
    errors: list[MazewickError] = []
    for place in _places(Path(os.path.abspath(path)).parent, replay):
        try:
            mission = mission_in(open_path(place, dialect), level_id, dialect)
        except MazewickError as error:
            errors.append(error)
            continue
        if replay.fingerprint in ("", mission.loaded.level.fingerprint):
            return mission
        changed.append(mission)
    if changed:
        return changed[0]
    if errors:
        raise MazewickError(f"The level cannot be opened. {errors[0]}")
    if replay.file or replay.pack:
        raise MazewickError(f"The level is missing: {quoted(replay.file or replay.pack)} was not found. {_MEND}")
    raise MazewickError("It does not say which level it is for. Name the map or pack with --map.")


def _places(folder: Path, replay: Replay) -> Iterator[Path]:
    if replay.file:
        # Sent to a friend, a replay and its map tend to land in one folder.
        nearby = (find_file(folder, name) for name in (replay.file, PureWindowsPath(replay.file).name) if name)
        yield from filter(os.path.exists, dict.fromkeys(nearby))
    if replay.pack:
        yield from (pack.source for pack in (*known_packs(), practice_pack()) if pack.id == replay.pack)
