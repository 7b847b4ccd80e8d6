"""Objects, with what they inherit from their templates and tiles filled in."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from pytiled_parser import tiled_object
from pytiled_parser.parsers.json.tiled_object import parse as parse_object

from game.levels import limits
from game.levels.picture import MapObject, Point, Rgba, Shape, Text
from game.levels.tiled import fields
from game.levels.tiled.documents import Documents
from game.levels.tiled.faults import Allowance, MapError, within
from game.levels.tiled.fields import Raw
from game.levels.tiled.geometry import snapped
from game.levels.tiled.properties import Properties, inherit, read_properties
from game.levels.tiled.tilesets import Tilesets
from game.levels.tiled.xml_layout import check_nesting

_SHAPES: dict[type, Shape] = {
    tiled_object.Tile: Shape.TILE,
    tiled_object.Rectangle: Shape.RECTANGLE,
    tiled_object.Ellipse: Shape.ELLIPSE,
    tiled_object.Point: Shape.POINT,
    tiled_object.Polygon: Shape.POLYGON,
    tiled_object.Polyline: Shape.POLYLINE,
    tiled_object.Text: Shape.TEXT,
}
_SHAPE_KEYS = ("gid", "ellipse", "capsule", "point", "polygon", "polyline", "text")
_DEFAULTS: Raw = {"name": "", "class": "", "width": 0, "height": 0, "rotation": 0, "visible": True, "properties": {}}


@dataclass(frozen=True, slots=True, eq=False)
class FoundObject:
    id: int
    kind: str
    properties: Properties
    visible: bool
    art: MapObject
    art_offset: Point  # Its tileset's drawing offset, stretched as the tile is.


class Objects:
    def __init__(self, documents: Documents, tilesets: Tilesets, cell_size: tuple[int, int]) -> None:
        self._cell_size = cell_size
        self._documents = documents
        self._tilesets = tilesets
        self._templates: dict[Path, Raw] = {}
        self._parts = Allowance(limits.MAX_VALUES, "points and properties on its objects")

    def read(self, raw: Raw, folder: Path, color: Rgba, layer_offset: Point) -> FoundObject:
        object_id = fields.whole(raw, "id")
        with within(f"object {object_id}"):
            normal = self._with_template(raw, folder, ())
            normal |= {"id": object_id, "x": fields.number(raw, "x"), "y": fields.number(raw, "y")}
        parsed = parse_object(cast(Any, normal), encoding="utf-8")
        gid = getattr(parsed, "gid", 0)
        tile = self._tilesets.info(gid) if gid else None
        points = getattr(parsed, "points", ())
        self._parts.spend(len(points) + len(parsed.properties) + (len(tile.properties) if tile else 0))
        width, height = parsed.size
        kind, properties, art_offset = parsed.class_, parsed.properties, (0.0, 0.0)
        if tile:
            region, offset = tile.art.region, tile.art.offset
            width, height = width or region.width, height or region.height
            art_offset = (offset[0] * width / region.width, offset[1] * height / region.height)
            kind, properties = kind or tile.kind, inherit(tile.properties, properties)
        art = MapObject(
            Shape.CAPSULE if normal.get("capsule") and not gid else _SHAPES[type(parsed)],
            *parsed.coordinates,
            width=width,
            height=height,
            rotation=parsed.rotation,
            anchor=tile.anchor if tile else (0, 1 if gid else 0),
            gid=gid,
            points=tuple((point.x, point.y) for point in points),
            text=_text(parsed) if isinstance(parsed, tiled_object.Text) else None,
            color=color,
            name=parsed.name,
            opacity=normal.get("opacity", 1),
        )
        if tile and tile.snaps:
            art = snapped(art, layer_offset, self._cell_size)
        return FoundObject(object_id, kind, properties, parsed.visible, art, art_offset)

    def _with_template(self, raw: Raw, folder: Path, chain: tuple[Path, ...]) -> Raw:
        own = _own_fields(raw)
        base = _DEFAULTS
        if reference := fields.text(raw, "template"):
            with within("template"):
                base = self._template(self._documents.files.find(folder, reference), chain)
        if any(key in own for key in _SHAPE_KEYS):
            base = {key: value for key, value in base.items() if key not in _SHAPE_KEYS}
        return base | own | {"properties": inherit(base["properties"], own["properties"])}

    def _template(self, path: Path, chain: tuple[Path, ...]) -> Raw:
        if path not in self._templates:
            if path in chain:
                raise MapError("the templates name each other in a loop. Detach one of them from its template.")
            check_nesting(len(chain), "templates")
            document = self._documents.load(path, "template")
            with within(path):
                if "object" not in document:
                    raise MapError("the template holds no object. Save it again from Tiled.")
                raw = fields.record(document, "object")
                if gid := fields.gid(raw):
                    raw["gid"] = self._tilesets.adopt(gid, fields.record(document, "tileset"), path.parent)
                self._templates[path] = self._with_template(raw, path.parent, (*chain, path))
        return self._templates[path]


def _own_fields(raw: Raw) -> Raw:
    """What the object sets for itself. As in Tiled, an empty name, class or size leaves the template's."""
    own: Raw = {
        "name": fields.text(raw, "name"),
        "class": fields.class_name(raw),
        "width": fields.number(raw, "width"),
        "height": fields.number(raw, "height"),
        "gid": fields.gid(raw),
        "ellipse": fields.flag(raw, "ellipse"),
        "capsule": fields.flag(raw, "capsule"),
        "point": fields.flag(raw, "point"),
    }
    for key in ("polygon", "polyline"):
        own[key] = [{axis: fields.number(point, axis, None) for axis in "xy"} for point in fields.records(raw, key)]
    own = {key: value for key, value in own.items() if value}
    if "rotation" in raw:
        own["rotation"] = fields.number(raw, "rotation")
    if "opacity" in raw:
        own["opacity"] = min(max(fields.number(raw, "opacity", 1), 0), 1)
    if "visible" in raw:
        own["visible"] = fields.flag(raw, "visible", True)
    if "text" in raw:
        own["text"] = _normal_text(fields.record(raw, "text"))
    own["properties"] = read_properties(raw)
    return own


def _normal_text(raw: Raw) -> Raw:
    red, green, blue, alpha = fields.color(raw, "color") or (0, 0, 0, 255)
    return {
        "text": fields.text(raw, "text"),
        "color": "#" + bytes((alpha, red, green, blue)).hex(),
        "pixelsize": fields.whole(raw, "pixelsize", 16, least=1, limit=limits.MAX_IMAGE_SIDE),
        **{key: fields.text(raw, key) or None for key in ("fontfamily", "halign", "valign")},
        **{key: fields.flag(raw, key) for key in ("bold", "italic", "underline", "strikeout", "wrap")},
    }


def _text(parsed: tiled_object.Text) -> Text:
    red, green, blue, alpha = parsed.color
    return Text(
        parsed.text,
        color=(red, green, blue, alpha),
        font_family=parsed.font_family,
        pixel_size=int(parsed.font_size),
        bold=parsed.bold,
        italic=parsed.italic,
        underline=parsed.underline,
        strike_out=parsed.strike_out,
        wrap=parsed.wrap,
        horizontal_align=parsed.horizontal_align,
        vertical_align=parsed.vertical_align,
    )
