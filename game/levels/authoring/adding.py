"""Adds a level to a pack: a new, empty one, or a map that is already in its folder."""

import os
import re
import unicodedata
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.errors import MazewickError, one_line, quoted
from game.levels.authoring.index_edits import encoded_like, with_entries
from game.levels.authoring.new_place import add_place
from game.levels.authoring.tmx import map_element, tilesets_beside, xml_bytes
from game.levels.authoring.writing import write_file, write_files
from game.levels.dressing import dress
from game.levels.loading import LEVEL_SUFFIXES, load_level
from game.levels.packs.archive import is_device_name
from game.levels.packs.index import INDEX, MAX_INDEX_BYTES, MAX_LEVELS, read_document
from game.levels.packs.pack import Pack, PackLevel
from game.levels.packs.reader import load_pack
from game.levels.packs.strays import identity
from game.levels.text import read_text
from game.levels.tiled.files import find_file
from game.levels.titles import title_from_name
from game.rules.geometry import Cell
from game.rules.level import Placement

_WIDTH, _HEIGHT = 21, 13
_MOST_NAME_LETTERS = 60


class Added(NamedTuple):
    pack: Pack
    level: PackLevel
    is_new: bool
    has_new_place: bool = False


def add_level(place: Path, name: str | None, bonus: bool) -> Added:
    """`name` is a title, or a file's name or path. Only the index and the world map are changed, and last."""
    pack = load_pack(_project_around(place))
    if pack.is_archive:
        raise MazewickError(f"{place}: a zip cannot be edited. Unpack it and name the folder.")
    if len(pack.bonus_levels if bonus else pack.levels) >= MAX_LEVELS:
        raise MazewickError(f"{pack.index}: the list is at the limit of {MAX_LEVELS:,} levels. Start another pack.")
    name = _numbered_name(pack, bonus) if name is None else name.strip()
    is_file = name.lower().endswith(LEVEL_SUFFIXES)
    path = _named_file(pack, name) if is_file else _file_for_title(pack, name)
    is_new = not os.path.lexists(path)
    # Without the key, the bonus levels are whatever lies in the folder. They keep their ids when they are written out.
    found = () if "bonus_levels" in read_document(pack.index) else pack.bonus_levels
    same = next((entry for entry in pack.all_levels if identity(entry.path) == identity(path)), None)
    if same and same not in found:
        raise MazewickError(f"{pack.index}: {quoted(same.file)} is listed already. Choose another name.")
    if not is_new and not is_file:
        raise MazewickError(
            f"{path}: this file is there already. Choose another name, or name {quoted(path.name)} to list it as it is."
        )
    file = unicodedata.normalize("NFC", path.relative_to(pack.folder).as_posix())
    entry = {"file": file, "id": same.id if same else _free_id(pack, _slug(path.stem) or "level")}
    entries = [entry if other is same else other.file for other in found] if bonus else []
    key, entries = "bonus_levels" if bonus else "levels", entries if entry in entries else [*entries, entry]
    index = encoded_like(with_entries(read_text(pack.index, MAX_INDEX_BYTES), key, entries), pack.index.read_bytes())
    if is_new:
        is_title = not is_file and name != _slug(name)
        _write_empty_level(pack.folder, path, one_line(name) if is_title else title_from_name(path), bonus)
    else:
        load_level(path)  # Refuses what is no map.
    write_file(Path(os.path.realpath(pack.index)), index)
    pack = load_pack(pack.folder)
    level = pack.level(entry["id"])
    return Added(pack, level, is_new, not bonus and add_place(pack, level))


def _project_around(place: Path) -> Path:
    """Tiled's shortcut names the folder of the open map, which may be one inside the pack."""
    place = Path(os.path.abspath(place))
    if not place.is_dir() or find_file(place, INDEX).exists():
        return place
    return next((up for up in place.parents if (up / INDEX).is_file() and any(up.glob("*.tiled-project"))), place)


def _numbered_name(pack: Pack, bonus: bool) -> str:
    word, entries = ("Bonus", pack.bonus_levels) if bonus else ("Level", pack.levels)
    names = (f"{word} {number}" for number in count(len(entries) + 1))
    return next(name for name in names if not os.path.lexists(_file_for_title(pack, name)))


def _slug(name: str) -> str:
    words = re.findall(r"\w+", re.sub("['\u2019]", "", unicodedata.normalize("NFC", name).lower()))
    return "-".join(words)[:_MOST_NAME_LETTERS].rstrip("-")


def _file_for_title(pack: Pack, title: str) -> Path:
    if not (stem := _slug(title)):
        raise MazewickError(f'The name {quoted(title)} has no letter or digit. Give one such as "The Nook".')
    return find_file(pack.folder, f"{stem}-level.tmx" if is_device_name(stem) else f"{stem}.tmx")


def _named_file(pack: Pack, name: str) -> Path:
    """From the pack's folder, or else, if that leads into the pack, from the current one."""
    paths = [find_file(folder, name) for folder in (pack.folder, Path.cwd())]
    paths = [path for path in paths if path.is_relative_to(pack.folder)]
    if not paths:
        raise MazewickError(f"{name}: this is outside {pack.folder}. Save the map inside that folder.")
    path = next(filter(os.path.lexists, paths), paths[0])
    if identity(path) in (identity(own) for own in (pack.index, pack.map) if own):
        raise MazewickError(f"{path}: this is the pack's index or world map, not a level. Name another file.")
    is_portable = not is_device_name(path.name) and not re.search(r'[<>:"|?*]', path.name)
    if not os.path.lexists(path) and not (path.suffix.lower() == ".tmx" and is_portable):
        raise MazewickError(f"{path}: there is no such file. For a new level, give a title or a plain name with .tmx.")
    return path


def _free_id(pack: Pack, wish: str) -> str:
    taken = {level_id for entry in pack.all_levels for level_id in (entry.id, *entry.formerly)}
    return next(name for number in count(1) if (name := wish if number == 1 else f"{wish}-{number}") not in taken)


def _write_empty_level(folder: Path, path: Path, title: str, bonus: bool) -> None:
    terrain = np.pad(np.zeros((_HEIGHT - 2, _WIDTH - 2), np.uint8), 1, constant_values=int(Cell.WALL))
    dressed, empty = dress(terrain), np.zeros(terrain.shape, np.uint32)
    floor, walls = ((ids + 1).astype(np.uint32) for ids in (dressed.floor, dressed.walls))
    layers = {"floor": floor, "ground": empty, "shade": empty, "walls": walls, "details": empty}
    ends = [Placement("start", 2, _HEIGHT // 2), Placement("exit", _WIDTH - 3, _HEIGHT // 2)]
    art, *tilesets = tilesets_beside(folder, "gilded" if bonus else "cellars")
    place, things = (Path(os.path.relpath(folder / name, path.parent)).as_posix() for name in tilesets)
    write_files(folder, art)
    write_file(path, xml_bytes(map_element(layers, ends, {"title": title, "par": 0, "hint": ""}, place, things)))
