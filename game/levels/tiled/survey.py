"""Finds everything with a class, and where it stands in Tiled's own cells."""

import math
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from game.levels.picture import GID_MASK, Point
from game.levels.tiled.geometry import CellBox, Footprint, footprint
from game.levels.tiled.layers import FoundLayer
from game.levels.tiled.objects import FoundObject
from game.levels.tiled.properties import as_flag, lookup
from game.levels.tiled.tilesets import Tilesets
from game.rules.catalogue import defaults_of, find_kind, traits_of
from game.rules.declaration import Kind
from game.rules.traits import Conceals


@dataclass(frozen=True, slots=True, eq=False)
class Painted:
    """All the tiles of one class on one layer."""

    layer: FoundLayer
    name: str  # The class, as the designer spelt it.
    kind: Kind | None
    gids: list[int]
    shift: tuple[int, int]  # How many cells the layer's offset moves their centres.

    @property
    def visible(self) -> bool:
        return self.layer.visible

    @property
    def box(self) -> CellBox:
        return self.layer.patch.box.moved(*self.shift)

    def mask(self) -> NDArray[np.bool_]:
        """Their cells within `box`."""
        return cells_of(self.layer, self.gids)


@dataclass(frozen=True, slots=True, eq=False)
class Placed:
    layer: FoundLayer
    item: FoundObject
    kind: Kind | None
    cell_size: tuple[int, int]

    @property
    def visible(self) -> bool:
        return self.layer.visible and self.item.visible

    @property
    def name(self) -> str:
        return self.item.kind

    @property
    def covers_cells(self) -> bool:
        return self.kind is not None and (covers_cells(self.kind) or self.fills)

    @property
    def fills(self) -> bool:
        """Whether it makes a thing in each cell that it covers."""
        if self.kind is None or self.kind.terrain:
            return False
        return self.kind.shape == "fills" or (
            may_fill(self.kind) and bool(as_flag(lookup(self.item.properties, "fills")))
        )

    def footprint(self) -> Footprint:
        return footprint(self.item.art, self.item.art_offset, self.layer.look.offset, self.cell_size)


@dataclass(slots=True)
class Survey:
    classed: list[Painted | Placed] = field(default_factory=list)  # In the file's order, hidden ones too.
    objects: dict[int, Placed] = field(default_factory=dict)  # By id.


def covers_cells(kind: Kind) -> bool:
    """Whether an object's size matters, and not only its centre."""
    return bool(kind.terrain) or kind.shape != "cell"


def may_fill(kind: Kind) -> bool:
    return any(declared.name == "fills" for declared in kind.properties)


def survey(layers: list[FoundLayer], tilesets: Tilesets, cell_size: tuple[int, int]) -> Survey:
    found = Survey()
    for layer in layers:
        by_class = defaultdict(list)
        # A roof is often painted with wall tiles, which must not become walls.
        kind = find_kind(layer.kind)
        is_picture = kind is not None and Conceals in traits_of(kind.name, defaults_of(kind.name))
        for gid in layer.gids:
            if (tile := tilesets.info(gid)) and (name := layer.kind if is_picture else tile.kind or layer.kind):
                by_class[name].append(gid)
        shift = cell_shift(layer.look.offset, cell_size)
        found.classed += [Painted(layer, name, find_kind(name), gids, shift) for name, gids in by_class.items()]
        for item in layer.objects:
            placed = place(layer, item, cell_size)
            found.objects.setdefault(item.id, placed)
            if item.kind:
                found.classed.append(placed)
    return found


def place(layer: FoundLayer, item: FoundObject, cell_size: tuple[int, int]) -> Placed:
    return Placed(layer, item, find_kind(item.kind), cell_size)


def cell_shift(offset: Point, cell_size: tuple[int, int]) -> tuple[int, int]:
    return math.floor(offset[0] / cell_size[0] + 0.5), math.floor(offset[1] / cell_size[1] + 0.5)


def cells_of(layer: FoundLayer, gids: list[int]) -> NDArray[np.bool_]:
    if len(gids) == len(layer.gids):
        return np.asarray(layer.patch.gids & np.uint32(GID_MASK) != 0)
    return np.isin(layer.patch.gids & np.uint32(GID_MASK), np.array(gids, np.uint32))


def first_cell(mask: NDArray[np.bool_], box: CellBox) -> tuple[int, int]:
    row, column = divmod(int(mask.argmax()), box.width)
    return box.left + column, box.top + row
