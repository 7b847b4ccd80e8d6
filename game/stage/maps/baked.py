"""The layers under the actors, drawn once into a picture a little larger than the view. Most frames only copy it."""

from itertools import takewhile

from game.levels.picture import Rgba
from game.stage.drawing.quads import Extent
from game.stage.drawing.surface import Surface
from game.stage.maps.scenery import Scenery
from game.stage.maps.stamps import frame_number

_MARGIN = 32  # Surface pixels. The hero crosses them in about 25 frames.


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
        self._corner = (0, 0)
        self._showing: object = None

    def draw(self, surface: Surface, view: Extent, density: float, milliseconds: int) -> None:
        """Covers a surface that is being drawn into, and leaves that looking at the view."""
        size = width, height = surface.size[0] + 2 * _MARGIN, surface.size[1] + 2 * _MARGIN
        left, top = round(view.left * density), round(view.top * density)
        showing = size, density, [frame_number(clock, milliseconds) for clock in self._clocks]
        strayed = max(abs(left - self._corner[0]), abs(top - self._corner[1])) > _MARGIN
        if self._page is None or self._page.size != size:
            self._page = Surface(*size)
        if strayed or showing != self._showing:
            self._corner, self._showing = (left, top), showing
            edges = left - _MARGIN, top - _MARGIN, left - _MARGIN + width, top - _MARGIN + height
            with self._page.drawing(self._backdrop):
                self._scenery.draw(self._baked, self._page, Extent(*(edge / density for edge in edges)), milliseconds)
        surface.copy_from(self._page, left - self._corner[0] + _MARGIN, top - self._corner[1] + _MARGIN)
        self._scenery.draw(self._rest, surface, view, milliseconds)
