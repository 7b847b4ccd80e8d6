"""Chapter cards: a candlelit corner of each place, set from its own tiles."""

import numpy as np
from PIL import Image

from assets.source.canvas import TILE, blank
from assets.source.tiles.paint import glaze
from assets.source.tiles.places import PLACES
from assets.source.tiles.tileset import Tileset
from assets.source.title.landscape import dither, grid
from game.levels import dressing, tile_layout
from game.rules.geometry import Cell

_SNUFFED = "cellars"  # Its only light is the candle of the hero, whom the game stands at this spot.
_HERO = 104, 38
# The ground (`#` wall, `~` liquid, `,` patch, `=` rug), and what stands on it: name -> cells.
SCENES: dict[str, tuple[str, dict[str, list[tuple[int, int]]]]] = {
    "cellars": (
        "########### #,,....~~~# #,.....~~~# .......,~~, ##,,..,,,##",
        {
            "cask": [(2, 1), (3, 1)], "wine_rack": [(4, 1)], "chains": [(5, 0)], "spout": [(8, 0)], "niche": [(2, 0)],
            "barrel": [(1, 2)], "straw": [(5, 2)], "big_mushroom": [(7, 3)], "rat": [(3, 3)], "mushrooms": [(6, 4)],
        },
    ),
    "mines": (
        "########### ##,,.....## ........... #,...~~~.,# ##..~~~~~##",
        {
            "rail_across": [(x, 2) for x in range(11)], "ore_cart": [(4, 2)], "timber": [(3, 0), (7, 0)],
            "tools": [(5, 0)], "gold_ore": [(2, 0), (6, 0)], "crystals": [(8, 1), (2, 3)], "logs": [(2, 1)],
            "pickaxe": [(6, 1)], "stalagmite": [(9, 3)],
        },
    ),
    "garrison": (
        "########### #...===...# ,,..===..., ,,,.===.,,, ~~~~===~~~~",
        {
            "portcullis": [(5, 0)], "moon_banner": [(4, 0), (6, 0)], "window": [(2, 0), (8, 0)],
            "flag": [(3, 1), (7, 1)], "weapon_rack": [(8, 1)], "target": [(2, 1)], "pine": [(1, 3)],
            "bush": [(2, 3), (9, 3)], "dummy": [(8, 2)],
        },
    ),
    "tower": (
        "########### ##.......## #..=====..# #..=====..# ##.......##",
        {
            "window": [(3, 0), (7, 0)], "stained_glass": [(5, 0)], "bookshelf": [(2, 1), (4, 1), (6, 1)],
            "telescope": [(8, 1)], "orb": [(5, 2)], "cauldron": [(2, 3)], "cat": [(6, 3)], "lectern": [(8, 3)],
            "books": [(3, 4)],
        },
    ),
    "icehouse": (
        "########### #,,.....,,# #,........# #.......~~# #,.....~~~#",
        {
            "icicles": [(2, 0), (8, 0)], "pipe": [(3, 0), (4, 0)], "gauge": [(5, 0)], "cog": [(6, 0)],
            "boiler": [(4, 1)], "gearbox": [(6, 1)], "long_clock": [(7, 1)], "crystals": [(9, 1), (1, 4)],
            "ice_stack": [(1, 1), (2, 1)], "snowman": [(2, 3)], "fallen_cog": [(4, 3)],
        },
    ),
    "gilded": (
        "########### #...===...# #~~.===.~~# #~~.===.~~# #...===...#",
        {
            "drapes": [(5, 0)], "sconce": [(3, 0), (7, 0)], "throne": [(5, 1)], "hoard": [(3, 1), (7, 1), (8, 1)],
            "palm": [(1, 1), (9, 1)], "pillar": [(3, 3), (7, 3)], "harp": [(2, 1)], "gems": [(5, 3)],
        },
    ),
}  # fmt: skip


def room(place: str, plan: str, props: dict[str, list[tuple[int, int]]]) -> Image.Image:
    tileset = Tileset(PLACES[place])
    ground = np.array([list(row) for row in plan.split()])
    variety = dressing.noise(ground.shape, 0)
    joined = {",": tile_layout.PATCHES, "=": tile_layout.RUGS, "~": tile_layout.LIQUID}
    dressed = dressing.dress(np.where(ground == "#", Cell.WALL, 0).astype(np.uint8))
    covers = [dressing.join(ground == mark, tiles, variety) for mark, tiles in joined.items()]

    image = blank(ground.shape[1] * TILE, ground.shape[0] * TILE)
    for layer in (dressed.floor, *covers, dressed.shade, dressed.walls):
        for (y, x), tile in np.ndenumerate(layer):
            if tile != dressing.EMPTY:
                image.alpha_composite(tileset.images[tile], (x * TILE, y * TILE))
    for name, cells in props.items():
        for x, y in cells:
            image.alpha_composite(tileset.images[tileset.named[name]], (x * TILE, y * TILE))
    return image


def card(place: str) -> Image.Image:
    image = room(place, *SCENES[place])
    across, down = grid(*image.size)
    if place == _SNUFFED:
        reach = np.hypot(across - _HERO[0], (down - _HERO[1]) * 1.2) + dither(*image.size) * 4
        for pixels in (14, 22):
            glaze(image, reach < pixels, "amber", 0.1)
        for pixels in (24, 31, 39, 50):
            glaze(image, reach > pixels, "ink", 0.27)
        return image
    reach = np.hypot(across / image.width - 0.5, (down / image.height - 0.4) * 0.6) + dither(*image.size) * 0.025
    for ring in (0.14, 0.22):
        glaze(image, reach < ring, "amber", 0.06)
    for ring in (0.32, 0.4, 0.47, 0.53):
        glaze(image, reach > ring, "ink", 0.2)
    return image
