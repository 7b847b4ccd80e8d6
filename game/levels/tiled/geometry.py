"""Turns pixels and shapes into cells, numbered as Tiled's status bar numbers them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.levels.picture import MapObject, Point, Shape

_ELLIPSE_CORNERS = 32
_NO_BOXES = (Shape.ELLIPSE, Shape.CAPSULE, Shape.POLYGON, Shape.POLYLINE)
_DIGITS = 6  # Rotation leaves errors far below this, which must not tip a point over a cell's edge.


class CellBox(NamedTuple):
    """`right` and `bottom` are just outside."""

    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def of_cell(x: int, y: int) -> "CellBox":
        return CellBox(x, y, x + 1, y + 1)

    @staticmethod
    def around(boxes: Iterable["CellBox"]) -> "CellBox":
        filled = [box for box in boxes if box.area] or [CellBox(0, 0, 0, 0)]
        lefts, tops, rights, bottoms = zip(*filled, strict=True)
        return CellBox(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return self.width * self.height

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def moved(self, x: int, y: int) -> "CellBox":
        return CellBox(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def intersection(self, other: "CellBox") -> "CellBox":
        left, top = max(self.left, other.left), max(self.top, other.top)
        return CellBox(left, top, max(left, min(self.right, other.right)), max(top, min(self.bottom, other.bottom)))

    def slices(self, inner: "CellBox") -> tuple[slice, slice]:
        """Where `inner` is in an array of this box."""
        rows = slice(inner.top - self.top, inner.bottom - self.top)
        return rows, slice(inner.left - self.left, inner.right - self.left)


@dataclass(frozen=True, slots=True)
class Footprint:
    """An object's outline and centre, measured in cells."""

    outline: tuple[Point, ...]
    centre: Point
    is_box: bool  # Its outline is an upright rectangle, or a point.

    @property
    def cell(self) -> tuple[int, int]:
        return math.floor(self.centre[0]), math.floor(self.centre[1])

    @property
    def corner_cells(self) -> tuple[tuple[int, int], ...]:
        return tuple((math.floor(x), math.floor(y)) for x, y in self.outline)

    @property
    def box(self) -> CellBox:
        """The cells whose centres its bounds cover. However thin it is, it keeps a row and a column."""
        xs, ys = zip(*self.outline, strict=True)
        (left, right), (top, bottom) = _span(min(xs), max(xs)), _span(min(ys), max(ys))
        return CellBox(left, top, right, bottom)

    @property
    def line_box(self) -> CellBox:
        """The cells around all its corners."""
        return CellBox.around(CellBox.of_cell(*cell) for cell in self.corner_cells)

    def covered(self, box: CellBox) -> NDArray[np.bool_]:
        """Which cells of `box` have their centre inside the outline."""
        xs = np.arange(box.left, box.right) + 0.5
        ys = np.arange(box.top, box.bottom)[:, None] + 0.5
        inside = np.zeros((box.height, box.width), np.bool_)
        for (x1, y1), (x2, y2) in zip(self.outline, self.outline[1:] + self.outline[:1], strict=True):
            if y1 != y2:
                inside ^= ((y1 <= ys) != (y2 <= ys)) & (xs < x1 + (ys - y1) * (x2 - x1) / (y2 - y1))
        return inside

    def crossed(self, box: CellBox) -> NDArray[np.bool_]:
        """Which cells of `box` the outline runs through, as an open line."""
        crossed = np.zeros((box.height, box.width), np.bool_)
        for start, end in zip(self.outline, self.outline[1:], strict=False):
            steps = min(math.ceil(math.dist(start, end)), box.width + box.height) * 4 + 2
            xs, ys = (np.floor(np.linspace(start, end, steps)).astype(np.int64) - (box.left, box.top)).T
            within = (xs >= 0) & (xs < box.width) & (ys >= 0) & (ys < box.height)
            crossed[ys[within], xs[within]] = True
        return crossed


def _span(low: float, high: float) -> tuple[int, int]:
    first, last = math.ceil(low - 0.5), math.ceil(high - 0.5)
    middle = math.floor((low + high) / 2)
    return (first, last) if first < last else (middle, middle + 1)


def footprint(item: MapObject, art_offset: Point, layer_offset: Point, cell_size: tuple[int, int]) -> Footprint:
    """Where Tiled shows `item`. `art_offset` is its tileset's drawing offset, which turns with it."""
    corners = _outline(item, art_offset)
    xs, ys = zip(*corners, strict=True)
    angle = math.radians(item.rotation)
    cos, sin = math.cos(angle), math.sin(angle)

    def place(x: float, y: float) -> Point:
        return (
            round((item.x + layer_offset[0] + x * cos - y * sin) / cell_size[0], _DIGITS),
            round((item.y + layer_offset[1] + x * sin + y * cos) / cell_size[1], _DIGITS),
        )

    is_box = item.shape not in _NO_BOXES and item.rotation % 90 == 0
    centre = place((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
    return Footprint(tuple(place(x, y) for x, y in corners), centre, is_box)


def snapped(item: MapObject, layer_offset: Point, cell_size: tuple[int, int]) -> MapObject:
    """An object that is anchored at its centre, in the middle of its cell. A larger one stays where it is."""
    if item.width > cell_size[0] or item.height > cell_size[1]:
        return item
    x, y = (item.x + layer_offset[0]) / cell_size[0], (item.y + layer_offset[1]) / cell_size[1]
    # Snap to Grid leaves it on a corner. That is then its bottom left one, as for any other tile.
    column, row = math.floor(x), math.floor(y) - (x % 1 == y % 1 == 0)
    return replace(
        item, x=(column + 0.5) * cell_size[0] - layer_offset[0], y=(row + 0.5) * cell_size[1] - layer_offset[1]
    )


def capsule_outline(width: float, height: float) -> tuple[Point, ...]:
    """A box whose two shorter sides are half circles."""
    radius, steps = min(width, height) / 2, _ELLIPSE_CORNERS // 4
    right, bottom = width - radius, height - radius
    return tuple(
        (x + radius * math.cos(angle), y + radius * math.sin(angle))
        for quarter, (x, y) in enumerate(((right, bottom), (radius, bottom), (radius, radius), (right, radius)))
        for angle in (math.tau / 4 * (quarter + step / steps) for step in range(steps + 1))
    )


def _outline(item: MapObject, art_offset: Point) -> tuple[Point, ...]:
    if item.points:
        return item.points
    if item.shape is Shape.POINT:
        return ((0, 0),)
    if item.shape is Shape.ELLIPSE:
        angles = (math.tau * step / _ELLIPSE_CORNERS for step in range(_ELLIPSE_CORNERS))
        return tuple((item.width * (1 + math.cos(a)) / 2, item.height * (1 + math.sin(a)) / 2) for a in angles)
    if item.shape is Shape.CAPSULE:
        return capsule_outline(item.width, item.height)
    left, top = art_offset[0] - item.anchor[0] * item.width, art_offset[1] - item.anchor[1] * item.height
    right, bottom = left + item.width, top + item.height
    return (left, top), (right, top), (right, bottom), (left, bottom)
