"""Writes maps in the XML that Tiled 1.8 and later all read."""

import base64
import os
import zlib
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from game.levels.authoring.bundle import Bundle
from game.levels.authoring.stock import THINGS_TILESET, spelt, tile_for
from game.levels.mazes.scenery import TILE_SIZE
from game.levels.picture import GidGrid
from game.levels.tile_layout import tileset_path
from game.levels.tiled.survey import covers_cells
from game.rules.catalogue import KINDS
from game.rules.level import Placement

# Leaves room for a place tileset, which comes first, to grow.
_THINGS_FIRST_GID = 1001
_MOST_CSV_CELLS = 256 * 256
_MOST_PLAIN_OBJECTS = 5000
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float"}


def xml_bytes(root: Element) -> bytes:
    indent(root, " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode").encode() + b"\n"


def add(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: spelt(value) for name, value in attributes.items()})


def map_element(
    layers: Mapping[str, GidGrid],
    placements: Sequence[Placement],
    properties: Mapping[str, object],
    place_tileset: str,
    things_tileset: str,
) -> Element:
    """`layers` hold gids of the place tileset. The two tilesets are named as the map is to refer to them."""
    height, width = next(iter(layers.values())).shape
    if len(placements) > _MOST_PLAIN_OBJECTS:  # Tiled crawls with so many objects, but not with tiles.
        painted = np.zeros((height, width), np.uint32)
        tiles = {name: tile_for(kind) for name, kind in KINDS.items()}
        kept = []
        for placed in placements:
            if not placed.properties and (tile := tiles[placed.kind]):
                painted[placed.y, placed.x] = _THINGS_FIRST_GID + tile.id
            else:
                kept.append(placed)
        layers, placements = {**layers, "painted things": painted}, kept
    root = add(
        Element("file"),
        "map",
        version="1.8",
        orientation="orthogonal",
        renderorder="right-down",
        width=width,
        height=height,
        tilewidth=TILE_SIZE,
        tileheight=TILE_SIZE,
        infinite=0,
        nextlayerid=len(layers) + 2,
        nextobjectid=len(placements) + 1,
    )
    _add_properties(root, properties)
    add(root, "tileset", firstgid=1, source=place_tileset)
    add(root, "tileset", firstgid=_THINGS_FIRST_GID, source=things_tileset)
    for number, (name, gids) in enumerate(layers.items(), 1):
        layer = add(root, "layer", id=number, name=name, width=width, height=height)
        if name == "shade":  # Painted, it would stay behind when a wall is moved.
            _add_properties(layer, {"auto_shade": True})
        _add_tile_data(layer, np.zeros_like(gids) if name == "shade" else gids)
    group = add(root, "objectgroup", id=len(layers) + 1, name="things")
    for number, placed in enumerate(placements, 1):
        _add_object(group, number, placed)
    return root


def _add_object(parent: Element, number: int, placed: Placement) -> None:
    kind = KINDS[placed.kind]
    tile = None if covers_cells(kind) else tile_for(kind, placed.properties)
    # Tiled places a tile object by its bottom edge, and a rectangle by its top.
    cells = {"x": placed.x, "y": placed.y + bool(tile), "width": placed.width, "height": placed.height}
    art = {"gid": _THINGS_FIRST_GID + tile.id} if tile else {}
    box = {name: value * TILE_SIZE for name, value in cells.items()}
    _add_properties(add(parent, "object", type=placed.kind, **art, id=number, **box), placed.properties)


def _add_properties(parent: Element, properties: Mapping[str, object]) -> None:
    if properties:
        listed = add(parent, "properties")
        for name, value in sorted(properties.items()):
            add(listed, "property", name=name, type=_PROPERTY_TYPES.get(type(value), "string"), value=value)


def _add_tile_data(layer: Element, gids: GidGrid) -> None:
    if gids.size <= _MOST_CSV_CELLS:
        rows = (",".join(map(str, row)) for row in gids.tolist())
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    else:
        packed = zlib.compress(gids.astype("<u4").tobytes(), 1)
        add(layer, "data", encoding="base64", compression="zlib").text = base64.b64encode(packed).decode()


def tilesets_beside(folder: Path, place: str) -> tuple[dict[str, bytes], str, str]:
    """The files still to write, and the two tilesets' names. Copies that a designer has changed are left alone."""
    for number in count(1):
        bundle = Bundle("tilesets" if number == 1 else f"tilesets-{number}")
        place_name, things_name = bundle.add(tileset_path(place)), bundle.add(THINGS_TILESET)
        missing = {name: data for name, data in bundle.files.items() if not os.path.lexists(folder / name)}
        if all((folder / name).read_bytes() == bundle.files[name] for name in bundle.files.keys() - missing):
            break
    return missing, place_name, things_name
