"""Which cells a light or the hero's eye reaches. It is only for show: the guards' sight is in the rules."""

from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.rules.board import Board
from game.rules.geometry import STOPS_SIGHT, Cell
from game.rules.world import World
from game.stage.drawing.grids import Patch

EYESIGHT = 14  # In cells: about half a window.
WALLS = Cell.WALL | Cell.FALSE_WALL

Mask = NDArray[np.bool_]


@cache
def _rays(radius: int) -> NDArray[np.intp]:
    """For each cell of a square, the cells between it and the centre, as indices into that square.

    A ray through a corner goes round it, so there are two sets: one that turns each way.
    """
    side = 2 * radius + 1
    dy, dx = (offsets.reshape(-1, 1) - radius for offsets in np.indices((side, side)))
    edges = np.arange(radius) + 0.5
    with np.errstate(divide="ignore"):
        crossings = edges / abs(dx), edges / abs(dy)
    between = np.arange(2 * radius) < abs(dx) + abs(dy) - 1
    sets = []
    for x_first in (True, False):
        order = np.argsort(np.hstack(crossings if x_first else crossings[::-1]), axis=1, kind="stable")
        across = (order < radius) == x_first
        offsets = np.cumsum(np.where(across, np.sign(dx), np.sign(dy) * side), axis=1)
        sets.append(np.where(between, offsets, 0) + side * side // 2)
    return np.stack(sets)


def beside(cells: Mask, *, corners: bool = False) -> Mask:
    """The neighbours of the marked cells."""
    next_to = np.zeros_like(cells)
    next_to[:, 1:] |= cells[:, :-1]
    next_to[:, :-1] |= cells[:, 1:]
    rows = cells | next_to if corners else cells
    next_to[1:] |= rows[:-1]
    next_to[:-1] |= rows[1:]
    return next_to


@lru_cache(256)
def field_of_view(surroundings: bytes, radius: int) -> Mask:
    """What is in sight from the centre of a square of `Cell` bits, with whatever stops that sight."""
    side = 2 * radius + 1
    flags = np.frombuffer(surroundings, np.uint32).reshape(side, side)
    opaque = flags & STOPS_SIGHT != 0
    opaque[radius, radius] = False
    clear = ~opaque.ravel()[_rays(radius)].any(axis=2).all(axis=0).reshape(side, side) & ~opaque
    # A lone cell, glimpsed through a slit, would be a speck in the dark.
    clear &= beside(clear) | (np.arange(side * side) == side * side // 2).reshape(side, side)
    # A room's corners show, but not a door or an exit that only touches it by a corner.
    walls = beside(clear, corners=True) & (flags & WALLS != 0)
    field: Mask = clear | walls | (beside(clear) & opaque)
    return field


class Sight:
    """The world's cells as a grid, with a margin of wall so that a square round any cell can be cut from it."""

    def __init__(self, board: Board, hidden: Mask | None = None, opened: Mask | None = None) -> None:
        """Hidden cells count as wall, and opened false walls as floor."""
        self.board = board
        level = board.level
        cells = np.asarray(memoryview(board.flags), np.uint32)[: level.height * board.stride].reshape(-1, board.stride)
        self._padded = np.pad(cells[:, : level.width], EYESIGHT, constant_values=Cell.WALL)
        self.flags = self._padded[EYESIGHT:-EYESIGHT, EYESIGHT:-EYESIGHT]
        self._hidden, self._opened = hidden, opened
        self._disguise(np.s_[:, :])
        # Where there is light, one sees over crates and boulders.
        self._blockers = np.uint32(STOPS_SIGHT if level.settings.dark else WALLS | Cell.BARRED)
        self._changed: Mapping[int, int] = {}
        self.pools: dict[tuple[float, float, int], Patch] = {}  # Of light, by source and reach, until a cell changes.

    def follow(self, world: World) -> None:
        if world.changed is not self._changed:
            for cell in {cell for cell, _ in world.changed.items() ^ self._changed.items()}:
                x, y = self.board.xy(cell)
                self.flags[y, x] = world.flags(cell)
                self._disguise(np.s_[y : y + 1, x : x + 1])
            self._changed = world.changed
            self.pools.clear()

    def _disguise(self, window: tuple[slice, slice]) -> None:
        if self._hidden is not None and self._opened is not None:
            self.flags[window][self._opened[window]] &= ~np.uint32(Cell.FALSE_WALL)
            self.flags[window][self._hidden[window]] = Cell.WALL

    def is_open(self, x: int, y: int) -> bool:
        return not self._padded[y + EYESIGHT, x + EYESIGHT] & self._blockers

    def around(self, x: int, y: int, radius: int) -> bytes:
        left, top, side = x + EYESIGHT - radius, y + EYESIGHT - radius, 2 * radius + 1
        return (self._padded[top : top + side, left : left + side] & self._blockers).tobytes()

    def source_of(self, x: int, y: int) -> tuple[int, int]:
        """Where a light in a cell shines from: one that hangs on a wall lights the floor before it."""
        choices = ((x, y), (x, y + 1), (x + 1, y), (x - 1, y), (x, y - 1))
        return next((choice for choice in choices if self.is_open(*choice)), (x, y))
