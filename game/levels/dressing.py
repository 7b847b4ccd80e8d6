"""Chooses tiles for bare terrain: joined walls and pits, their shade, varied floors and sparse ornament.

A cell's tiles depend only on its position, its eight neighbours and the seed.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.levels import tile_layout as layout
from game.rules.geometry import Cell

Mask = NDArray[np.bool_]
Bytes = NDArray[np.uint8]
Tiles = NDArray[np.int16]

EMPTY = -1

# Chances out of 256.
_DEBRIS_CHANCE = 15
_TRIM_CHANCE = 64
_PATCH_CHANCE = 13
# Plain tiles outnumber marked ones, to keep the floor quiet.
_FLOOR_MIX = (*layout.FLOORS[:4],) * 6 + (*layout.FLOORS[4:],)


class Dressing(NamedTuple):
    """Grids of tile ids in a place tileset, indexed [y, x], bottom layer first. `EMPTY` is no tile."""

    floor: Tiles
    patches: Tiles
    debris: Tiles
    pits: Tiles
    shade: Tiles
    walls: Tiles
    details: Tiles  # Bushes, the tells of false walls, and what hangs on walls.


def dress(terrain: Bytes, seed: int = 0) -> Dressing:
    """Dresses a [y, x] grid of `Cell` bits. The tiles' classes spell the same terrain again."""
    false_wall, pit, bush = (terrain & int(bit) != 0 for bit in (Cell.FALSE_WALL, Cell.PIT, Cell.BUSH))
    wall = (terrain & int(Cell.WALL) != 0) | false_wall
    ground = ~(wall | pit)
    variety, luck = noise(terrain.shape, seed), noise(terrain.shape, seed + 1)
    walls_around = neighbours(wall)

    details = np.full(terrain.shape, EMPTY, np.int16)
    trimmed = _faces(wall, walls_around) & (luck < _TRIM_CHANCE)
    trimmed[::2, ::2] = trimmed[1::2, 1::2] = False  # Never two side by side.
    plain_trims = layout.TRIMS[: len(layout.TRIMS) // 2]
    for where, tiles in ((trimmed, plain_trims), (bush, layout.BUSHES), (false_wall, layout.TELLS[:1])):
        details[where] = pick(tiles, variety[where])

    return Dressing(
        floor=pick(_FLOOR_MIX, variety),
        patches=join(_blotches(terrain.shape, seed + 2) & ~pit, layout.PATCHES, variety),
        debris=_only(ground & ~bush & (luck < _DEBRIS_CHANCE), pick(layout.DEBRIS, variety)),
        pits=join(pit, layout.PITS, variety),
        shade=shade(wall),
        walls=join(wall, layout.WALLS, variety),
        details=details,
    )


def shade(wall: Mask) -> Tiles:
    """What the walls cast on the cells below them and to their right."""
    shades = np.full(256, EMPTY, np.int16)
    shades[list(layout.SHADES.values())] = list(layout.SHADES)
    return _only(~wall, shades[neighbours(wall) & (layout.N | layout.W | layout.NW)])


def join(cells: Mask, tiles: Mapping[int, int], variety: Bytes) -> Tiles:
    """For each marked cell, a tile of a joined set (such as `tile_layout.WALLS`) that fits its neighbours."""
    by_shape = {shape: [tile for tile in tiles if tiles[tile] == shape] for shape in layout.SHAPES}
    rows = {shape: np.resize(np.array(choices, np.int16), 256) for shape, choices in by_shape.items()}
    table = np.stack([rows[layout.shape_of(around)] for around in range(256)])
    joined = np.full(cells.shape, EMPTY, np.int16)
    joined[cells] = table[neighbours(cells)[cells], variety[cells]]
    return joined


def neighbours(cells: Mask) -> Bytes:
    """For each cell, the bits of its marked neighbours. The map's edge is taken to go on as it is."""
    height, width = cells.shape
    padded = np.pad(cells, 1, mode="edge").astype(np.uint8)
    around = np.zeros(cells.shape, np.uint8)
    for bit, (dx, dy) in layout.OFFSETS.items():
        around |= padded[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width] * np.uint8(bit)
    return around


def pick(tiles: Sequence[int], variety: Bytes) -> Tiles:
    return np.resize(np.array(tiles, np.int16), 256)[variety]


def noise(shape: tuple[int, ...], seed: int) -> Bytes:
    """A byte for each cell, hashed from its position, so that a bigger map keeps the look of a smaller one."""
    rows, columns = np.arange(shape[0], dtype=np.uint32), np.arange(shape[1], dtype=np.uint32)
    mixed = (rows * np.uint32(0x9E3779B1))[:, None] + columns * np.uint32(0x85EBCA77)
    mixed += np.uint32((seed + 1) * 0xC2B2AE3D % 2**32)
    for multiplier in (0x7FEB352D, 0x846CA68B):
        mixed ^= mixed >> 15
        mixed *= np.uint32(multiplier)
    return (mixed >> 24).astype(np.uint8)


def _faces(wall: Mask, around: Bytes) -> Mask:
    """Walls that show a front face and are not at the end of it."""
    sides = layout.E | layout.W
    faces: Mask = wall & (around & (sides | layout.S) == sides)
    return faces


def _blotches(shape: tuple[int, ...], seed: int) -> Mask:
    """Small blocks on two unlike grids, which overlap into uneven shapes."""
    height, width = shape
    blotches = np.zeros(shape, np.bool_)
    for turn, (tall, wide) in enumerate(((2, 3), (3, 2))):
        blocks = noise((height // tall + 1, width // wide + 1), seed + turn) < _PATCH_CHANCE
        blotches |= blocks.repeat(tall, axis=0).repeat(wide, axis=1)[:height, :width]
    return blotches


def _only(where: Mask, tiles: Tiles) -> Tiles:
    return np.where(where, tiles, np.int16(EMPTY))
