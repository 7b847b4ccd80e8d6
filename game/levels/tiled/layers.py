"""Flattens a map's tree of layers into a list, bottom first, with each group's settings folded in."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import numpy as np
from pytiled_parser.parsers.json.layer import parse as parse_layer

from game.errors import quoted
from game.levels import limits
from game.levels.picture import GID_MASK, WHITE, ImageLayer, Look, Rgba
from game.levels.tiled import fields
from game.levels.tiled.faults import SAVE_AGAIN, Allowance, MapError, within
from game.levels.tiled.fields import Raw
from game.levels.tiled.geometry import CellBox
from game.levels.tiled.images import Images
from game.levels.tiled.objects import FoundObject, Objects
from game.levels.tiled.properties import Properties, as_flag, lookup, read_properties
from game.levels.tiled.tile_data import NO_TILES, Patch, claim_boxes, read_patch
from game.levels.tiled.xml_layout import check_nesting
from game.rules.declaration import squash

_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")
_OBJECT_GREY: Rgba = (160, 160, 164, 255)
_LAYER_SETTINGS = ("above", "class", "autoshade")


@dataclass(slots=True, eq=False)
class FoundLayer:
    """At most one of `patch`, `objects` and `image` has anything in it."""

    look: Look
    visible: bool
    kind: str = ""
    properties: Properties = field(default_factory=dict)  # For the things that take its class.
    problem: str = ""
    patch: Patch = NO_TILES
    gids: list[int] = field(default_factory=list)  # Those in `patch`, without flips.
    objects: list[FoundObject] = field(default_factory=list)  # In the file's order.
    top_down: bool = True
    image: ImageLayer | None = None

    @property
    def place(self) -> str:
        return f"layer {quoted(self.look.name)}"


def read_layers(
    raw_map: Raw, finite: CellBox | None, folder: Path, objects: Objects, images: Images
) -> list[FoundLayer]:
    """`finite` is the map's cells, or None if it is infinite."""
    count = Allowance(limits.MAX_LAYERS, "layers")
    leaves = list(_flatten(raw_map, FoundLayer(Look(), visible=True), 0, count))
    claims = _claim_room(leaves, finite or CellBox.of_cell(0, 0))
    kinds = Allowance(limits.MAX_TILE_KINDS, "different tiles")
    seen: set[int] = set()
    for layer, raw in leaves:
        with within(layer.place):
            if raw["type"] == "tilelayer":
                if finite and not claims[layer]:
                    raise MapError(f"it has no tile data. {SAVE_AGAIN}")
                layer.patch = read_patch(raw, claims[layer]).trimmed()
                layer.gids = _distinct_gids(layer.patch)
                kinds.spend(len(set(layer.gids) - seen))
                seen.update(layer.gids)
            elif raw["type"] == "objectgroup":
                color = fields.color(raw, "color") or _OBJECT_GREY
                layer.objects = [
                    objects.read(entry, folder, color, layer.look.offset) for entry in fields.records(raw, "objects")
                ]
                layer.top_down = fields.text(raw, "draworder") != "index"
            # A hidden image is often a sketch to trace over, which is not shared with the map.
            elif layer.visible and (image := images.of(raw, folder)):
                layer.image = ImageLayer(image, layer.look, fields.flag(raw, "repeatx"), fields.flag(raw, "repeaty"))
    return [layer for layer, _ in leaves]


def _claim_room(leaves: list[tuple[FoundLayer, Raw]], box: CellBox) -> dict[FoundLayer, list[CellBox]]:
    """Holds all layers against the limits before any is decoded."""
    cells = Allowance(limits.MAX_LAYER_CELLS, "cells in all its tile layers")
    objects = Allowance(limits.MAX_OBJECTS, "objects")
    claims = {}
    for layer, raw in leaves:
        with within(layer.place):
            objects.spend(len(fields.records(raw, "objects")))
            if raw["type"] == "tilelayer":
                claims[layer] = claim_boxes(raw, box, cells)
    return claims


def _distinct_gids(patch: Patch) -> list[int]:
    ordered = (patch.gids & np.uint32(GID_MASK)).ravel()
    ordered.sort()
    distinct = np.append(ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]])
    # One past the limit is enough to be refused.
    return cast(list[int], distinct[distinct != 0][: limits.MAX_TILE_KINDS + 1].tolist())


def _flatten(group: Raw, parent: FoundLayer, depth: int, count: Allowance) -> Iterator[tuple[FoundLayer, Raw]]:
    for raw in fields.records(group, "layers"):
        check_nesting(depth, "groups")
        count.spend()
        with within(f"layer {quoted(fields.text(raw, 'name'))}"):
            if raw.get("type") not in _TYPES:
                raise MapError(f"its type {quoted(fields.text(raw, 'type'))} is unknown. {SAVE_AGAIN}")
            layer = _combine(parent, raw)
        if raw["type"] == "group":
            yield from _flatten(raw, layer, depth + 1, count)
        else:
            yield layer, raw


def _combine(parent: FoundLayer, raw: Raw) -> FoundLayer:
    own = parse_layer(cast(Any, _normal_settings(raw)), encoding="utf-8")
    outer, properties = parent.look, own.properties or {}
    above = lookup(properties, "above")
    is_above = as_flag(above)
    blend = fields.text(raw, "mode").strip().lower()
    tint = fields.color(raw, "tintcolor") or WHITE
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(outer.tint, tint, strict=True))
    look = Look(
        name=own.name,
        offset=(outer.offset[0] + own.offset.x, outer.offset[1] + own.offset.y),
        opacity=outer.opacity * min(max(own.opacity, 0), 1),
        tint=(red, green, blue, alpha),
        parallax=(
            _bounded(outer.parallax[0] * own.parallax_factor.x),
            _bounded(outer.parallax[1] * own.parallax_factor.y),
        ),
        above=outer.above if is_above is None else is_above,
        blend=outer.blend if blend in ("", "normal") else blend,
        auto_shade=raw["type"] == "tilelayer" and bool(as_flag(lookup(properties, "auto_shade"))),
    )
    layer = FoundLayer(look, parent.visible and own.visible, problem=parent.problem)
    # Layers have no class before Tiled 1.9, so a property of that name stands in.
    layer.kind = (own.class_ or str(lookup(properties, "class") or "")).strip()
    layer.properties = {name: value for name, value in properties.items() if squash(name) not in _LAYER_SETTINGS}
    if is_above is None and above not in (None, ""):
        layer.problem = f"The property above of {layer.place} is {quoted(above)}. Make it true or false."
    return layer


def _bounded(factor: float) -> float:
    return min(max(factor, -limits.MAX_COORDINATE), limits.MAX_COORDINATE)


def _normal_settings(raw: Raw) -> Raw:
    """What all layers share, as an empty group: their content is read apart, within the limits."""
    is_old_image = raw["type"] == "imagelayer" and "offsetx" not in raw and "offsety" not in raw
    return {
        "type": "group",
        "layers": [],
        "name": fields.text(raw, "name"),
        "class": fields.text(raw, "class"),
        "visible": fields.flag(raw, "visible", True),
        "properties": read_properties(raw),
        **{key: fields.number(raw, key, 1) for key in ("opacity", "parallaxx", "parallaxy")},
        **{f"offset{axis}": fields.number(raw, axis if is_old_image else f"offset{axis}") for axis in "xy"},
    }
