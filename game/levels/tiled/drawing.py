"""Turns the visible layers into a picture's, counted from the level's first cell."""

from dataclasses import replace

import numpy as np

from game.levels import limits
from game.levels.picture import GID_MASK, Layer, ObjectLayer, Tile, TileLayer
from game.levels.tiled.faults import Allowance
from game.levels.tiled.geometry import CellBox
from game.levels.tiled.layers import FoundLayer
from game.levels.tiled.objects import FoundObject
from game.levels.tiled.survey import cells_of
from game.levels.tiled.tilesets import Tilesets


class Drawing:
    def __init__(self, found: list[FoundLayer], tilesets: Tilesets, bounds: CellBox, origin: tuple[int, int]) -> None:
        self._tilesets = tilesets
        self._bounds = bounds
        self._origin = origin
        self._cells = Allowance(limits.MAX_LAYER_CELLS, "cells in all its tile layers")
        self.tiles: dict[int, Tile] = {}
        self.layers: list[Layer] = []
        self.layer_index: dict[FoundLayer, int] = {}
        self.object_index: dict[FoundObject, int] = {}
        for layer in found:
            if layer.visible and (drawn := self._draw(layer)):
                self.layer_index[layer] = len(self.layers)
                self.layers.append(drawn)

    def _draw(self, layer: FoundLayer) -> Layer | None:
        if layer.gids or layer.look.auto_shade:
            return self._tile_layer(layer)
        if layer.objects:
            return self._object_layer(layer)
        if layer.image:
            offset = (layer.look.offset[0] - self._origin[0], layer.look.offset[1] - self._origin[1])
            return replace(layer.image, look=replace(layer.look, offset=offset))
        return None

    def _tile_layer(self, layer: FoundLayer) -> TileLayer:
        self._cells.spend(self._bounds.area)
        patch = layer.patch
        if not layer.gids:
            return TileLayer(np.zeros((self._bounds.height, self._bounds.width), np.uint32), layer.look)
        known = [gid for gid in layer.gids if self._use(gid)]
        # A flip on an empty cell is possible too, and must not count as a tile.
        if len(known) < len(layer.gids) or patch.gids.max() > GID_MASK:
            patch = replace(patch, gids=np.where(cells_of(layer, known), patch.gids, np.uint32(0)))
        return TileLayer(patch.over(self._bounds), layer.look)

    def _object_layer(self, layer: FoundLayer) -> ObjectLayer:
        shown = [item for item in layer.objects if item.visible and (not item.art.gid or self._use(item.art.gid))]
        if layer.top_down:
            shown.sort(key=lambda item: item.art.y)
        self.object_index.update((item, index) for index, item in enumerate(shown))
        left, top = self._origin
        arts = (item.art for item in shown)
        moved = (replace(art, x=art.x - left, y=art.y - top) for art in arts) if left or top else arts
        return ObjectLayer(tuple(moved), layer.look)

    def _use(self, gid: int) -> bool:
        self._tilesets.require(gid)
        return self._tilesets.collect(gid, self.tiles)
