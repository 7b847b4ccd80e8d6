"""Tiled's shapes, drawn as Tiled draws them: a smoothed outline with a shadow, and a faint fill."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from game.levels.picture import Look, MapObject, Point, Rect, Rgba, Shape
from game.levels.tiled.geometry import capsule_outline
from game.stage.drawing.quads import faded
from game.stage.drawing.surface import BLACK
from game.stage.maps.stamps import Spot, Stamp, Stamps

_HALF_LINE = 1.0
_HALF_DOT = 4.0
_SHADOW = 1.0
_FILL_ALPHA = 50
_PIN_RADIUS = 10.0
_MARGIN = 7

Path = tuple[Point, ...]
Coverage = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class _Mark:
    path: Path
    color: Rgba
    half_width: float = _HALF_LINE  # 0 fills the path instead.


@dataclass(frozen=True, slots=True)
class ShapeStamp:
    size: tuple[int, int]
    marks: tuple[_Mark, ...]

    def cut(self, part: Rect, stamps: Stamps) -> Image.Image:
        image = Image.new("RGBA", part[2:])
        for mark in self.marks:
            path = _moved(mark.path, -part.x, -part.y)
            coverage = _stroke(path, mark.half_width, part) if mark.half_width else _fill(path, part)
            layer = Image.new("RGBA", image.size, mark.color)
            layer.putalpha(Image.fromarray((coverage * mark.color[3] + 0.5).astype(np.uint8)))
            image.alpha_composite(layer)
        return image


def _moved(path: Path, dx: float, dy: float) -> Path:
    return tuple((x + dx, y + dy) for x, y in path)


def _stroke(path: Path, half_width: float, part: Rect) -> Coverage:
    coverage = np.zeros((part.height, part.width), np.float32)
    reach = half_width + 1
    for (x0, y0), (x1, y1) in pairwise(path if len(path) > 1 else path * 2):
        left, right = max(0, int(min(x0, x1) - reach)), min(part.width, int(max(x0, x1) + reach) + 1)
        top, bottom = max(0, int(min(y0, y1) - reach)), min(part.height, int(max(y0, y1) + reach) + 1)
        if left < right and top < bottom:
            xs, ys = np.arange(left, right) + 0.5 - x0, np.arange(top, bottom)[:, None] + 0.5 - y0
            dx, dy = x1 - x0, y1 - y0
            along = np.clip((xs * dx + ys * dy) / (dx * dx + dy * dy or 1), 0, 1)
            covered = _inside(xs - along * dx, ys - along * dy, half_width)
            np.maximum(coverage[top:bottom, left:right], covered, out=coverage[top:bottom, left:right])
    return coverage


def _inside(dx: NDArray[np.float64], dy: NDArray[np.float64], half_width: float) -> Coverage:
    """The share of each square pixel that a line covers, from the step between the line and the pixel's centre."""
    distance = np.maximum(np.hypot(dx, dy), 1e-9)
    wide = np.maximum(np.maximum(abs(dx), abs(dy)) / distance, 0.5)
    narrow = np.maximum(np.minimum(abs(dx), abs(dy)) / distance, 1e-4)
    depth = np.clip(half_width - distance + (wide + narrow) / 2, 0, wide + narrow)
    corners = [np.maximum(0, depth - start) ** 2 for start in (0, wide, narrow)]
    coverage: Coverage = ((corners[0] - corners[1] - corners[2]) / (2 * wide * narrow)).astype(np.float32)
    return coverage


def _fill(path: Path, part: Rect) -> Coverage:
    """Unsmoothed, since the outline covers its edge."""
    mask = Image.new("L", part[2:])
    if len(path) > 2:
        ImageDraw.Draw(mask).polygon([(round(x - 0.5), round(y - 0.5)) for x, y in path], fill=1)
    return np.asarray(mask, np.float32)


def _arc(x: float, y: float, across: float, down: float, start: float = 0, sweep: float = 360) -> Path:
    steps = min(720, 16 + int(8 * math.sqrt(abs(across) + abs(down))))
    angles = [math.radians(start + sweep * step / steps) for step in range(steps + 1)]
    return tuple((x + across * math.cos(angle), y - down * math.sin(angle)) for angle in angles)


def _outline(item: MapObject) -> Path:
    if item.shape is Shape.POINT:
        head = _arc(0, -2 * _PIN_RADIUS, _PIN_RADIUS, _PIN_RADIUS, -27.5, 235)
        return *head, (0, 0), head[0]
    if item.shape in (Shape.POLYGON, Shape.POLYLINE):
        return (item.points + item.points[:1] if item.shape is Shape.POLYGON else item.points) or ((0, 0),)
    width, height = item.width, item.height
    left, top = -item.anchor[0] * width, -item.anchor[1] * height
    if not (width or height):
        left, top, width, height = -10, -10, 20, 20
    if item.shape is Shape.ELLIPSE and width and height:
        return _arc(left + width / 2, top + height / 2, width / 2, height / 2)
    if item.shape is Shape.CAPSULE:
        outline = capsule_outline(width, height)
        return _moved(outline + outline[:1], left, top)
    return _moved(((0, 0), (width, 0), (width, height), (0, height), (0, 0)), left, top)


def _marks(item: MapObject) -> list[_Mark]:
    outline = _outline(item)
    line = [(outline, _HALF_LINE)]
    if item.shape in (Shape.POLYGON, Shape.POLYLINE):
        line.append((outline[:1], _HALF_DOT))
    marks = [_Mark(_moved(path, _SHADOW, _SHADOW), BLACK, half_width) for path, half_width in line]
    if item.shape is not Shape.POLYLINE:
        marks.append(_Mark(outline, (*item.color[:3], _FILL_ALPHA), 0))
    if item.shape is Shape.POINT:
        line.append((((0, -2 * _PIN_RADIUS),), _PIN_RADIUS / 3 + _HALF_LINE))
    return marks + [_Mark(path, item.color, half_width) for path, half_width in line]


def place_shape(item: MapObject, look: Look) -> tuple[Stamp, Spot]:
    """A shape's stamp, and where it goes. Its layer's opacity applies to each mark, so the shadow shows through."""
    x, y = item.x + look.offset[0], item.y + look.offset[1]
    sine, cosine = math.sin(math.radians(item.rotation)), math.cos(math.radians(item.rotation))
    marks = _marks(item)
    # Turned before it is drawn, so that the outline stays smooth.
    paths = [tuple((x + u * cosine - v * sine, y + u * sine + v * cosine) for u, v in mark.path) for mark in marks]
    xs, ys = zip(*(point for path in paths for point in path), strict=True)
    left, top = math.floor(min(xs)) - _MARGIN, math.floor(min(ys)) - _MARGIN
    size = math.ceil(max(xs)) + _MARGIN - left, math.ceil(max(ys)) + _MARGIN - top
    moved = [
        _Mark(_moved(path, -left, -top), faded(m.color, look.opacity * item.opacity), m.half_width)
        for m, path in zip(marks, paths, strict=True)
    ]
    return ShapeStamp(size, tuple(moved)), Spot(left, top, 0, 0, *size)
