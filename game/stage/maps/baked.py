"""The layers under the actors, drawn once into a picture a little larger than the view. Most frames only copy it."""

import math
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from game.levels.picture import Rect, Rgba
from game.stage.drawing.quads import Extent
from game.stage.drawing.surface import Surface
from game.stage.maps.scenery import Scenery
from game.stage.maps.stamps import frame_number

_MARGIN = 32  # Surface pixels. The hero crosses them in about 25 frames.


class _Fading(NamedTuple):
    page: Surface
    corner: tuple[int, int]
    start: int
    until: int


class BakedLayers:
    """The views must lie on whole pixels of the surface, as the camera's do."""

    def __init__(self, scenery: Scenery, backdrop: Rgba) -> None:
        self._scenery, self._backdrop = scenery, backdrop
        self._baked = list(takewhile(lambda layer: layer.look.parallax == (1, 1), scenery.below))
        self._rest = scenery.below[len(self._baked) :]
        self._moving: dict[tuple[int, ...], Extent] = {}  # Where the page is animated, by the lengths of the frames.
        self._baked_at = 0
        self._page: Surface | None = None
        self._spare: Surface | None = None
        self._corner = (0, 0)
        self._showing: object = None
        self._fading: _Fading | None = None
        self._next_fade: tuple[int, int] | None = None

    def change(self, milliseconds: int, length: int) -> None:
        """The layers have been repainted. What they showed fades away over that many milliseconds."""
        self._showing = None
        left = self._fading.until - milliseconds if self._fading else 0
        self._next_fade = milliseconds, (milliseconds + max(length, left) if length else 0)

    def draw(self, surface: Surface, view: Extent, density: float, milliseconds: int) -> None:
        """Covers a surface that is being drawn into, and leaves that looking at the view."""
        size = width, height = surface.size[0] + 2 * _MARGIN, surface.size[1] + 2 * _MARGIN
        left, top = round(view.left * density) - _MARGIN, round(view.top * density) - _MARGIN
        if self._next_fade:
            self._start_fade(*self._next_fade)
        if self._page is None or self._page.size != size:
            self._page = Surface(*size)
        showing = size, density
        dx, dy = left - self._corner[0], top - self._corner[1]
        if showing != self._showing or abs(dx) >= width or abs(dy) >= height:
            self._corner, self._showing = (left, top), showing
            self._bake(self._page, Rect(0, 0, *size), density, milliseconds)
            self._find_moving(self._page, density)
        else:
            self._animate(self._page, density, milliseconds)
            for across, down in ((dx, 0), (0, dy)):
                if abs(across + down) > _MARGIN:
                    self._page = self._scrolled(self._page, across, down, density, milliseconds)
                    self._find_moving(self._page, density)
        self._baked_at = milliseconds
        surface.copy_from(self._page, left + _MARGIN - self._corner[0], top + _MARGIN - self._corner[1])
        self._blend(surface, left + _MARGIN, top + _MARGIN, milliseconds)
        self._scenery.draw(self._rest, surface, view, milliseconds)

    def _scrolled(self, page: Surface, dx: int, dy: int, density: float, milliseconds: int) -> Surface:
        """Moves along one axis. What the page has already is copied, and only the strip beyond it is drawn."""
        width, height = page.size
        moved = self._spare if self._spare and self._spare.size == page.size else Surface(width, height)
        self._spare, self._corner = page, (self._corner[0] + dx, self._corner[1] + dy)
        with moved.drawing(None):
            moved.copy_from(page, dx, dy)
        strip = Rect(width - dx if dx > 0 else 0, height - dy if dy > 0 else 0, abs(dx) or width, abs(dy) or height)
        self._bake(moved, strip, density, milliseconds)
        return moved

    def _find_moving(self, page: Surface, density: float) -> None:
        view, self._moving = self._on_map(Rect(0, 0, *page.size), density), {}
        for layer in self._baked:
            for gid, box in layer.animated(view):
                clock = tuple(frame.milliseconds for frame in self._scenery.picture.tile(gid).frames)
                self._moving[clock] = box.joined(self._moving.get(clock, box))

    def _animate(self, page: Surface, density: float, milliseconds: int) -> None:
        """Draws again the part where tiles have moved on to another frame."""
        was = self._baked_at
        moved = (box for c, box in self._moving.items() if frame_number(c, milliseconds) != frame_number(c, was))
        if boxes := list(moved):
            box = Extent(*(edge * density for edge in reduce(Extent.joined, boxes)))
            box = box.moved(-self._corner[0], -self._corner[1])
            left, top = max(0, math.floor(box.left)), max(0, math.floor(box.top))
            right, bottom = min(page.size[0], math.ceil(box.right)), min(page.size[1], math.ceil(box.bottom))
            if left < right and top < bottom:
                self._bake(page, Rect(left, top, right - left, bottom - top), density, milliseconds)

    def _on_map(self, part: Rect, density: float) -> Extent:
        left, top = self._corner[0] + part.x, self._corner[1] + part.y
        return Extent(*(edge / density for edge in (left, top, left + part.width, top + part.height)))

    def _bake(self, page: Surface, part: Rect, density: float, milliseconds: int) -> None:
        view = self._on_map(Rect(0, 0, *page.size), density)
        with page.drawing(self._backdrop, part):
            self._scenery.draw(self._baked, page, view, milliseconds, self._on_map(part, density))

    def _start_fade(self, start: int, until: int) -> None:
        page, self._next_fade = self._page, None
        if page and until > start:
            with page.drawing(None):  # A fade that is still going on carries on as part of the new one.
                self._blend(page, *self._corner, start)
            self._fading, self._page = _Fading(page, self._corner, start, until), None
        else:
            self._fading = None

    def _blend(self, surface: Surface, left: int, top: int, milliseconds: int) -> None:
        if self._fading and milliseconds >= self._fading.until:
            self._fading = None
        if self._fading:
            page, (x, y), start, until = self._fading
            surface.blend_from(page, left - x, top - y, (until - milliseconds) / (until - start))
