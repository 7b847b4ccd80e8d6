"""A template for each class, and one for each tile that has a `name`.

Tiled puts a dropped template's anchor at the pointer, and the game goes by its centre. So a project for designers gets
tilesets that are anchored at the centre. The game's own project keeps the corner, which maps already rely on.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

from game.levels.authoring.stock import StockTile, stock_tiles, tile_for
from game.levels.authoring.tiled_types import TiledTypes
from game.levels.authoring.tmx import add, xml_bytes
from game.levels.mazes.scenery import TILE_SIZE
from game.levels.tiled.survey import covers_cells
from game.levels.world_map.classes import PLACE, ROAD
from game.rules.catalogue import KINDS
from game.rules.declaration import Kind

_SIZE = {"width": TILE_SIZE, "height": TILE_SIZE}


def template_files(tilesets: Mapping[str, bytes] | None = None) -> dict[str, bytes]:
    """By path in the project's folder. Given the project's `tilesets`, by path too, they are anchored at the centre."""
    types = TiledTypes()
    files: dict[str, bytes] = {}
    for name, kind, tile in _subjects():
        source = f"tilesets/{tile.tileset.name}" if tile else ""
        if kind.shape == "area" or (tilesets is None and kind.terrain):
            tile = None
        elif tilesets and tile:
            original, source = tilesets[source], f"tilesets/{tile.tileset.stem}-centred.tsx"
            files[source] = files.get(source) or _centred(original, Path(source).stem)
        files[f"templates/{name}.tx"] = xml_bytes(_template(kind, tile, f"../{source}", types))
    return files


def _subjects() -> Iterator[tuple[str, Kind, StockTile | None]]:
    yield from ((kind.name, kind, tile_for(kind)) for kind in KINDS.values())
    yield from ((kind.name, kind, None) for kind in (PLACE, ROAD))
    for tile in stock_tiles():
        name = "_".join(re.findall(r"[a-z0-9]+", tile.properties.get("name", "").lower()))
        if name and tile.kind in KINDS:
            yield f"{tile.kind}_{name}", KINDS[tile.kind], tile


def _template(kind: Kind, tile: StockTile | None, source: str, types: TiledTypes) -> Element:
    root = Element("template")
    if tile:
        add(root, "tileset", firstgid=1, source=source)
        item = add(root, "object", type=kind.name, gid=1 + tile.id, **_SIZE)
    else:
        item = add(root, "object", type=kind.name, **(_SIZE if covers_cells(kind) else {}))
    # Tiled 1.8 shows no class's properties, so the template spells them out.
    if unset := [declared for declared in kind.properties if not (tile and declared.name in tile.properties)]:
        listed = add(item, "properties")
        for attributes in types.attributes(unset):
            add(listed, "property", **attributes)
    if kind is ROAD:
        add(item, "polyline", points=f"0,0 {3 * TILE_SIZE},0")
    elif not tile and not covers_cells(kind):
        add(item, "point")
    return root


def _centred(tileset: bytes, name: str) -> bytes:
    root = fromstring(tileset)
    root.attrib |= {"name": name, "objectalignment": "center"}
    listed = root.find("properties")
    if listed is None:
        root.insert(0, listed := Element("properties"))
    add(listed, "property", name="snaps", type="bool", value=True)
    return xml_bytes(root)
