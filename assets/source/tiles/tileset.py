"""Puts one place's tiles where `tile_layout` says they are."""

from collections.abc import Sequence

from PIL import Image

from assets.source.canvas import blank, sheet
from assets.source.tiles import floors, pits, walls
from assets.source.tiles.drawings import drawings_of
from assets.source.tiles.places import Place
from game.levels import tile_layout as layout

TILE_COUNT = 36 * layout.COLUMNS

_CLASS_OF_KIND = {"solid": "wall", "bush": "bush", "tell": "false_wall"}
_RIPPLE_MS = 280
_FLICKER_MS = 190


class Tileset:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.images = [blank()] * TILE_COUNT
        self.classes: dict[int, str] = {}
        self.animations: dict[int, list[tuple[int, int]]] = {}  # Tile -> (tile shown, milliseconds).
        self.named: dict[str, int] = {}
        self._spare = iter(range(layout.FIRST_FRAME, TILE_COUNT))
        self._add_terrain()
        self._add_drawings()

    def sheet(self) -> Image.Image:
        return sheet(self.images, layout.COLUMNS)

    def _add_terrain(self) -> None:
        place = self.place
        for tile, shape in layout.WALLS.items():
            self._put(tile, [walls.wall(place, shape, tile)], "wall")
        for tile, shape in layout.PITS.items():
            self._put(tile, [pits.pit(place, shape)], "pit")
        for tile, shape in layout.LIQUID.items():
            self._put(tile, pits.liquid(place, shape, tile % 2), "pit", _RIPPLE_MS)
        for tile, shape in layout.PATCHES.items():
            self._put(tile, [floors.patch(place, shape, tile)])
        for tile, shape in layout.RUGS.items():
            self._put(tile, [floors.rug(place, shape)])
        for tiles, ground in ((layout.FLOORS, place.floor), (layout.PAVING, place.paving)):
            for variant, tile in enumerate(tiles):
                self._put(tile, [floors.floor(ground, variant)])
        for tile, casters in layout.SHADES.items():
            self._put(tile, [floors.shade(casters)])
        for tile, image in zip(layout.EMBLEM, floors.emblem(place), strict=True):
            self._put(tile, [image])

    def _add_drawings(self) -> None:
        props = iter(layout.PROPS)
        free = {
            "solid": props,
            "flat": props,
            "trim": iter(layout.TRIMS),
            "debris": iter(layout.DEBRIS),
            "bush": iter(layout.BUSHES),
            "tell": iter(layout.TELLS),
        }
        for drawing in drawings_of(self.place):
            tile = self.named[drawing.name] = next(free[drawing.kind])
            self._put(tile, drawing.frames, _CLASS_OF_KIND.get(drawing.kind, ""), _FLICKER_MS)

    def _put(self, tile: int, frames: Sequence[Image.Image], kind: str = "", milliseconds: int = 0) -> None:
        """Later frames get the class too, since a designer may paint with any of them."""
        slots = [tile, *(next(self._spare) for _ in frames[1:])]
        for slot, image in zip(slots, frames, strict=True):
            self.images[slot] = image
            if kind:
                self.classes[slot] = kind
        if len(slots) > 1:
            self.animations[tile] = [(slot, milliseconds) for slot in slots]
