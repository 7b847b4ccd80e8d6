"""Floors, what covers them, and the shade that walls cast on them."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assets.source.canvas import TILE, blank
from assets.source.tiles.paint import MIDDLE, X, Y, clouds, glaze, moved, shrunk, speckle, surroundings, worn
from assets.source.tiles.places import Ground, Pattern, Place
from game.levels.tile_layout import NW, N, W

_PLAIN_VARIANTS = 4


def _stones(pattern: Pattern, variant: int) -> NDArray[np.int_]:
    """Numbers the stones of a tile. A joint runs wherever the number changes."""
    match pattern:
        case "flags":
            cuts = (X * 0, Y // 8 * (1 + X // 9), X // 8 * (1 + Y // 10), Y // 9)
            return np.asarray(cuts[variant % len(cuts)])
        case "cobbles":
            return np.asarray(Y // 8 * 2 + (X + Y // 8 * 4) % TILE // 8)
        case "bricks":
            return np.asarray(Y // 4 * 2 + (X + Y // 4 * 4) % TILE // 8)
        case "planks":
            return np.asarray(Y // 4 * 2 + (Y // 4 - variant % 4 == 0) * (X - variant * 5 % 9 > 3))
        case "diamonds":
            return np.asarray(abs(X - 7.5) + abs(Y - 7.5) <= 8, np.int_)
        case "checks":
            return np.asarray(X // 8 + Y // 8 * 2)
        case "dirt":
            return np.zeros_like(X)


def floor(ground: Ground, variant: int) -> Image.Image:
    """The first four variants are plain; the rest are cracked or pitted."""
    tile = blank(fill=ground.base)
    glaze(tile, X >= 0, ground.tint, 0.2 if ground.pattern == "dirt" else 0.36)
    stones = _stones(ground.pattern, variant)
    joints = (stones != np.roll(stones, -1, 0)) | (stones != np.roll(stones, -1, 1))
    if ground.pattern == "flags":
        joints |= np.maximum(X, Y) == TILE - 1
    if ground.pattern == "cobbles":
        joints |= moved(joints, 1, 0) & moved(joints, 0, 1) | moved(joints, -1, 0) & moved(joints, 0, -1)

    grain = speckle(ground.pattern, variant)
    if ground.pattern in ("diamonds", "checks"):
        glaze(tile, np.isin(stones, (1, 2)), ground.light, 0.12)
    elif ground.pattern == "dirt":
        glaze(tile, clouds("soil", variant) > 0.8, ground.dark, 0.08)
        glaze(tile, clouds("soil", variant) < 0.12, ground.light, 0.12)
    else:
        tones = grain.flat[stones]
        glaze(tile, tones > 0.7, ground.light, 0.06)
        glaze(tile, tones < 0.25, ground.dark, 0.06)
    flecks = (grain > 0.985) | moved(grain > 0.99, 1, 0)
    if ground.pattern == "planks":
        flecks |= moved(flecks, 2, 0) | moved(flecks, 1, 0)
    glaze(tile, flecks & ~joints, ground.dark, 0.14)
    glaze(tile, moved(joints, 0, 1) & ~joints, ground.light, 0.12)
    glaze(tile, joints, ground.dark, {"planks": 0.5, "flags": 0.24, "cobbles": 0.2}.get(ground.pattern, 0.13))

    if variant >= _PLAIN_VARIANTS:
        crack = (X + np.cumsum(grain[:, 0] > 0.4)[:, None] == 12) & (abs(Y - 7) < 4)
        marks = crack if variant % 2 else shrunk(X * Y > 0) & (grain < 0.025)
        marks = marks | moved(marks, 1, 0) & (grain < 0.5)
        glaze(tile, moved(marks, 0, 1), ground.light, 0.2)
        glaze(tile, marks, ground.dark, 0.26)
    return tile


def patch(place: Place, shape: int, variant: int) -> Image.Image:
    dark, middle, light = tuple(place.patch)
    area = worn(surroundings(shape), 6, 0.36)
    inside, core = area[MIDDLE], shrunk(area)[MIDDLE]
    grain = speckle("patch", variant)
    tufts = core & (grain > 0.955)
    tile = blank()
    glaze(tile, inside, middle, 0.22)
    glaze(tile, core, middle, 0.3)
    glaze(tile, inside & ~moved(area, 0, -1)[MIDDLE], dark, 0.35)
    glaze(tile, core & (moved(tufts, -1, 1) | moved(tufts, 1, 1) | moved(tufts, 0, 1)), dark, 0.4)
    glaze(tile, tufts, light, 0.55)
    return tile


def rug(place: Place, shape: int) -> Image.Image:
    edge, field, figure, border = tuple(place.rug)
    area = surroundings(shape)
    ring = [shrunk(area, depth)[MIDDLE] for depth in range(7)]
    lozenge = abs(X - 8) + abs(Y - 8)
    tile = blank()
    glaze(tile, ring[1], edge, 0.75)
    glaze(tile, ring[2], field)
    glaze(tile, ring[2], figure, 0.22)
    glaze(tile, ring[3] & ~ring[4], border, 0.8)
    glaze(tile, ring[5] & ~ring[6] & ((X + Y) % 2 == 0), border, 0.35)
    glaze(tile, ring[6] & np.isin(lozenge, (0, 1, 4, 12, 15, 16)), figure, 0.45)
    return tile


def shade(walls: int) -> Image.Image:
    """The light comes from the upper left."""
    tile = blank()
    for north, west in ((5, 3), (3, 2)):
        casts = {N: north > Y, W: west > X, NW: (north > Y) & (west > X)}
        if not walls & NW:
            casts[N] &= X >= Y
            casts[W] &= Y >= X
        glaze(tile, np.any([cast for bit, cast in casts.items() if walls & bit], axis=0), "night", 0.22)
    return tile


def emblem(place: Place) -> list[Image.Image]:
    """A compass star in a ring, inlaid over three tiles by three."""
    y, x = np.indices((3 * TILE, 3 * TILE)) - (3 * TILE - 1) / 2
    reach = np.hypot(x, y)
    long_arms = np.minimum(abs(x), abs(y)) * 3.5 + np.maximum(abs(x), abs(y)) < 19
    short_arms = abs(abs(x) - abs(y)) * 2 + reach < 13
    band = (reach > 18) & (reach < 23)
    studs = (abs(reach - 20.5) < 0.9) & (np.cos(np.arctan2(y, x) * 16) > 0.3)
    image = blank(3 * TILE, 3 * TILE)
    glaze(image, reach < 23, place.floor.dark, 0.3)
    glaze(image, band, place.floor.dark, 0.25)
    glaze(image, (abs(reach - 23) < 0.5) | (abs(reach - 18) < 0.5) | studs, place.floor.light, 0.5)
    glaze(image, short_arms | long_arms, place.floor.light, 0.3)
    glaze(image, long_arms & (x * y * (abs(x) - abs(y)) > 0), place.floor.light, 0.4)
    corners = [(left * TILE, top * TILE) for top in range(3) for left in range(3)]
    return [image.crop((left, top, left + TILE, top + TILE)) for left, top in corners]
