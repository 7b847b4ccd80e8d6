"""Writes maps and templates in the XML that Tiled 1.8 and later all read."""

import base64
import functools
import zlib
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, parse, tostring

import numpy as np

from game.folders import TILEMAPS
from game.levels.mazes.scenery import TILE_SIZE
from game.levels.picture import GidGrid
from game.rules.catalogue import KINDS
from game.rules.level import Placement

THINGS_TILESET = TILEMAPS / "tilesets" / "things.tsx"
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


def spelt(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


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
        for placed in placements:
            if not placed.properties:
                painted[placed.y, placed.x] = _THINGS_FIRST_GID + _thing_tile(placed)
        layers, placements = {**layers, "painted things": painted}, [p for p in placements if p.properties]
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
        _add_tile_data(add(root, "layer", id=number, name=name, width=width, height=height), gids)
    group = add(root, "objectgroup", id=len(layers) + 1, name="things")
    for number, placed in enumerate(placements, 1):
        # Tiled places a tile object by its bottom edge, and a rectangle by its top.
        y = placed.y if _is_area(placed.kind) else placed.y + 1
        _add_object(group, placed, _THINGS_FIRST_GID, id=number, x=placed.x * TILE_SIZE, y=y * TILE_SIZE)
    return root


def template_element(kind: str, things_tileset: str) -> Element:
    root = Element("template")
    if not _is_area(kind):
        add(root, "tileset", firstgid=1, source=things_tileset)
    _add_object(root, Placement(kind, 0, 0), 1)
    return root


def _is_area(kind: str) -> bool:
    return bool(KINDS[kind].terrain) or kind == "scatter"


def _add_object(parent: Element, placed: Placement, first_gid: int, **position: int) -> None:
    tile = {} if _is_area(placed.kind) else {"gid": first_gid + _thing_tile(placed)}
    size = {"width": placed.width * TILE_SIZE, "height": placed.height * TILE_SIZE}
    _add_properties(add(parent, "object", type=placed.kind, **tile, **position, **size), placed.properties)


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


def _thing_tile(placed: Placement) -> int:
    """The tile that shows the most of a placement's properties, and gives it none that it lacks."""
    wanted = {declared.name: declared.default for declared in KINDS[placed.kind].properties} | dict(placed.properties)
    fitting = {
        tile: len(own)
        for tile, own in _thing_tiles()[placed.kind].items()
        if all(spelt(wanted[name]) == value for name, value in own.items())
    }
    return max(fitting, key=fitting.__getitem__)


@functools.cache
def _thing_tiles() -> dict[str, dict[int, dict[str, str]]]:
    tiles: dict[str, dict[int, dict[str, str]]] = {}
    for tile in parse(THINGS_TILESET).iter("tile"):
        own = {item.attrib["name"]: item.attrib["value"] for item in tile.iter("property")}
        tiles.setdefault(tile.attrib["type"], {})[int(tile.attrib["id"])] = own
    return tiles
