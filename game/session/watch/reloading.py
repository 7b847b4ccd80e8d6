"""Reads a mission again whenever a file that it is made from changes."""

import time
from dataclasses import replace
from pathlib import Path

from game.errors import MazewickError
from game.levels import Dialect, LoadedLevel, Pack, load_level, load_pack
from game.levels.tiled.faults import MapError
from game.levels.tiled.files import read_bytes
from game.levels.titles import peek_title
from game.rules.level import Problem
from game.session.mission import Mission
from game.session.watch.files import FileWatch


class Reloader:
    def __init__(self, mission: Mission, dialect: Dialect | None, read_at: float | None) -> None:
        self._mission, self._dialect = mission, dialect
        self.faults: list[Problem] = []  # Why the files, as they are now, cannot be played.
        self._listing: object = None  # What the pack was last listed from, if that is known.
        self.files = FileWatch()
        self.files.follow(_files_of(mission.loaded, mission.pack), read_at)

    def reload(self) -> Mission | None:
        """None if the files cannot be played. `faults` then says why."""
        old, began = self._mission, time.time()
        wanted = list(self.files.paths)
        try:
            listing = self._read_listing()
            pack = load_pack(old.pack.source) if old.pack and listing != self._listing else old.pack
            if pack:
                wanted.append(pack.level(old.level_id).path)
            loaded = pack.load(old.level_id, self._dialect) if pack else load_level(old.loaded.path, self._dialect)
        except MazewickError as error:
            self.files.follow([*wanted, *(error.files if isinstance(error, MapError) else ())], began)
            self.faults = [Problem("error", brief(error, old.pack.folder if old.pack else old.loaded.path.parent))]
            return None
        self.files.follow(_files_of(loaded, pack), began)
        self.faults = list(loaded.level.errors)
        if self.faults:
            return None
        self._mission, self._listing = replace(old, loaded=loaded, pack=pack), listing
        return self._mission

    def _read_listing(self) -> object:
        """All that the pack's list says of this level. Listing a whole pack takes as long as reading a map."""
        pack = self._mission.pack
        return pack and (read_bytes(pack.index), peek_title(self._mission.loaded.path))


def brief(error: MazewickError, folder: Path) -> str:
    """Its message without the folder that the designer is working in."""
    prefix = str(folder.absolute() / "x").removesuffix("x")
    return str(error).replace(prefix, "") if folder.absolute().name else str(error)


def _files_of(loaded: LoadedLevel, pack: Pack | None) -> list[Path]:
    return [*loaded.files, *([pack.index] if pack else [])]
