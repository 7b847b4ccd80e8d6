"""Lays Tiled's XML out as Tiled's JSON, so that one path through pytiled-parser serves both and they can be mixed."""

from xml.etree.ElementTree import Element

from game.levels.limits import MAX_NESTING
from game.levels.tiled.faults import MapError
from game.levels.tiled.fields import Raw

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LISTS = {
    ("map", "tileset"): "tilesets",
    ("tileset", "tile"): "tiles",
    ("objectgroup", "object"): "objects",
}
_SINGLES = {("template", "tileset"), ("template", "object"), ("tileset", "tileoffset")}


def check_nesting(depth: int, what: str) -> None:
    if depth > MAX_NESTING:
        raise MapError(f"{what} are nested past the limit of {MAX_NESTING} deep. Nest them less deeply.")


def as_json(element: Element, depth: int = 0) -> Raw:
    """Leaves out what only the editor needs: terrains, Wang sets, collision shapes and settings."""
    raw: Raw = dict(element.attrib)
    for child in element:
        tag = child.tag
        if tag in _LAYER_TYPES and element.tag in ("map", "group"):
            check_nesting(depth, "groups")
            layer = as_json(child, depth + 1)
            layer.update({"class": child.get("class") or child.get("type"), "type": _LAYER_TYPES[tag]})
            _append(raw, "layers", layer)
        elif (element.tag, tag) in _LISTS:
            _append(raw, _LISTS[element.tag, tag], as_json(child))
        elif (element.tag, tag) in _SINGLES:
            raw[tag] = as_json(child)
        else:
            raw.update(_part(child))
    return raw


def _append(raw: Raw, key: str, item: Raw) -> None:
    if not isinstance(raw.get(key), list):
        raw[key] = []
    raw[key].append(item)


def _part(element: Element) -> Raw:
    match element.tag:
        case "properties":
            return {"properties": [_property(child, 0) for child in element.findall("property")]}
        case "data":
            chunks = [{**chunk.attrib, "data": _tile_data(chunk)} for chunk in element.findall("chunk")]
            return {**element.attrib, "chunks": chunks, "data": None if chunks else _tile_data(element)}
        case "image":
            embedded = element.findtext("data")
            source = f"data:;base64,{embedded}" if embedded else element.get("source")
            return {"image": source, "transparentcolor": element.get("trans")}
        case "animation":
            return {"animation": [frame.attrib for frame in element.findall("frame")]}
        case "ellipse" | "capsule" | "point":
            return {element.tag: True}
        case "polygon" | "polyline":
            pairs = (pair.partition(",") for pair in element.get("points", "").split())
            return {element.tag: [{"x": x, "y": y} for x, _, y in pairs]}
        case "text":
            return {"text": {**element.attrib, "text": element.text or ""}}
    return {}


def _tile_data(element: Element) -> str:
    tiles = element.findall("tile")
    return ",".join(tile.get("gid", "0") for tile in tiles) if tiles else "".join(element.itertext())


def _property(element: Element, depth: int) -> Raw:
    """Members of a class stay a list of typed properties, which is more than JSON keeps."""
    check_nesting(depth, "properties")
    raw: Raw = {"value": element.text or "", **element.attrib}
    if raw.get("type") == "class":
        raw["value"] = [_property(member, depth + 1) for member in element.findall("properties/property")]
    elif raw.get("type") == "list":
        raw["value"] = [_property(item, depth + 1) for item in element.findall("item")]
    return raw
