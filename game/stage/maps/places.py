"""Which of the game's places a level is in, and that place's tiles for terrain that has none."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from game.folders import ASSETS
from game.levels.mazes.scenery import dressed_layers, place_tiles
from game.levels.picture import GID_MASK, ImageLayer, LoadedLevel, Look, Picture, Rgba, Tile, TileLayer
from game.levels.tile_layout import COLUMNS, PITS, PLACES, SURROUNDED, WALLS
from game.rules.level import Level
from game.stage.camera import ART

TUNES = {place: "bonus" if place == "gilded" else place for place in PLACES}
_FLOOR_LAYERS = ("floor", "patches", "debris")


def place_of(loaded: LoadedLevel) -> str:
    """By the tileset that it uses, or else by its music."""
    images = {tile.image.content for tile in loaded.picture.tiles.values()}
    sheets = {image.stem for image in images if isinstance(image, Path)}
    music = loaded.level.settings.music.lower()
    matches = [place for place in PLACES if place in sheets] or PLACES
    return next((place for place in matches if TUNES[place] == music), matches[0])


def number_in_place(tile: Tile) -> int | None:
    """Its number in a place's tileset, or None for a designer's own."""
    sheet, (x, y, _, _) = tile.image.content, tile.region
    return y // ART * COLUMNS + x // ART if isinstance(sheet, Path) and sheet.stem in PLACES else None


def is_chasm(tile: Tile) -> bool:
    """Whether it is one of the places' dry pits, and not water or a designer's own."""
    return number_in_place(tile) in PITS


@cache
def rock_colour(place: str) -> Rgba:
    """The inside of a thick wall. Round a map, it makes the level look cut from solid rock."""
    row, column = divmod(next(tile for tile, shape in WALLS.items() if shape == SURROUNDED), COLUMNS)
    with Image.open(ASSETS / "images" / "tiles" / f"{place}.png") as sheet:
        tile = sheet.crop((column * ART, row * ART, (column + 1) * ART, (row + 1) * ART)).convert("RGB")
    red, green, blue = np.median(np.asarray(tile), axis=(0, 1)).astype(int).tolist()
    return red, green, blue, 255


def free_gids(picture: Picture, count: int) -> int:
    """The gid before that many unused ones. A template's tiles may have the very highest."""
    used = [0, *sorted(picture.tiles), GID_MASK + 1]
    return next(gid for gid, following in pairwise(used) if following - gid > count)


def dress_bare_terrain(picture: Picture, level: Level, place: str) -> Picture:
    """Adds walls, pits and bushes where a class has no tile, a floor if nothing is painted, and any `auto_shade`."""
    is_blank = not any(
        isinstance(layer, ImageLayer) or (isinstance(layer, TileLayer) and layer.gids.any()) for layer in picture.layers
    )
    wants_shade = any(layer.look.auto_shade for layer in picture.layers)
    if picture.bare_terrain is None and not is_blank and not wants_shade:
        return picture
    shift = free_gids(picture, max(place_tiles(place)))

    def dressed(terrain: bytes) -> dict[str, TileLayer]:
        grids = dressed_layers(replace(level, terrain=terrain)).items()
        return {name: TileLayer(np.where(gids, gids + np.uint32(shift), gids), Look(name)) for name, gids in grids}

    added, layers = {}, list(picture.layers)
    if picture.bare_terrain is not None or is_blank:
        added = dressed(level.terrain if picture.bare_terrain is None else picture.bare_terrain.tobytes())
    if wants_shade and (shade := dressed(level.terrain).get("shade")):
        added.pop("shade", None)
        layers = [replace(shade, look=layer.look) if layer.look.auto_shade else layer for layer in layers]
    floor = [layer for name, layer in added.items() if is_blank and name in _FLOOR_LAYERS]
    rest = [layer for name, layer in added.items() if name not in _FLOOR_LAYERS]
    tiles = {
        gid + shift: replace(tile, fit_grid=True, frames=tuple(f._replace(gid=f.gid + shift) for f in tile.frames))
        for gid, tile in place_tiles(place).items()
    }
    return replace(picture, tiles={**picture.tiles, **tiles}, layers=(*floor, *layers, *rest))
