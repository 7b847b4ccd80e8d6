"""From a Tiled file to a world map."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np

from game.levels import limits
from game.levels.picture import GID_MASK, Picture, Shape
from game.levels.tiled import extent, fields
from game.levels.tiled.drawing import Drawing
from game.levels.tiled.faults import Allowance
from game.levels.tiled.fields import Raw
from game.levels.tiled.geometry import CellBox
from game.levels.tiled.layers import FoundLayer
from game.levels.tiled.properties import read_properties
from game.levels.tiled.reader import Sheets, opened_map, read_sheets
from game.levels.tiled.survey import Survey, cells_of
from game.levels.tiled.warnings import map_warnings
from game.levels.world_map.model import Marks, WorldMap
from game.levels.world_map.network import Network, is_network
from game.levels.world_map.references import References


def read_world_map(path: Path, ids: Mapping[str, str], root: Path | None = None) -> WorldMap:
    """`ids` gives a level's id for each name that it has had. Raises MazewickError if the map cannot be read."""
    with opened_map(path, root) as (raw, documents):
        world = _read(raw, read_sheets(raw, path.parent, documents), References(ids), path.parent)
    return replace(world, files=documents.files.paths)


def _read(raw: Raw, sheets: Sheets, references: References, folder: Path) -> WorldMap:
    layers, tilesets, size, finite = sheets
    references.problems += [
        p._replace(severity="warning") for p in map_warnings(layers, Survey(), tilesets, size, folder)
    ]
    shown = [pair for pair in zip(layers, _layer_needs(raw, frozenset(), references), strict=True) if pair[0].visible]
    bounds = finite or _bounds([layer for layer, _ in shown], size)
    origin = bounds.left * size[0], bounds.top * size[1]
    count = Allowance(limits.MAX_LAYERS, "layers and runs of objects that show together")
    cells = Allowance(limits.MAX_LAYER_CELLS, "cells in all its tile layers")
    network, pieces = Network(references, size, origin), {}
    for layer, needs in shown:
        network.take(layer, needs)
        for piece, own in _pieces(layer, sheets, references, cells):
            count.spend()
            pieces[piece] = needs | own
    drawing = Drawing(list(pieces), tilesets, bounds, origin)
    places = tuple(
        place if place.art and tilesets.collect(place.art.gid, drawing.tiles) else replace(place, art=None)
        for place in network.places
    )
    picture = Picture(
        bounds.width,
        bounds.height,
        *size,
        tiles=drawing.tiles,
        layers=tuple(drawing.layers),
        background=fields.color(raw, "backgroundcolor"),
        origin=origin,
        parallax_origin=(
            fields.number(raw, "parallaxoriginx") - origin[0],
            fields.number(raw, "parallaxoriginy") - origin[1],
        ),
    )
    roads = network.roads_between(places)
    needs_of_layers = tuple(pieces[piece] for piece in drawing.layer_index)
    return WorldMap(picture, needs_of_layers, places, roads, (), tuple(dict.fromkeys(references.problems)))


def _layer_needs(group: Raw, outer: Marks, references: References) -> Iterator[Marks]:
    """In the order of the flattened layers. Each needs what the groups around it need."""
    for raw in fields.records(group, "layers"):
        needs = outer | references.needs(read_properties(raw), references.layer(fields.text(raw, "name")))
        yield from _layer_needs(raw, needs, references) if raw["type"] == "group" else (needs,)


def _bounds(layers: list[FoundLayer], size: tuple[int, int]) -> CellBox:
    """Of an infinite map: around its tiles, images and objects."""
    boxes = []
    for layer in layers:
        extent.settle(layer, size)
        left, top = layer.look.offset
        corners = [(left + item.art.x, top + item.art.y) for item in layer.objects if item.visible]
        if layer.image:
            corners += [(left, top), (left + layer.image.image.width - 1, top + layer.image.image.height - 1)]
        boxes += [layer.patch.box, *(CellBox.of_cell(int(x // size[0]), int(y // size[1])) for x, y in corners)]
    return extent.bounds_around(boxes)


def _pieces(
    layer: FoundLayer, sheets: Sheets, references: References, cells: Allowance
) -> Iterator[tuple[FoundLayer, Marks]]:
    """The parts of a layer that show together, in drawing order."""
    if layer.image:
        yield layer, frozenset()
    by_needs: dict[Marks, list[int]] = {}
    for gid in layer.gids:
        tile = sheets.tilesets.info(gid)
        needs = references.needs(tile.properties if tile else {}, references.layer(layer.look.name, gid & GID_MASK))
        by_needs.setdefault(needs, []).append(gid)
    for needs, gids in by_needs.items():
        cells.spend(layer.patch.gids.size)
        patch = replace(layer.patch, gids=np.where(cells_of(layer, gids), layer.patch.gids, np.uint32(0)))
        yield replace(layer, patch=patch, gids=gids), needs
    drawn = [o for o in layer.objects if o.visible and o.art.shape in (Shape.TILE, Shape.TEXT) and not is_network(o)]
    if layer.top_down:
        drawn.sort(key=lambda item: item.art.y)
    for needs, run in groupby(
        drawn, lambda o: references.needs(o.properties, references.item(o, layer, sheets.cell_size))
    ):
        yield replace(layer, objects=list(run)), needs
