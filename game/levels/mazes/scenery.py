"""The picture of a maze, which has no tiles of its own."""

import functools
import zlib

import numpy as np
from numpy.typing import NDArray

from game.folders import ASSETS
from game.levels.dressing import dress
from game.levels.picture import GidGrid, ImageSource, Look, Picture, Rect, Tile, TileLayer
from game.levels.tile_layout import COLUMNS, FIRST_FRAME
from game.rules.level import Level

TILE_SIZE = 16


def dressed_layers(level: Level) -> dict[str, GidGrid]:
    """The layers that have tiles, bottom first, as gids of a place tileset whose first gid is 1."""
    terrain: NDArray[np.uint8] = np.frombuffer(level.terrain, np.uint8).reshape(level.height, level.width)
    layers = dress(terrain, seed=zlib.crc32(level.terrain) % 1000)._asdict()
    return {name: (ids + 1).astype(np.uint32) for name, ids in layers.items() if ids.max() >= 0}


def dressed_picture(level: Level, place: str) -> Picture:
    layers = tuple(TileLayer(gids, Look(name)) for name, gids in dressed_layers(level).items())
    return Picture(level.width, level.height, TILE_SIZE, TILE_SIZE, _tiles(place), layers)


@functools.cache
def _tiles(place: str) -> dict[int, Tile]:
    from PIL import Image

    path = ASSETS / "images" / "tiles" / f"{place}.png"
    with Image.open(path) as sheet:
        image = ImageSource(path, *sheet.size)
    return {
        tile + 1: Tile(image, Rect(tile % COLUMNS * TILE_SIZE, tile // COLUMNS * TILE_SIZE, TILE_SIZE, TILE_SIZE))
        for tile in range(FIRST_FRAME)
    }
