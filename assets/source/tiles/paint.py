"""Painting by mask, on tiles that repeat."""

import zlib

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assets.source.canvas import TILE, blank
from assets.source.palette import color
from game.levels.tile_layout import OFFSETS

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]

Y, X = np.indices((TILE, TILE))
MIDDLE = np.s_[TILE : 2 * TILE, TILE : 2 * TILE]


def glaze(image: Image.Image, where: Mask, fill: str, strength: float = 1) -> None:
    """Paints over the marked pixels. A thin coat gives the quiet in-between tones of floors and shadows."""
    coat = blank(*image.size)
    coat.paste(color(fill, round(255 * strength)), mask=Image.fromarray(where))
    image.alpha_composite(coat)


def cut(image: Image.Image, where: Mask) -> Image.Image:
    return Image.composite(image, blank(*image.size), Image.fromarray(where))


def speckle(*seed: object, shape: tuple[int, int] = (TILE, TILE)) -> Field:
    """A value from 0 to 1 for each pixel. Numpy keeps `RandomState` the same in every version."""
    return np.random.RandomState(zlib.crc32(repr(seed).encode())).random_sample(shape)


def blur(field: Field, radius: int) -> Field:
    steps = range(-radius, radius + 1)
    for axis in (0, 1):
        field = np.mean([np.roll(field, step, axis) for step in steps], axis=0)
    return field


def clouds(*seed: object, shape: tuple[int, int] = (TILE, TILE), radius: int = 1) -> Field:
    """Soft blotches that repeat without a seam, spread evenly from 0 to 1."""
    soft = blur(blur(speckle(*seed, shape=shape), radius), radius).round(9)
    return (soft.argsort(axis=None, kind="stable").argsort() / soft.size).reshape(shape)


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    return np.roll(mask, (dy, dx), (0, 1))


def shrunk(mask: Mask, across: int = 1, down: int | None = None) -> Mask:
    """The mask without its outermost pixels."""
    down = across if down is None else down
    for dx, dy, times in ((1, 0, across), (0, 1, down)):
        for _ in range(times):
            mask = mask & moved(mask, dx, dy) & moved(mask, -dx, -dy)
    return mask


def surroundings(shape: int) -> Mask:
    """The pixels of a joined tile and of its joined neighbours, three tiles square. `MIDDLE` is the tile."""
    cells = np.zeros((3, 3), np.bool_)
    cells[1, 1] = True
    for bit, (dx, dy) in OFFSETS.items():
        cells[1 + dy, 1 + dx] = bool(shape & bit)
    return cells.repeat(TILE, axis=0).repeat(TILE, axis=1)


def worn(mask: Mask, radius: int, roughness: float) -> Mask:
    """Surroundings with rounded corners and, if rough, a ragged edge that meets the next tile's."""
    ragged = np.tile(clouds("edge", radius=2), (3, 3)) * roughness
    return mask & (blur(mask.astype(np.float64), radius) > 0.56 + ragged)
