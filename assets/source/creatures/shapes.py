"""Shapes as masks. Points are written "x,y x,y ...", in pixels from the top left of a sprite."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

SIDE = 48
_FINE = 8  # Shapes are drawn this much larger, so that a pixel is set when half of it is covered.
_STEPS = 16

Mask = NDArray[np.bool_]
Points = NDArray[np.float64]


def oval(x: float, y: float, across: float, down: float | None = None) -> Mask:
    rows, columns = np.mgrid[:SIDE, :SIDE] + 0.5
    inside: Mask = ((columns - x) / across) ** 2 + ((rows - y) / (down or across)) ** 2 <= 1
    return inside


def box(left: int, top: int, right: int, bottom: int) -> Mask:
    mask = np.zeros((SIDE, SIDE), bool)
    mask[top:bottom, left:right] = True
    return mask


def poly(corners: str) -> Mask:
    return _filled(_points(corners))


def blob(outline: str) -> Mask:
    """A smooth closed curve through the points."""
    points = _points(outline)
    return _filled(_spline(np.vstack([points[-1:], points, points[:2]])))


def limb(path: str, start: float, end: float | None = None) -> Mask:
    """A smooth stroke through the points, whose radius runs from `start` to `end`."""
    points = _points(path)
    curve = _spline(np.vstack([points[:1], points, points[-1:]]))
    radii = np.linspace(start, start if end is None else end, len(curve))

    def draw(pen: ImageDraw.ImageDraw) -> None:
        for (x, y), radius in zip(curve * _FINE, radii * _FINE, strict=True):
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)

    return _drawn(draw)


def puffs(centres: str, radius: float) -> Mask:
    return np.logical_or.reduce([oval(x, y, radius) for x, y in _points(centres)])  # type: ignore[no-any-return]


def leaf(base_and_tip: str, width: float) -> Mask:
    """Pointed at both ends."""
    base, tip = _points(base_and_tip)
    along = np.linspace(0, 1, _STEPS)[:, None]
    normal = (tip - base)[::-1] * (1, -1) / np.linalg.norm(tip - base)
    spine, bulge = base + along * (tip - base), np.sin(along**0.8 * np.pi) * width * normal
    return _filled(np.vstack([spine + bulge, (spine - bulge)[::-1]]))


def moved(mask: Mask, x: int, y: int) -> Mask:
    padded = np.pad(mask, SIDE)
    return padded[SIDE - y : 2 * SIDE - y, SIDE - x : 2 * SIDE - x]


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def eroded(mask: Mask) -> Mask:
    return ~grown(~mask)


def _points(text: str) -> Points:
    return np.array([pair.split(",") for pair in text.split()], float)


def _spline(points: Points) -> Points:
    """Catmull-Rom, through all but the first and last point."""
    t = np.linspace(0, 1, 2 * _STEPS)[:, None]
    spans = zip(points, points[1:], points[2:], points[3:], strict=False)
    return np.vstack(
        [b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2 for a, b, c, d in spans]
    )


def _filled(points: Points) -> Mask:
    return _drawn(lambda pen: pen.polygon([(x, y) for x, y in points * _FINE], 255))


def _drawn(draw: Callable[[ImageDraw.ImageDraw], None]) -> Mask:
    image = Image.new("L", (SIDE * _FINE, SIDE * _FINE))
    draw(ImageDraw.Draw(image))
    return np.asarray(image.reduce(_FINE)) >= 128
