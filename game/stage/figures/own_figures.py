"""A designer's monster that has a tile for each state and facing. It stands on its cell, whatever its size."""

from functools import cache, lru_cache

from game.levels.picture import FLIP_HORIZONTAL, ObjectLayer, Picture, Pose, ThingTile
from game.rules.board import Piece
from game.rules.declaration import squash
from game.stage.drawing.quads import Quad
from game.stage.maps.stamps import Spot, Stamps

_OPPOSITE = {"left": "right", "right": "left"}
STAND_INS = {"dash": "walk"}  # For a figure that lacks a pose. Any other is shown as idle.


def tile_for(poses: tuple[Pose, ...], state: str, facing: str, side: str) -> int | None:
    """The gid that best shows a state, mirrored if need be. `side` is the way to look with no tile for up or down."""

    def facing_that_way(tiles: dict[str, int], way: str) -> int | None:
        if way in tiles or way not in _OPPOSITE:
            return tiles.get(way)
        return tiles[_OPPOSITE[way]] ^ FLIP_HORIZONTAL if _OPPOSITE[way] in tiles else None

    def tiles_of(*states: str) -> dict[str, int]:
        return {pose.facing: pose.gid for pose in reversed(poses) if pose.state in states}

    idle = tiles_of("", "idle")
    tiles = tiles_of(squash(state)) or tiles_of(STAND_INS.get(state, state)) or idle
    if gid := facing_that_way(tiles, facing) or (state == "walk" and facing_that_way(idle, facing)):
        return gid
    if "" in tiles:
        return tiles[""] ^ FLIP_HORIZONTAL * (facing == "left")
    return facing_that_way(tiles, side) or tiles.get("down") or next(iter(tiles.values()), None)


class OwnFigures:
    def __init__(self, picture: Picture, stamps: Stamps) -> None:
        self._picture, self._stamps = picture, stamps
        self._tile = lru_cache(1024)(self._choose)
        self._standing = lru_cache(1024)(self._stand)
        self.height = cache(self._measure)

    def has(self, piece: Piece) -> bool:
        origin = self._picture.thing_tiles.get(piece.source)
        return origin is not None and bool(self._picture.tile(origin.gid).poses)

    def quads(self, piece: Piece, state: str, facing: str, side: str, seconds: float) -> list[Quad]:
        """In map pixels from the centre of its cell."""
        origin = self._picture.thing_tiles[piece.source]
        gid = self._tile(origin.gid, state, facing, side)
        return self._standing(origin, self._stamps.frame(gid, int(seconds * 1000)))

    def _choose(self, placed: int, state: str, facing: str, side: str) -> int:
        return tile_for(self._picture.tile(placed).poses, state, facing, side) or placed

    def _stand(self, origin: ThingTile, gid: int) -> list[Quad]:
        picture, layer = self._picture, self._picture.layers[origin.layer]
        placed, shown, opacity = picture.tile(origin.gid), picture.tile(gid).region, layer.look.opacity
        box: tuple[float, float] = (picture.tile_width, picture.tile_height) if placed.fit_grid else placed.region[2:]
        if isinstance(layer, ObjectLayer):
            item = layer.objects[origin.object_index or 0]
            box, opacity = (item.width, item.height), opacity * item.opacity
        width, height = shown.width * box[0] / placed.region.width, shown.height * box[1] / placed.region.height
        spot = Spot(0, 0, -(width // 2), picture.tile_height / 2 - height, width, height)
        quads = self._stamps.quads(self._stamps.of_tile(gid, layer.look.tint), spot)
        return [quad.faded(opacity) for quad in quads]

    def _measure(self, piece: Piece) -> float:
        """In cells, without the clear rows at the top of its tile."""
        tops = [0.0]
        for quad in self.quads(piece, "idle", "down", "right", 0):
            clear = (quad.texture.image.getbbox() or (0, 0))[1] / quad.texture.height
            tops.append(quad.y + quad.height * (clear - 0.5))
        return 0.5 - min(tops) / self._picture.tile_height
