"""The classed tiles that the game ships, apart from those of its places."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import parse

from game.folders import TILEMAPS
from game.levels.tile_layout import PLACES
from game.rules.declaration import Kind

THINGS_TILESET = TILEMAPS / "tilesets" / "things.tsx"


class StockTile(NamedTuple):
    tileset: Path
    id: int
    kind: str
    properties: Mapping[str, str]


def spelt(value: object) -> str:
    """As Tiled's XML has it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def tile_for(kind: Kind, properties: Mapping[str, object] = {}) -> StockTile | None:
    """The tile of `THINGS_TILESET` that shows the most of those properties, and sets no other."""
    wanted = {declared.name: declared.default for declared in kind.properties} | dict(properties)
    fitting = (
        tile
        for tile in _things_of(kind.name)
        if all(spelt(wanted.get(name)) == value for name, value in tile.properties.items())
    )
    return max(fitting, key=lambda tile: len(tile.properties), default=None)


@functools.cache
def _things_of(kind: str) -> list[StockTile]:
    return [tile for tile in stock_tiles() if (tile.tileset, tile.kind) == (THINGS_TILESET, kind)]


@functools.cache
def stock_tiles() -> list[StockTile]:
    return [
        StockTile(
            path,
            int(tile.attrib["id"]),
            tile.attrib["type"],
            {item.attrib["name"]: item.get("value", item.text or "") for item in tile.iter("property")},
        )
        for path in sorted(THINGS_TILESET.parent.glob("*.tsx"))
        if path.stem not in PLACES
        for tile in parse(path).iterfind("tile[@type]")
    ]
