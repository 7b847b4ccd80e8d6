"""Writes a tileset as Tiled 1.8 saves one, with a terrain brush for each joined set."""

import os
import xml.etree.ElementTree as ET
from collections.abc import Mapping
from pathlib import Path

from assets.source.canvas import TILE
from assets.source.tiles.tileset import TILE_COUNT, Tileset
from game.levels import tile_layout as layout


def _add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def write_tsx(tileset: Tileset, image: Path, path: Path) -> None:
    sizes = {"tilewidth": TILE, "tileheight": TILE, "tilecount": TILE_COUNT, "columns": layout.COLUMNS}
    root = _add(ET.Element("file"), "tileset", version="1.8", tiledversion="1.8.2", name=tileset.place.name, **sizes)
    source = Path(os.path.relpath(image, path.parent)).as_posix()
    _add(root, "image", source=source, width=layout.COLUMNS * TILE, height=TILE_COUNT // layout.COLUMNS * TILE)
    for tile in sorted(tileset.classes.keys() | tileset.animations.keys()):
        element = _add(root, "tile", id=tile)
        if tile in tileset.classes:
            element.set("type", tileset.classes[tile])
        if tile in tileset.animations:
            animation = _add(element, "animation")
            for shown, milliseconds in tileset.animations[tile]:
                _add(animation, "frame", tileid=shown, duration=milliseconds)

    brushes = _add(root, "wangsets")
    names = ("Wall", "Pit", *tileset.place.brushes)
    joined = (layout.WALLS, layout.PITS, layout.LIQUID, layout.PATCHES, layout.RUGS)
    for name, tiles in zip(names, joined, strict=True):
        _add_brush(brushes, name, tiles)

    ET.indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, encoding="unicode")}\n'
    path.write_text(text.replace(" />", "/>"), encoding="utf-8", newline="\n")


def _add_brush(brushes: ET.Element, name: str, tiles: Mapping[int, int]) -> None:
    icon = min(tiles)
    brush = _add(brushes, "wangset", name=name, type="mixed", tile=icon)
    _add(brush, "wangcolor", name=name, color="#f9ae3b", tile=icon, probability=1)
    for tile, shape in tiles.items():
        if shape:  # Tiled has no wang id for a tile that joins nothing.
            _add(brush, "wangtile", tileid=tile, wangid=",".join(str(shape >> bit & 1) for bit in range(8)))
