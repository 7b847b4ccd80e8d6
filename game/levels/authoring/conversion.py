"""Turns a maze into a map to edit in Tiled."""

import hashlib
import os
from pathlib import Path

from game.errors import MazewickError
from game.levels.authoring.tmx import map_element, tilesets_beside, xml_bytes
from game.levels.authoring.writing import write_file, write_files
from game.levels.limits import MAX_OBJECTS
from game.levels.loading import is_maze
from game.levels.mazes.dialects import Dialect
from game.levels.mazes.reader import parse_maze
from game.levels.mazes.scenery import dressed_layers
from game.rules.level import Level

_SEAL = b"<!-- mazewick convert "


def convert_maze(source: Path, target: Path, dialect: Dialect | None = None, *, force: bool = False) -> Level:
    """Writes the map, and beside it the tilesets that it uses. Only `force` replaces a map that has been edited."""
    if not is_maze(source):
        raise MazewickError(f"{source}: only a maze can be converted. Name a .properties file.")
    if target.suffix.lower() != ".tmx":
        raise MazewickError(f"{target}: the map is written as TMX. Give it a name that ends in .tmx.")
    maze = parse_maze(source, dialect)
    if sum(bool(placed.properties) for placed in maze.placements) > MAX_OBJECTS:
        raise MazewickError(f"{source}: its map would be past the limit of {MAX_OBJECTS:,} objects. Remove some.")
    if not force and os.path.isfile(target) and _holds_work(target.read_bytes()):
        raise MazewickError(f"{target}: this file is not as `convert` left it. Choose another name, or add --force.")
    art, place, things = tilesets_beside(target.parent, maze.place)
    text = xml_bytes(map_element(dressed_layers(maze.level), maze.placements, maze.properties, place, things))
    write_files(target.parent, art)
    write_file(target, text + _seal(text))
    return maze.level


def _seal(text: bytes) -> bytes:
    """A last line by which an untouched conversion is known. Any edit spoils it, and Tiled drops it."""
    return _SEAL + hashlib.sha256(text).hexdigest()[:16].encode() + b" -->\n"


def _holds_work(data: bytes) -> bool:
    text = data.rpartition(_SEAL)[0]
    return bool(data) and data != text + _seal(text)
