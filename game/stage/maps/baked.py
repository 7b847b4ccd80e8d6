"""The layers under the actors, drawn once into a picture a little larger than the view. Most frames only copy it."""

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
        # Tiles that share their timing change together, so one of them stands for all.
        tiles = scenery.picture.tiles
        self._clocks = {tuple(frame.milliseconds for frame in tile.frames) for tile in tiles.values() if tile.frames}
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
        showing = size, density, [frame_number(clock, milliseconds) for clock in self._clocks]
        dx, dy = left - self._corner[0], top - self._corner[1]
        if showing != self._showing or abs(dx) >= width or abs(dy) >= height:
            self._corner, self._showing = (left, top), showing
            self._bake(self._page, Rect(0, 0, *size), density, milliseconds)
        else:
            for across, down in ((dx, 0), (0, dy)):
                if abs(across + down) > _MARGIN:
                    self._page = self._scrolled(self._page, across, down, density, milliseconds)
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

    def _bake(self, page: Surface, part: Rect, density: float, milliseconds: int) -> None:
        def on_map(x: int, y: int, width: int, height: int) -> Extent:
            left, top = self._corner[0] + x, self._corner[1] + y
            return Extent(*(edge / density for edge in (left, top, left + width, top + height)))

        with page.drawing(self._backdrop, part):
            self._scenery.draw(self._baked, page, on_map(0, 0, *page.size), milliseconds, on_map(*part))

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
