"""Which part of a world map the window shows."""

import math

from game.levels.picture import ImageLayer, Picture, Point
from game.stage.drawing.quads import Extent

_EASING = 6.0  # A second. It closes this share of the gap, compounded.
_MOST_ENLARGING = 2  # Times the interface's scale, for a small map.


class Camera:
    def __init__(self, picture: Picture, centre: Point) -> None:
        self._world = picture.width * picture.tile_width, picture.height * picture.tile_height
        images = [layer for layer in picture.layers if isinstance(layer, ImageLayer)]
        self._repeats = any(layer.repeat_x for layer in images), any(layer.repeat_y for layer in images)
        self.centre = self.target = centre
        self.is_close = False  # It moves in for a ceremony.
        self.shake = 0
        self._closeness = 0.0
        self.fit((1, 1), 1, (0, 0))

    def fit(self, window: tuple[int, int], scale: int, covered: tuple[int, int]) -> None:
        """`covered` is how many of the window's pixels the interface hides, at the top and at the bottom."""
        self._window, self._covered = (max(1, window[0]), max(1, window[1])), covered
        whole = min(window[0] // self._world[0], (window[1] - sum(covered)) // self._world[1])
        self._rest_zoom = max(scale, min(whole, scale * _MOST_ENLARGING))

    @property
    def zoom(self) -> float:
        """Window pixels to one of the map's. It is whole whenever it is not changing."""
        return self._rest_zoom + math.ceil(self._rest_zoom / 2) * self._closeness

    @property
    def largest_view(self) -> tuple[int, int]:
        return math.ceil(self._window[0] / self._rest_zoom), math.ceil(self._window[1] / self._rest_zoom)

    def update(self, seconds: float) -> None:
        share = 1 - math.exp(-_EASING * seconds)
        self._closeness += (self.is_close - self._closeness) * share
        if abs(self.is_close - self._closeness) < 0.004:
            self._closeness = self.is_close
        (x, y), (to_x, to_y) = self._held(self.centre), self._held(self.target)
        self.centre = x + (to_x - x) * share, y + (to_y - y) * share

    def drag(self, dx: float, dy: float) -> None:
        """By window pixels, y down."""
        x, y = self._held(self.target)
        self.target = self._held((x + dx / self.zoom, y + dy / self.zoom))

    def _held(self, centre: Point) -> Point:
        """The map's edge stops at the edge of the window's open part, but for a close look where scenery repeats."""
        room = self._window[0], self._window[1] - sum(self._covered)
        axes = zip(room, self._world, self._repeats, strict=True)
        halves = (min(side / self.zoom, world) / 2 * (1 - self._closeness * repeats) for side, world, repeats in axes)
        x, y = (min(max(at, half), world - half) for at, half, world in zip(centre, halves, self._world, strict=True))
        return x, y

    @property
    def view(self) -> Extent:
        (x, y), (width, height), (top, bottom) = self._held(self.centre), self._window, self._covered
        left, upper = round(x - width / 2 / self.zoom), round(y - (height + top - bottom) / 2 / self.zoom)
        return Extent(0, 0, width / self.zoom, height / self.zoom).moved(left + self.shake, upper)

    def on_map(self, x: float, y: float) -> Point:
        """From the window's pixels, y up."""
        view = self.view
        return view.left + x / self.zoom, view.top + (self._window[1] - y) / self.zoom
