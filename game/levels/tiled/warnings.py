"""What a readable map holds that its designer should hear about: hidden things, lost tiles and what is not drawn."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game.errors import quoted
from game.levels.picture import BLEND_MODES, GID_MASK
from game.levels.tiled.faults import shortened
from game.levels.tiled.geometry import CellBox
from game.levels.tiled.layers import FoundLayer
from game.levels.tiled.survey import Painted, Placed, Survey, cells_of, first_cell, may_fill, place
from game.levels.tiled.tilesets import Tilesets
from game.rules.catalogue import KINDS, defaults_of
from game.rules.declaration import Kind
from game.rules.level import Problem
from game.rules.traits import Hurts, Lock, Shutter, Switch, WorkedBy

_MOST_OF_A_SORT = 50


def map_warnings(
    layers: list[FoundLayer], found: Survey, tilesets: Tilesets, cell_size: tuple[int, int], folder: Path
) -> list[Problem]:
    wrong = [Problem("error", message) for message in dict.fromkeys(layer.problem for layer in layers) if message]
    lost = (problem for layer in layers if layer.visible for problem in _lost_tiles(layer, tilesets, cell_size))
    unused = (
        Problem("warning", f"A file is missing, though no tile in use needs it: {shortened(reason, folder)}")
        for reason in tilesets.missing
    )
    sorts = (lost, _hidden(found), _stretched(found, tilesets), unused, _blended(layers))
    return [*wrong, *(problem for sort in sorts for problem in islice(sort, _MOST_OF_A_SORT))]


def _stretched(found: Survey, tilesets: Tilesets) -> Iterator[Problem]:
    """Those that seem to bar a whole passage. A picture at its own size may well be larger than its cell."""
    barring = {kind for kind in KINDS.values() if may_fill(kind) and _bars_the_way(kind)}
    for placed in found.classed:
        if not (isinstance(placed, Placed) and placed.kind in barring and placed.visible) or placed.covers_cells:
            continue
        art, (width, height) = placed.item.art, placed.cell_size
        if not art.points and max(abs(art.width), abs(art.height)) <= min(width, height):
            continue
        tile, outline = tilesets.info(art.gid), placed.footprint()
        if placed.kind and outline.box.area > 1 and not (tile and tile.art.region[2:] == (art.width, art.height)):
            x, y = outline.cell
            message = (
                f"The {placed.kind.name} at {x},{y} is stretched over {outline.box.area:,} cells, but stands in one."
            )
            yield Problem("warning", f"{message} Turn on its property fills, or make it smaller.", x, y)


def _bars_the_way(kind: Kind) -> bool:
    return any(
        isinstance(trait, Lock | Shutter | Hurts) or (isinstance(trait, Switch) and trait.by is WorkedBy.TOUCH)
        for trait in kind.traits(defaults_of(kind.name))
    )


def _blended(layers: list[FoundLayer]) -> Iterator[Problem]:
    for layer in layers:
        if layer.visible and layer.look.blend not in BLEND_MODES:
            yield Problem(
                "warning",
                f"The blend mode {quoted(layer.look.blend)} of {layer.place} is drawn as normal. "
                f"Choose one that the game draws: {', '.join(BLEND_MODES)}.",
            )


def _hidden(found: Survey) -> Iterator[Problem]:
    for entry in found.classed:
        if entry.visible or entry.kind is None:
            continue
        if isinstance(entry, Painted):
            mask = entry.mask()
            (x, y), others = first_cell(mask, entry.box), int(mask.sum()) - 1
        else:
            (x, y), others = entry.footprint().cell, 0
        where = "hidden" if entry.layer.visible else f"on the hidden {entry.layer.place}"
        more = f", and nor do {others:,} more there" if others else ""
        message = f"The {entry.kind.name} at {x},{y} is {where}, so it does not count{more}. Show it, or delete it."
        yield Problem("warning", message, x, y)


def _lost_tiles(layer: FoundLayer, tilesets: Tilesets, cell_size: tuple[int, int]) -> Iterator[Problem]:
    """Tiled opens such a map and marks the gaps. They are errors, since a lost tile may have been a wall."""
    if lost := [gid for gid in layer.gids if tilesets.info(gid) is None]:
        x, y = first_cell(cells_of(layer, lost), layer.patch.box)
        yield _lost(int(layer.patch.gids[layer.patch.box.slices(CellBox.of_cell(x, y))].item()), layer, x, y)
    for item in layer.objects:
        if item.visible and item.art.gid and tilesets.info(item.art.gid) is None:
            yield _lost(item.art.gid, layer, *place(layer, item, cell_size).footprint().cell)


def _lost(gid: int, layer: FoundLayer, x: int, y: int) -> Problem:
    message = (
        f"The tile {gid & GID_MASK} at {x},{y} on {layer.place} is in none of the map's tilesets. "
        "Erase it, or bring its tileset or image back."
    )
    return Problem("error", message, x, y)
