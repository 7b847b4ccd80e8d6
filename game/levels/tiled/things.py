"""Turns classed tiles and objects into the rules' placements, and remembers which tile drew each."""

from collections.abc import Iterator

import numpy as np

from game.levels import limits
from game.levels.picture import GID_MASK, Shape, ThingTile
from game.levels.tiled.drawing import Drawing
from game.levels.tiled.faults import Allowance
from game.levels.tiled.geometry import CellBox
from game.levels.tiled.properties import Properties, Reference, as_reference, inherit, without_list
from game.levels.tiled.survey import Painted, Placed, Survey, first_cell
from game.levels.tiled.terrain import Terrain
from game.levels.tiled.tilesets import Tilesets
from game.rules.catalogue import find_kind
from game.rules.declaration import Kind, by_squashed_name, squash
from game.rules.level import Link, Placement, Problem, Route

_MOST_UNKNOWN_CLASSES = 50


class Things:
    def __init__(self, found: Survey, tilesets: Tilesets, drawing: Drawing, bounds: CellBox) -> None:
        self._objects = found.objects
        self._tilesets = tilesets
        self._drawing = drawing
        self._bounds = bounds
        self._targets: dict[tuple[int, bool], Link | Route] = {}
        self.terrain = Terrain(bounds)
        self.placements: list[Placement] = []
        self.tiles: dict[int, ThingTile] = {}
        self.terrain_marks: list[ThingTile] = []
        self.problems: list[Problem] = []
        shown = [entry for entry in found.classed if entry.visible]
        self._count = Allowance(limits.MAX_THINGS, "things")
        for entry in shown:
            if entry.kind and not entry.kind.terrain:
                self._count.spend(int(np.count_nonzero(entry.mask())) if isinstance(entry, Painted) else 1)
        for entry in shown:
            if entry.kind is None:
                continue
            if isinstance(entry, Placed):
                self._add_object(entry, entry.kind)
            elif entry.kind.terrain:
                self.terrain.paint(entry, entry.kind.terrain)
            else:
                self._add_painted(entry, entry.kind)
        self._add_unknown([entry for entry in shown if entry.kind is None])

    def _add_unknown(self, entries: list[Painted | Placed]) -> None:
        """They are scenery. The first of each class is enough for the rules to warn of it."""
        firsts = {entry.name: entry for entry in reversed(entries)}
        for entry in list(firsts.values())[::-1][:_MOST_UNKNOWN_CLASSES]:
            x, y = entry.footprint().cell if isinstance(entry, Placed) else first_cell(entry.mask(), entry.box)
            self.placements.append(Placement(entry.name, *self._inside(x, y)))

    def _add_object(self, placed: Placed, kind: Kind) -> None:
        tile = self._tile_of(placed)
        is_mark = tile is not None and self._drawing.tiles[tile.gid & GID_MASK].game_art
        if kind.terrain and self.terrain.fill(placed, kind.terrain, is_drawn=tile is not None and not is_mark):
            if tile and is_mark:
                self.terrain_marks.append(tile)
            return
        if placed.fills and self._add_filling(placed, kind, tile):
            return
        outline = placed.footprint()
        box = outline.box if placed.covers_cells else CellBox.of_cell(*outline.cell)
        if tile:
            self.tiles[len(self.placements)] = tile
        properties = self._resolve(placed.item.properties, kind, outline.cell)
        self.placements.append(
            Placement(kind.name, *self._inside(box.left, box.top), properties, box.width, box.height)
        )

    def _add_filling(self, placed: Placed, kind: Kind, tile: ThingTile | None) -> bool:
        """False if the shape covers no cell of the map."""
        box, mask = self.terrain.cells_under(placed)
        mask = np.broadcast_to(mask, (box.height, box.width))
        if not (count := int(np.count_nonzero(mask))):
            return False
        self._count.spend(count - 1)
        properties = self._resolve(placed.item.properties, kind, placed.footprint().cell)
        for row, column in np.argwhere(mask).tolist():
            cell = self._inside(box.left + column, box.top + row)
            if tile:
                self.tiles[len(self.placements)] = tile._replace(cell=cell) if count > 1 else tile
            self.placements.append(Placement(kind.name, *cell, properties))
        return True

    def _tile_of(self, placed: Placed) -> ThingTile | None:
        index = self._drawing.object_index.get(placed.item)
        if index is None or not placed.item.art.gid:
            return None
        return ThingTile(self._drawing.layer_index[placed.layer], placed.item.art.gid, object_index=index)

    def _add_painted(self, painted: Painted, kind: Kind) -> None:
        layer = self._drawing.layer_index[painted.layer]
        shared: dict[int, Properties] = {}
        for x, y, gid in _cells(painted):
            if gid not in shared:
                shared[gid] = self._resolve(self._tile_properties(painted, gid), kind, (x, y))
            x, y = self._inside(x, y)
            self.tiles[len(self.placements)] = ThingTile(layer, gid, (x - painted.shift[0], y - painted.shift[1]))
            self.placements.append(Placement(kind.name, x, y, shared[gid]))

    def _tile_properties(self, painted: Painted, gid: int) -> Properties:
        tile = self._tilesets.info(gid)
        from_layer = painted.layer.properties if find_kind(painted.layer.kind) is painted.kind else {}
        return inherit(from_layer, tile.properties if tile else {})

    def _inside(self, x: int, y: int) -> tuple[int, int]:
        return x - self._bounds.left, y - self._bounds.top

    def _resolve(self, properties: Properties, kind: Kind, cell: tuple[int, int]) -> Properties:
        if not properties:
            return properties
        declarations = by_squashed_name(kind.properties)
        resolved = dict(properties)
        for name, written in properties.items():
            if (declared := declarations.get(squash(name))) is None:
                continue
            resolved[name] = value = without_list(written, declared)
            # Before Tiled 1.4 there are no object properties, and designers type the id.
            reference = as_reference(value) if declared.type in ("object", "route") else value
            if not isinstance(reference, Reference):
                continue
            resolved[name] = target = self._target(reference.object_id, declared.type == "route")
            if isinstance(target, str):
                resolved[name] = None
                message = (
                    f"The property {declared.name} of the {kind.name} at {cell[0]},{cell[1]} points at object "
                    f"{reference.object_id}, which {target}. Pick another object, or clear the property."
                )
                self.problems.append(Problem("error", message, *cell))
        return resolved

    def _target(self, object_id: int, wants_route: bool) -> Link | Route | str:
        """Or what is wrong with it."""
        target = self._objects.get(object_id) if object_id else None
        if target is None:
            return "does not exist"
        if not target.visible:
            return "is hidden"
        if (object_id, wants_route) not in self._targets:
            outline = target.footprint()
            if wants_route and target.item.art.points:
                cells = tuple(self._inside(x, y) for x, y in outline.corner_cells)
                self._targets[object_id, True] = Route(cells, closed=target.item.art.shape is Shape.POLYGON)
            elif self._bounds.holds(*outline.cell):
                self._targets[object_id, wants_route] = Link(*self._inside(*outline.cell), target.name)
            else:
                return "is outside the map"
        return self._targets[object_id, wants_route]


def _cells(painted: Painted) -> Iterator[tuple[int, int, int]]:
    rows, columns = np.nonzero(painted.mask())
    gids = painted.layer.patch.gids[rows, columns]
    return zip((columns + painted.box.left).tolist(), (rows + painted.box.top).tolist(), gids.tolist(), strict=True)
