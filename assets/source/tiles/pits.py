"""Joined pits, dry or flooded. They lie over the floor, which shows around their edge."""

import numpy as np
from PIL import Image

from assets.source.canvas import TILE, blank
from assets.source.tiles.paint import MIDDLE, Mask, X, Y, clouds, glaze, moved, shrunk, surroundings, worn
from assets.source.tiles.places import Place

RIPPLE_FRAMES = 4


def _hole(place: Place, shape: int) -> Mask:
    return worn(shrunk(surroundings(shape)), 3, 0.24 if place.masonry == "rock" else 0)


def _far_side(hole: Mask, depth: int) -> Mask:
    """The inner face, from the far edge down to `depth`."""
    below_edge = np.any([~moved(hole, 0, step) for step in range(1, depth + 1)], axis=0)
    return np.asarray((hole & below_edge)[MIDDLE])


def _sunk(place: Place, hole: Mask, depth: int) -> Image.Image:
    """A dark hole with a lip, and an inner face that fades as it goes down."""
    tile = blank()
    glaze(tile, ~shrunk(~hole)[MIDDLE], place.floor.light, 0.4)
    glaze(tile, hole[MIDDLE], "ink")
    strata = (X + Y // 4 * 3) % 8 == 0
    for step in range(depth, 0, -1):
        band = _far_side(hole, step) & shrunk(hole, 1, 0)[MIDDLE]
        glaze(tile, band, place.face[2], 0.3)
    glaze(tile, _far_side(hole, 2), place.floor.base, 0.3)
    glaze(tile, _far_side(hole, depth) & (strata | (Y % 4 == 0)), "ink", 0.5)
    return tile


def pit(place: Place, shape: int) -> Image.Image:
    return _sunk(place, _hole(place, shape), 9)


def liquid(place: Place, shape: int, variant: int) -> list[Image.Image]:
    deep, body, ripple, glint = tuple(place.liquid)
    hole = _hole(place, shape)
    pool = shrunk(hole, 1)[MIDDLE] & ~_far_side(hole, 4)
    shore = pool & (_far_side(hole, 5) | ~shrunk(hole, 2)[MIDDLE])
    frames = []
    for frame, sway in enumerate((0, 1, 2, 1)):
        tile = _sunk(place, hole, 4)
        swell = np.roll(clouds("swell"), sway, 1)
        glaze(tile, pool, body)
        glaze(tile, pool, ripple, 0.25)
        glaze(tile, pool & (swell < 0.3), deep, 0.25)
        glaze(tile, pool & _far_side(hole, 7), deep, 0.5)
        for turn, (x, y) in enumerate(((4, 3), (11, 8), (5, 13))):
            width = (1, 2, 3, 2)[(frame + turn + variant) % RIPPLE_FRAMES]
            crest = pool & (y == Y) & (abs(X - (x + variant * 2) % TILE) < width)
            glaze(tile, crest | pool & moved(crest, 2, 1), ripple, 0.8)
            glaze(tile, crest & (width == 3), glint, 0.6)
        glaze(tile, shore, ripple, 0.6)
        glaze(tile, shore & ((X + Y + frame * 2) % 8 < 3), glint, 0.5)
        frames.append(tile)
    return frames
