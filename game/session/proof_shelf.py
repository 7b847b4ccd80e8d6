"""Where a pack's or a map's proofs are read from and written to."""

import os
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from game.errors import MazewickError
from game.files import write_atomically
from game.folders import home
from game.levels import Pack
from game.levels.packs.proofs import PROOFS, file_stem
from game.rules.replay import Replay, format_replay
from game.session.opening import read_replay


class ProofShelf:
    def __init__(self, source: Path, pack: Pack | None, chosen: Path | None) -> None:
        self._source, self._pack_id = source.resolve(), pack.id if pack else ""
        own = pack.proofs if pack else source.parent / PROOFS
        # A zip cannot take new files, and a lone map's folder is not ours to fill.
        spare = home() / PROOFS / file_stem(str(self._source))
        is_ours = not pack.is_archive if pack else own.is_dir()
        self._writable = [chosen] if chosen else [own, spare] if is_ours else [spare]
        self._readable = [chosen] if chosen else [own, spare]
        self._temporary = own if pack and pack.is_archive else None
        self.unreadable: list[str] = []  # Why each file that was passed over could not be read.

    @cached_property
    def _stored(self) -> dict[Path, Replay]:
        stored = {}
        for path in (path for folder in self._readable for path in sorted(folder.glob("*.replay"))):
            try:
                stored[path] = read_replay(path)
            except MazewickError as error:
                self.unreadable.append(str(error))
        return stored

    def candidates(self, level_id: str, fingerprint: str) -> dict[Path, Replay]:
        """Any replay in the folder that claims to be of this level, whatever its file is called."""
        return {
            path: replay
            for path, replay in self._stored.items()
            if level_id == replay.level
            or fingerprint == replay.fingerprint
            or path.name.startswith(file_stem(level_id) + ".")
        }

    def is_lasting(self, path: Path) -> bool:
        return path in self._stored and path.parent != self._temporary

    def store(self, name: str, level_id: str, proof: Replay) -> Path:
        for folder in self._writable:
            text = format_replay(replace(proof, level=level_id, pack=self._pack_id, file=self._seen_from(folder)))
            with suppress(OSError):
                write_atomically(folder / name, text.encode())
                return folder / name
        raise MazewickError(f"{self._writable[-1]}: proofs cannot be written here. Name another folder with --proofs.")

    def _seen_from(self, folder: Path) -> str:
        """Relative where the two travel together, so that a committed proof names nobody's disk."""
        root = self._source if self._source.is_dir() else self._source.parent
        if folder.resolve().is_relative_to(root):
            return Path(os.path.relpath(self._source, folder.resolve())).as_posix()
        return str(self._source)
