"""Lays tiles out as a Tiled tileset."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import Image

from assets.source.canvas import sheet
from assets.source.sprites.tileset import Value, add_properties

_COLUMNS = 16


class Tile(NamedTuple):
    frames: Sequence[Image.Image]
    kind: str = ""
    properties: Mapping[str, Value] = {}
    milliseconds: int = 300


def built(name: str, tiles: Mapping[str, Tile]) -> tuple[Image.Image, str]:
    """The picture and the file's text. Maps refer to the tiles by their order, so add new ones last."""
    images, elements = [tile.frames[0] for tile in tiles.values()], []
    for number, tile in enumerate(tiles.values()):
        element = ElementTree.Element("tile", {"id": str(number)} | ({"type": tile.kind} if tile.kind else {}))
        if tile.properties:
            add_properties(element, tile.properties)
        if later := tile.frames[1:]:
            animation = ElementTree.SubElement(element, "animation")
            for frame in (number, *range(len(images), len(images) + len(later))):
                ElementTree.SubElement(animation, "frame", tileid=str(frame), duration=str(tile.milliseconds))
            images += later
        elements += [element] if tile.kind or len(element) else []
    picture, side = sheet(images, _COLUMNS), images[0].width
    root = ElementTree.Element("tileset", version="1.8", name=name, tilewidth=str(side), tileheight=str(side))
    root.attrib |= {"tilecount": str(picture.height // side * _COLUMNS), "columns": str(_COLUMNS)}
    ElementTree.SubElement(root, "image", source=f"{name}.png", width=str(picture.width), height=str(picture.height))
    root.extend(elements)
    ElementTree.indent(root, " ")
    return picture, f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'
