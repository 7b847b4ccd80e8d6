"""The pictures, tunes and tilesets that a pack or a map names by path. Each raises MapError for a bad file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from game.errors import MazewickError
from game.levels import limits
from game.levels.picture import ImageSource, LoadedLevel, Tile
from game.levels.tiled.documents import Documents
from game.levels.tiled.faults import MapError, shortened
from game.levels.tiled.files import Files, file_size
from game.levels.tiled.images import Images
from game.levels.tiled.tilesets import Tilesets
from game.music_files import MUSIC_SUFFIXES, check_music
from game.rules.level import Problem

_PATH = re.compile(r"[/\\]|\.\w{2,4}\Z")


@dataclass(frozen=True, eq=False)
class TileSheet:
    """A tileset on its own. Its gids begin at 1."""

    path: Path
    tiles: Mapping[int, Tile]  # By gid: those in `classes`, and their animations' frames.
    classes: Mapping[int, str]  # By gid, in order: every tile with a class or a pose, or else the first.
    properties: Mapping[int, Mapping[str, object]]  # By the same gids.
    files: tuple[Path, ...]


def is_path(value: object) -> bool:
    """Whether a property that also takes the name of one of the game's own tunes or pictures holds a path."""
    return isinstance(value, str) and _PATH.search(value.strip()) is not None


class Media:
    """Opens files against one set of limits. With `root`, they must be inside it."""

    def __init__(self, folder: Path, root: Path | None) -> None:
        self._folder, self._root = folder, root
        self._files = Files(root)
        self._images = Images(self._files, limits.MAX_PICTURE_SIDE)

    def find(self, reference: str, most_bytes: int = limits.MAX_FILE_BYTES) -> Path:
        path = self._files.find(self._folder, reference.strip())
        if file_size(path) > most_bytes:
            raise MapError(
                f"{path}: the file is past the limit of {most_bytes // limits.MEGABYTE} MB. Make it smaller."
            )
        return path

    def picture(self, reference: str) -> ImageSource:
        return self._images.source(self.find(reference, limits.MAX_PICTURE_BYTES))

    def music(self, reference: str) -> Path:
        path = self.find(reference)
        if path.suffix.lower() not in MUSIC_SUFFIXES:
            raise MapError(f"{path}: its name must end in one of {', '.join(MUSIC_SUFFIXES)}. Save it as one of those.")
        try:
            check_music(path)
        except MazewickError as error:
            raise MapError(str(error)) from None
        return path

    def sheet(self, reference: str) -> TileSheet:
        path, files = self.find(reference, limits.MAX_PICTURE_BYTES), Files(self._root)
        tilesets = Tilesets(Documents(files), Images(files, limits.MAX_PICTURE_SIDE))
        gids = [1 + tile_id for tile_id in tilesets.add({"source": path.name}, path.parent).classed_ids] or [1]
        for gid in gids:
            tilesets.require(gid)
        infos = {gid: info for gid in gids if (info := tilesets.info(gid))}
        if not infos:
            raise MapError(f"{path}: the tileset has no tiles. Give it an image in Tiled.")
        tiles: dict[int, Tile] = {}
        for gid in infos:
            tilesets.collect(gid, tiles)
        classes = {gid: info.kind for gid, info in infos.items()}
        return TileSheet(path, tiles, classes, {gid: info.properties for gid, info in infos.items()}, files.paths)


def with_problems(loaded: LoadedLevel, *problems: Problem) -> LoadedLevel:
    """Lint cannot find these, so they are kept as read problems too."""
    level = loaded.level
    level = replace(level, read_problems=(*level.read_problems, *problems), problems=(*level.problems, *problems))
    return replace(loaded, level=level)


def with_music(loaded: LoadedLevel, folder: Path, root: Path | None) -> LoadedLevel:
    """Follows a `music` that is a path from `folder`."""
    level = loaded.level
    if not is_path(level.settings.music):
        return loaded
    try:
        music = Media(folder, root).music(level.settings.music)
    except MapError as error:
        return with_problems(loaded, Problem("warning", f"The map's music is left out. {shortened(error, folder)}"))
    return replace(loaded, music_file=music, files=(*loaded.files, music))
