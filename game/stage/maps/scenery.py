"""Draws a picture's layers. Play, thumbnails and `render --as-painted` all go through it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np
from numpy.typing import NDArray
from pyglet.image.atlas import AllocatorException

from game.errors import MazewickError
from game.levels.picture import FLIP_DIAGONAL, ImageLayer, Layer, ObjectLayer, Picture, TileLayer
from game.stage.drawing.quads import Extent
from game.stage.drawing.surface import Surface
from game.stage.maps.blending import Blender
from game.stage.maps.free_layers import ImageSprites, ObjectSprites
from game.stage.maps.stamps import Stamps
from game.stage.maps.tile_chunks import ChunkedLayer, reach_of

Drawn = ChunkedLayer | ImageSprites | ObjectSprites

_CELLS_A_FRAME = 32  # Built ahead of the view.


@contextmanager
def atlas_limit() -> Iterator[None]:
    try:
        yield
    except AllocatorException:
        raise MazewickError(
            "One view of this map shows more different images than the graphics card can hold. Use smaller ones."
        ) from None


class Scenery:
    def __init__(self, picture: Picture, *, parallax: bool = False) -> None:
        self.picture = picture
        self.stamps = Stamps(picture)
        self._parallax, self._blender = parallax, Blender()
        self._prepared: object = None  # Where the view was when nothing was left to build.
        self._cell = Extent(0, 0, picture.tile_width, picture.tile_height)
        self._tiles_fit = reach_of(picture, picture.tiles) == self._cell
        shown = [layer for layer in picture.layers if layer.look.opacity > 0]
        self.layers = list(map(self._drawn, shown))
        self._by_source = {id(layer): drawn for layer, drawn in zip(shown, self.layers, strict=True)}
        self.below = [layer for layer in self.layers if not layer.look.above]
        self.above = [layer for layer in self.layers if layer.look.above]

    def _drawn(self, layer: Layer) -> Drawn:
        match layer:
            case ImageLayer():
                return ImageSprites(self.stamps, layer)
            case ObjectLayer():
                return ObjectSprites(self.stamps, layer.objects, layer.look)
            case TileLayer():
                square = self._cell.right == self._cell.bottom
                if self._tiles_fit and (square or not (layer.gids & FLIP_DIAGONAL).any()):
                    return ChunkedLayer(self.stamps, layer.gids, layer.look, self._cell)
                used = [gid for gid in np.unique(layer.gids).tolist() if gid]
                return ChunkedLayer(self.stamps, layer.gids, layer.look, reach_of(self.picture, used))

    def _view_of(self, layer: Drawn, view: Extent) -> Extent:
        if not self._parallax or layer.look.parallax == (1, 1):
            return view
        (x, y), (origin_x, origin_y) = view.centre, self.picture.parallax_origin
        across, down = layer.look.parallax
        return view.moved(round((x - origin_x) * (across - 1)), round((y - origin_y) * (down - 1)))

    def draw(
        self, layers: list[Drawn], surface: Surface, view: Extent, milliseconds: int = 0, part: Extent | None = None
    ) -> None:
        """Draws some of its layers on a surface that is being drawn into, and leaves that looking at the view.

        Given the only part of the view that will show, it skips the chunks outside that.
        """
        with atlas_limit():
            for layer in layers:
                shifted = self._view_of(layer, view)
                draw = partial(layer.draw, part=part) if isinstance(layer, ChunkedLayer) else layer.draw
                self._blender.draw(layer.look.blend, surface, shifted, partial(draw, shifted, milliseconds))
        surface.look_at(view)

    def redraw(self, changes: list[tuple[TileLayer, NDArray[np.intp]]], is_blank: Callable[[int, int], bool]) -> None:
        """Those rows and columns of its tile layers have changed, and objects in blank cells are left out."""
        for layer, cells in changes:
            if isinstance(drawn := self._by_source.get(id(layer)), ChunkedLayer):
                drawn.forget(cells.tolist())
        for drawn in self.layers:
            if isinstance(drawn, ObjectSprites):
                drawn.leave_out(is_blank)
        self._prepared = None

    def prepare(self, view: Extent) -> None:
        """Call it once a frame."""
        place = round(view.left / self._cell.right), round(view.top / self._cell.bottom), view.right - view.left
        if place == self._prepared:
            return
        with atlas_limit():
            for layer in self.layers:
                if isinstance(layer, ChunkedLayer) and layer.prepare(self._view_of(layer, view), _CELLS_A_FRAME):
                    return
        self._prepared = place

    def close(self) -> None:
        self.stamps.image.cache_clear()
        self.stamps.atlas.fbo.delete()  # type: ignore[no-untyped-call]
        self.stamps.atlas.texture.delete()  # type: ignore[no-untyped-call]
