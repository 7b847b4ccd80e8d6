"""The picture of a maze, which has no tiles of its own."""

import functools
import zlib

import numpy as np
from numpy.typing import NDArray

from game.levels.dressing import dress
from game.levels.picture import GidGrid, Look, Picture, Tile, TileLayer
from game.levels.tile_layout import tileset_path
from game.levels.tiled.documents import Documents
from game.levels.tiled.files import Files
from game.levels.tiled.images import Images
from game.levels.tiled.tilesets import Tileset
from game.rules.level import Level

TILE_SIZE = 16


def dressed_layers(level: Level) -> dict[str, GidGrid]:
    """The layers that have tiles, bottom first, as gids of a place tileset whose first gid is 1."""
    terrain: NDArray[np.uint8] = np.frombuffer(level.terrain, np.uint8).reshape(level.height, level.width)
    layers = dress(terrain, seed=zlib.crc32(level.terrain) % 1000)._asdict()
    return {name: (ids + 1).astype(np.uint32) for name, ids in layers.items() if ids.max() >= 0}


def dressed_picture(level: Level, place: str) -> Picture:
    layers = tuple(TileLayer(gids, Look(name)) for name, gids in dressed_layers(level).items())
    return Picture(level.width, level.height, TILE_SIZE, TILE_SIZE, place_tiles(place), layers)


@functools.cache
def place_tiles(place: str) -> dict[int, Tile]:
    path, files = tileset_path(place), Files(None)
    tileset = Tileset(Documents(files).load(path, "tileset"), path.parent, Images(files))
    return {tile + 1: info.art for tile in range(tileset.id_count) if (info := tileset.info(tile, first_gid=1))}
