"""Floors that move whoever is on them: ice, and belts."""

import numpy as np
from PIL import Image

from assets.source.canvas import blank, from_ascii
from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.drawing import layered, turned
from assets.source.sprites.tileset import facing_tiles, plain_tiles
from assets.source.tiles.paint import X, Y, glaze

TILES = (*plain_tiles("ice"), *facing_tiles("conveyor", "conveyor"))

_SHEENS = (((11, 2, 6), (14, 4, 7)), ((19, 8, 13),), (), ((9, 2, 5), (22, 10, 13)))  # x + y, and from row to row
_RAILS = """
    0000000000000000
    sssSssssssssSsss
    wwwUwwwwwwwwUwww
"""
_TREAD = """
    11111111
    23221222
    2Wa21222
    22Wa1222
    222Wa222
    222Wa222
    22Wa1222
    2Wa21222
    23221222
    22221222
"""


def _ice(shores: int, sheen: int) -> Image.Image:
    """`shores` has a bit for each side where the sheet ends: right, down, left and up."""
    tile = blank(fill="ice")
    glaze(tile, X >= 0, "sky", 0.22)
    glaze(tile, (X + Y) % 16 < 5, "ice", 0.25)
    glaze(tile, np.maximum(X, Y) == 15, "sky", 0.3)  # The player counts cells to plan a slide.
    for diagonal, top, bottom in _SHEENS[sheen]:
        glaze(tile, (diagonal == X + Y) & (top <= Y) & (bottom >= Y), "white", 0.75)
    sides = [depth for bit, depth in enumerate((15 - X, 15 - Y, X, Y)) if shores >> bit & 1]
    inland = np.min([X * 0 + 16, *sides], axis=0)
    glaze(tile, (inland == 1) | (inland == 2) & ((X * 3 + Y * 5) % 7 < 3), "white", 0.7)
    glaze(tile, inland == 0, "blue", 0.8)
    return tile


def _belt(travelled: int) -> Image.Image:
    treads = [(from_ascii(_TREAD), x + travelled, 3) for x in (-8, 0, 8)]
    rail = from_ascii(_RAILS)
    return layered(blank(), *treads, (rail, 0, 0), (rail.transpose(Image.Transpose.FLIP_TOP_BOTTOM), 0, 13))


def sprites() -> Sprites:
    belts = turned([_belt(travelled) for travelled in range(0, 8, 2)])
    return {
        "map_ice": still(from_ascii("...B. ..B.. .B..B B..B. ..B..")),
        **{
            f"map_belt_{way}": still(*shown)
            for way, shown in turned([from_ascii(".U... .UU.. .UUU. .UU.. .U...")]).items()
        },
        "ice": still(_ice(0, 0)),
        **{f"ice_{shores}_{sheen}": still(_ice(shores, sheen)) for shores in range(16) for sheen in range(4)},
        **{f"conveyor_{way}": Sprite(frames, 50) for way, frames in belts.items()},
    }
