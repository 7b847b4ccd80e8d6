"""How far a map reaches: in cells for the rules, and in pixels for a picture that equals tmxrasterizer's."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.levels.picture import Rect
from game.levels.tiled.geometry import CellBox
from game.levels.tiled.layers import FoundLayer
from game.levels.tiled.properties import Reference, as_reference
from game.levels.tiled.survey import Placed, Survey, cell_shift
from game.levels.tiled.tile_data import check_size
from game.rules.declaration import Kind, by_squashed_name, squash

_CHUNK = 16  # Tiled keeps an infinite layer in chunks of this size, whatever size it saves.


def painted_area(layers: list[FoundLayer], finite: CellBox | None, cell_size: tuple[int, int]) -> Rect:
    """In Tiled's own pixels. Hidden layers count."""
    cells = finite or CellBox.around(_whole_chunks(layer.patch.box) for layer in layers if layer.gids)
    xs, ys = zip((0, 0), *(layer.look.offset for layer in layers), strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    return Rect(
        cells.left * cell_size[0] + left,
        cells.top * cell_size[1] + top,
        max(cells.width, 1) * cell_size[0] + math.ceil(max(xs)) - left,
        max(cells.height, 1) * cell_size[1] + math.ceil(max(ys)) - top,
    )


def _whole_chunks(box: CellBox) -> CellBox:
    left, top = box.left - box.left % _CHUNK, box.top - box.top % _CHUNK
    return CellBox(left, top, box.right + -box.right % _CHUNK, box.bottom + -box.bottom % _CHUNK)


def settle(layer: FoundLayer, cell_size: tuple[int, int]) -> None:
    """Moves an infinite layer's tiles by the whole cells of its offset, so that they lie where they are seen."""
    if layer.gids:
        offset = layer.look.offset
        x, y = cell_shift(offset, cell_size)
        layer.patch = replace(layer.patch, x=layer.patch.x + x, y=layer.patch.y + y)
        layer.look = replace(layer.look, offset=(offset[0] - x * cell_size[0], offset[1] - y * cell_size[1]))


def used_cells(layers: list[FoundLayer], found: Survey) -> CellBox:
    """The bounds of an infinite map: its visible tiles, things and routes."""
    boxes = [layer.patch.box for layer in layers if layer.visible]
    for placed in found.classed:
        if isinstance(placed, Placed) and placed.visible and placed.kind:
            boxes += _reach(placed, placed.kind, found)
    return bounds_around(boxes)


def bounds_around(boxes: list[CellBox]) -> CellBox:
    """At least one cell, and no more than a map may have."""
    bounds = CellBox.around(boxes)
    check_size(bounds.width, bounds.height)
    return bounds if bounds.area else CellBox.of_cell(0, 0)


def _reach(placed: Placed, kind: Kind, found: Survey) -> Iterator[CellBox]:
    pointing = by_squashed_name(declared for declared in kind.properties if declared.type in ("object", "route"))
    outline = placed.footprint()
    yield outline.box if placed.covers_cells else CellBox.of_cell(*outline.cell)
    for name, value in placed.item.properties.items():
        reference = as_reference(value) if squash(name) in pointing else None
        target = found.objects.get(reference.object_id) if isinstance(reference, Reference) else None
        if target and target.visible:
            reached = target.footprint()
            yield reached.line_box if target.item.art.points else CellBox.of_cell(*reached.cell)
