"""In play, things leave the layers that they were painted on, so that they can move, change and go."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from game.levels.picture import GID_MASK, Layer, Look, ObjectLayer, Picture, Pose, Shape, ThingTile, TileLayer
from game.rules.board import Piece
from game.stage.drawing.quads import Quad
from game.stage.maps.free_layers import object_spot
from game.stage.maps.stamps import Spot, Stamps, cell_spot

_FARTHEST_REACH = 24


def without_things(picture: Picture) -> Picture:
    """What stays still in play. Shapes go too, apart from text: they are a designer's marks."""
    taken: dict[int, list[ThingTile]] = defaultdict(list)
    for origin in (*picture.thing_tiles.values(), *picture.terrain_marks):
        taken[origin.layer].append(origin)
    return replace(picture, layers=tuple(_without(layer, taken[index]) for index, layer in enumerate(picture.layers)))


def _without(layer: Layer, taken: list[ThingTile]) -> Layer:
    if isinstance(layer, ObjectLayer):
        gone = {origin.object_index for origin in taken}
        kept = [item for index, item in enumerate(layer.objects) if index not in gone]
        return replace(layer, objects=tuple(item for item in kept if item.shape in (Shape.TILE, Shape.TEXT)))
    if isinstance(layer, TileLayer) and taken:
        gids = layer.gids.copy()
        columns, rows = zip(*(origin.cell for origin in taken if origin.cell), strict=True)
        gids[rows, columns] = 0
        return replace(layer, gids=gids)
    return layer


def top_layer(picture: Picture, x: int, y: int, *, above: bool = False) -> TileLayer | None:
    """The uppermost tile layer that paints a cell, of those under or over the actors."""
    for layer in reversed(picture.layers):
        if isinstance(layer, TileLayer) and layer.look.above == above and layer.gids[y, x]:
            return layer
    return None


def cell_quads(stamps: Stamps, layer: TileLayer, x: int, y: int) -> list[Quad]:
    gid = int(layer.gids[y, x])
    return list(stamps.quads(stamps.of_tile(gid, layer.look.tint), _on_grid(stamps.picture, layer.look, gid, x, y)))


def _on_grid(picture: Picture, look: Look, gid: int, x: int, y: int) -> Spot:
    left, top = x * picture.tile_width + look.offset[0], y * picture.tile_height + look.offset[1]
    return cell_spot(picture, gid)._replace(x=left, y=top)


class OwnTiles:
    """The designer's own tiles for things, placed exactly as Tiled shows them."""

    def __init__(self, picture: Picture, stamps: Stamps) -> None:
        self._picture, self._stamps = picture, stamps
        self._origins = {
            source: origin for source, origin in picture.thing_tiles.items() if not picture.tile(origin.gid).game_art
        }
        self._still = lru_cache(2048)(self._make_still)
        # One of each tile on the grid is enough, but every object has a size of its own.
        samples = {(origin.gid, origin.layer, origin.object_index): origin for origin in self._origins.values()}
        spots = [self._spot(origin, origin.gid) for origin in samples.values()]
        longest = max((math.hypot(spot.width, spot.height) for spot in spots), default=0)
        self.reach = min(_FARTHEST_REACH, math.ceil(longest / min(picture.tile_width, picture.tile_height)))

    def has(self, piece: Piece) -> bool:
        return piece.source in self._origins

    def is_figure(self, piece: Piece) -> bool:
        return bool(self._picture.tile(self._origins[piece.source].gid).poses)

    def posed(self, piece: Piece, state: str, facing: str = "") -> Pose | None:
        """The tile of its figure for that state: with that facing, or else with none."""
        poses = self._picture.tile(self._origins[piece.source].gid).poses
        fitting = (pose for pose in poses if pose.state == state and pose.facing in (facing, ""))
        return max(fitting, key=lambda pose: bool(pose.facing), default=None)

    def holds_until(self, piece: Piece, seconds: float, pose: Pose | None = None) -> float:
        """When its tile next shows another frame, in seconds."""
        gid = pose.gid if pose else self._origins[piece.source].gid
        return self._stamps.holds_until(gid, int(seconds * 1000)) / 1000

    def _spot(self, origin: ThingTile, gid: int) -> Spot:
        picture, layer = self._picture, self._picture.layers[origin.layer]
        if isinstance(layer, ObjectLayer) and origin.cell is None:
            return object_spot(picture, layer.objects[origin.object_index or 0], layer.look, gid)
        look = replace(layer.look, offset=(0, 0)) if isinstance(layer, ObjectLayer) else layer.look
        return _on_grid(picture, look, gid, *(origin.cell or (0, 0)))

    def quads(
        self, piece: Piece, seconds: float, shift: tuple[float, float] = (0, 0), pose: Pose | None = None
    ) -> list[Quad]:
        """`shift` is how far it has moved from its place, in map pixels."""
        origin = self._origins[piece.source]
        gid = self._stamps.frame(origin.gid & ~GID_MASK | pose.gid if pose else origin.gid, int(seconds * 1000))
        quads = self._still(origin, gid)
        return quads if shift == (0, 0) else [q._replace(x=q.x + shift[0], y=q.y + shift[1]) for q in quads]

    def _make_still(self, origin: ThingTile, gid: int) -> list[Quad]:
        layer = self._picture.layers[origin.layer]
        look, opacity = layer.look, layer.look.opacity
        if isinstance(layer, ObjectLayer):
            opacity *= layer.objects[origin.object_index or 0].opacity
        quads = self._stamps.quads(self._stamps.of_tile(gid, look.tint), self._spot(origin, gid))
        return [quad.faded(opacity) for quad in quads]
