"""Image layers and object layers: what is not on the grid. Only what is near the view has a sprite."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from game.levels.picture import FLIP_HORIZONTAL, FLIP_VERTICAL, WHITE, ImageLayer, Look, MapObject, Picture, Rect, Shape
from game.stage.drawing.quads import Batch, Extent, Quad, faded
from game.stage.drawing.surface import NUDGE
from game.stage.maps.shapes import ShapeStamp, place_shape
from game.stage.maps.stamps import PIECE, ImageStamp, Spot, Stamp, Stamps, stretched
from game.stage.maps.text_objects import place_text

_REGION_STEP = 128


def _region_around(view: Extent) -> Extent:
    """The view, rounded outwards, so that the choice of sprites seldom changes."""
    left, top = (math.floor(edge / _REGION_STEP) * _REGION_STEP for edge in view[:2])
    right, bottom = (math.ceil(edge / _REGION_STEP) * _REGION_STEP for edge in view[2:])
    return Extent(left, top, right, bottom)


def object_spot(picture: Picture, item: MapObject, look: Look, gid: int) -> Spot:
    """Where a tile object goes while it shows that gid."""
    _, _, left, top, width, height, _ = stretched(picture.tile(gid), item.width, item.height)
    left, top = left - item.anchor[0] * item.width, top - item.anchor[1] * item.height
    # Where a stretched tile's pixel falls exactly between two, Tiled picks the other one if the tile is flipped.
    _, _, own_width, own_height = picture.tile(gid).region
    left -= 2 * NUDGE * bool(gid & FLIP_HORIZONTAL and width < own_width)
    top -= 2 * NUDGE * bool(gid & FLIP_VERTICAL and height != own_height)
    return Spot(item.x + look.offset[0], item.y + look.offset[1], left, top, width, height, item.rotation)


class ObjectSprites:
    def __init__(self, stamps: Stamps, objects: Sequence[MapObject], look: Look) -> None:
        self.look = look
        self._stamps, self._objects = stamps, objects
        self._bounds = np.array([self._placed(item, 0)[1].bounds() for item in objects]).reshape(-1, 4)
        self._batch = Batch(stamps.atlas)
        self._region: Extent | None = None
        self._near: list[int] = []
        self._is_blank: Callable[[int, int], bool] | None = None
        self._animated: list[int] = []
        self._quads: dict[int, list[Quad]] = {}
        self._frames: dict[int, int] = {}

    def _placed(self, item: MapObject, milliseconds: int) -> tuple[Stamp, Spot]:
        if item.text:
            return place_text(item, item.text, item.x + self.look.offset[0], item.y + self.look.offset[1])
        if item.shape is not Shape.TILE:
            return place_shape(item, self.look)
        gid = self._stamps.frame(item.gid, milliseconds)
        return self._stamps.of_tile(gid, self.look.tint), object_spot(self._stamps.picture, item, self.look, gid)

    def leave_out(self, is_blank: Callable[[int, int], bool]) -> None:
        """Objects whose centres are in those cells are not drawn."""
        self._is_blank, self._region = is_blank, None

    def _choose(self, region: Extent) -> None:
        left, top, right, bottom = self._bounds.T
        near = (left < region.right) & (right > region.left) & (top < region.bottom) & (bottom > region.top)
        self._region, self._near = region, np.flatnonzero(near).tolist()
        if is_blank := self._is_blank:
            cell = self._stamps.picture.tile_width, self._stamps.picture.tile_height
            centres = ((self._bounds[:, :2] + self._bounds[:, 2:]) / 2 // cell).astype(int)
            self._near = [index for index in self._near if not is_blank(*centres[index])]
        tiles = [index for index in self._near if self._objects[index].shape is Shape.TILE]
        self._animated = [index for index in tiles if self._stamps.picture.tile(self._objects[index].gid).frames]
        # What was cut into pieces may need other pieces now.
        whole = [
            index for index in tiles if max(self._stamps.picture.tile(self._objects[index].gid).region[2:]) <= PIECE
        ]
        self._quads = {index: self._quads[index] for index in whole if index in self._quads}

    def animated(self, view: Extent) -> Iterator[tuple[int, Extent]]:
        """The gids near the view last drawn that are animated. They may be anywhere in it."""
        return ((self._objects[index].gid, view) for index in self._animated)

    def draw(self, view: Extent, milliseconds: int) -> None:
        region = _region_around(view)
        changed = region != self._region
        if changed:
            self._choose(region)
        for index in self._animated:
            frame = self._stamps.frame(self._objects[index].gid, milliseconds)
            if frame != self._frames.get(index):
                self._frames[index] = frame
                self._quads.pop(index, None)
                changed = True
        if changed:
            for index in self._near:
                if index not in self._quads:
                    stamp, spot = self._placed(self._objects[index], milliseconds)
                    opacity = self.look.opacity * self._objects[index].opacity
                    color = WHITE if isinstance(stamp, ShapeStamp) else faded(WHITE, opacity)
                    self._quads[index] = [q._replace(color=color) for q in self._stamps.quads(stamp, spot, region)]
            self._batch.show([quad for index in self._near for quad in self._quads[index]])
        self._batch.draw()


class ImageSprites:
    def __init__(self, stamps: Stamps, layer: ImageLayer) -> None:
        self.look = layer.look
        self._stamps, self._layer = stamps, layer
        width, height = stamps.image(layer.image).size
        # A small repeating image is tiled into a larger one first, or a screenful would take thousands of sprites.
        across = max(1, PIECE // 2 // width) if layer.repeat_x else 1
        down = max(1, PIECE // 2 // height) if layer.repeat_y else 1
        self._stamp = ImageStamp(layer.image, Rect(0, 0, width, height), tint=layer.look.tint, copies=(across, down))
        self._batch = Batch(stamps.atlas)
        self._region: Extent | None = None

    def animated(self, view: Extent) -> Iterator[tuple[int, Extent]]:
        return iter(())

    def _quads(self, region: Extent) -> Iterator[Quad]:
        def starts(origin: float, size: int, repeats: bool, low: float, high: float) -> list[float]:
            steps = range(math.floor((low - origin) / size), math.ceil((high - origin) / size))
            return [origin + step * size for step in steps if repeats or step == 0]

        width, height = self._stamp.size
        for y in starts(self.look.offset[1], height, self._layer.repeat_y, region.top, region.bottom):
            for x in starts(self.look.offset[0], width, self._layer.repeat_x, region.left, region.right):
                yield from self._stamps.quads(self._stamp, Spot(x, y, 0, 0, width, height), region)

    def draw(self, view: Extent, milliseconds: int) -> None:
        region = _region_around(view)
        if region != self._region:
            self._region = region
            self._batch.show(list(self._quads(region)))
        self._batch.draw(self.look.opacity)
