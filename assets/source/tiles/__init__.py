"""The place tilesets: a sheet of tiles and a Tiled tileset for each."""

from assets.source.canvas import IMAGES, save
from assets.source.tiles.places import PLACES
from assets.source.tiles.tileset import Tileset
from assets.source.tiles.tsx import write_tsx
from game.levels.tile_layout import tileset_path


def build() -> None:
    for place in PLACES.values():
        tileset = Tileset(place)
        image = IMAGES / "tiles" / f"{place.name}.png"
        save(tileset.sheet(), image)
        write_tsx(tileset, image, tileset_path(place.name))
