"""Gathers walls, pits and bushes, painted or drawn as shapes, into one grid of bits."""

import numpy as np
from numpy.typing import NDArray

from game.levels import limits
from game.levels.picture import Shape
from game.levels.tiled.faults import Allowance
from game.levels.tiled.geometry import CellBox
from game.levels.tiled.survey import Painted, Placed

_EDGE_COST = 1000  # Starting on an edge takes about as long as testing this many cells against it.


class Terrain:
    def __init__(self, bounds: CellBox) -> None:
        self._bounds = bounds
        self._tiled = np.zeros((bounds.height, bounds.width), np.uint8)
        self._shaped = np.zeros_like(self._tiled)
        self._work = Allowance(limits.MAX_SHAPE_CELLS, "cells under its wall, pit and bush shapes")

    def bits(self) -> bytes:
        return (self._tiled | self._shaped).tobytes()

    def bare(self) -> NDArray[np.uint8] | None:
        """The bits that no tile shows."""
        bare = self._shaped & ~self._tiled
        return bare if bare.any() else None

    def paint(self, painted: Painted, bit: int) -> None:
        shared = self._bounds.intersection(painted.box)
        if shared.area:
            self._tiled[self._bounds.slices(shared)] |= painted.mask()[painted.box.slices(shared)] * np.uint8(bit)

    def fill(self, placed: Placed, bit: int, is_drawn: bool) -> bool:
        """False if the shape is wholly off the map. `is_drawn` says that its own tile shows it in play."""
        box, mask = self.cells_under(placed)
        if box.area:
            (self._tiled if is_drawn else self._shaped)[self._bounds.slices(box)] |= mask * np.uint8(bit)
        return bool(box.area)

    def cells_under(self, placed: Placed) -> tuple[CellBox, NDArray[np.bool_]]:
        """The part of the map around a shape, and which cells of it the shape fills. One value stands for all."""
        shape, outline = placed.item.art.shape, placed.footprint()
        box = self._bounds.intersection(outline.line_box if shape is Shape.POLYLINE else outline.box)
        if outline.is_box or not box.area:
            self._work.spend(box.area)
            return box, np.ones((1, 1), np.bool_)
        self._work.spend((box.area + _EDGE_COST) * len(outline.outline))
        mask = outline.crossed(box) if shape is Shape.POLYLINE else outline.covered(box)
        if not mask.any() and box.holds(*outline.cell):
            mask[box.slices(CellBox.of_cell(*outline.cell))] = True
        return box, mask
