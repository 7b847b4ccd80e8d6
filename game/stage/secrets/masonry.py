"""Repaints a map's tile layers: rock over hidden rooms, floor in opened false walls, and the walls round both rejoined.

A wall's tile shows which of its sides are open, so rock that was only laid over a room would leave its outline.
"""

from collections import Counter
from dataclasses import replace

import numpy as np

from game.levels import tile_layout as layout
from game.levels.dressing import Mask, neighbours, noise, shade
from game.levels.dressing import join as join_tiles
from game.levels.mazes.scenery import place_tiles
from game.levels.picture import GID_MASK, GidGrid, Layer, Look, Picture, Tile, TileLayer
from game.rules.geometry import Cell
from game.rules.level import Level
from game.stage.camera import ART
from game.stage.light.sight import WALLS, beside
from game.stage.maps.places import free_gids, number_in_place

Window = tuple[slice, slice]

_BEDROCK = [tile for tile, shape in layout.WALLS.items() if shape == layout.SURROUNDED]
_FARTHEST_FLOOR = 24  # Cells within which an opened wall looks for a floor to copy.


def grown(window: Window, cells: int, shape: tuple[int, ...]) -> Window:
    rows, columns = (
        slice(max(0, part.start - cells), min(length, part.stop + cells))
        for part, length in zip(window, shape, strict=True)
    )
    return rows, columns


def within(inner: Window, outer: Window) -> Window:
    """The inner window, counted from the corner of the outer."""
    rows, columns = (slice(a.start - b.start, a.stop - b.start) for a, b in zip(inner, outer, strict=True))
    return rows, columns


def _is_joined_wall(tile: Tile) -> bool:
    return tile.region[2:] == (ART, ART) and number_in_place(tile) in layout.WALLS


class Masonry:
    """`picture` has tile layers of its own, which `repaint` changes in place, and two more for what is laid on top."""

    def __init__(self, painted: Picture, level: Level, place: str, roofed: Mask) -> None:
        self._terrain = np.frombuffer(level.terrain, np.uint8).reshape(level.height, level.width)
        self._roofed = roofed  # Nothing is ever copied from under a roof.
        self._painted = [layer for layer in painted.layers if isinstance(layer, TileLayer)]
        self._walls = np.array([gid for gid, tile in painted.tiles.items() if _is_joined_wall(tile)], np.uint32)
        self._variety = noise(roofed.shape, 0)
        self._first = free_gids(painted, max(layout.SHADES) + 1) + 1  # The gid of the place's tile 0.
        self._joins = any(self._has_wall(layer.gids).any() for layer in self._painted) or not any(
            layer.gids[self._terrain & WALLS != 0].any() for layer in self._painted
        )
        tiles = {
            self._first + tile: replace(place_tiles(place)[tile + 1], fit_grid=True)
            for tile in (*layout.WALLS, *layout.SHADES)
        }
        layers: list[Layer] = [
            replace(layer, gids=layer.gids.copy()) if isinstance(layer, TileLayer) else layer
            for layer in painted.layers
        ]
        layers += [TileLayer(np.zeros(roofed.shape, np.uint32), Look(name)) for name in ("backing", "rock")]
        self.picture = replace(painted, tiles={**painted.tiles, **tiles}, layers=tuple(layers))
        self._layers = [layer for layer in layers if isinstance(layer, TileLayer)]

    def _has_wall(self, gids: GidGrid) -> Mask:
        return np.isin(gids & np.uint32(GID_MASK), self._walls)

    def repaint(self, window: Window, rock: Mask, hidden: Mask, opened: Mask) -> list[tuple[TileLayer, Mask]]:
        """The masks are of the whole map. Gives each layer that changed, and which cells of the window did."""
        around = grown(window, 1, rock.shape)
        stack = np.stack(
            [*(layer.gids[around] for layer in self._painted), *[np.zeros_like(rock[around], np.uint32)] * 2]
        )
        is_above = np.array([layer.look.above for layer in self._layers])[:, None, None]
        is_wall = self._has_wall(stack) & ~is_above
        painted, rock, hidden, opened = stack.copy(), rock[around], hidden[around], opened[around]

        # The floor stays under a roof, which covers it: it fills most chunks, and they are slow to build again.
        is_lowest = (stack != 0) & (np.cumsum(stack != 0, axis=0) == 1) & ~is_wall & ~is_above
        stack[hidden & self._roofed[around] & ~is_lowest] = 0
        for y, x in np.argwhere(opened).tolist():
            has_floor = is_wall[:, y, x].any() and is_lowest[:, y, x].any()
            floor = painted[:, y, x] * is_lowest[:, y, x]
            floor = floor if has_floor else self._floor_near(around[1].start + x, around[0].start + y)
            stack[:, y, x] = np.where(is_above[:, 0, 0], stack[:, y, x], floor)
        if self._joins:
            self._rejoin(stack, around, is_wall & (stack != 0), rock, hidden, opened)
        else:
            stack[-2:, rock] = self._rock_near(around)[:, None]

        changes = []
        for layer, gids in zip(self._layers, stack[:, *within(window, around)], strict=True):
            if (changed := layer.gids[window] != gids).any():
                layer.gids[window] = gids
                changes.append((layer, changed))
        return changes

    def _rejoin(self, stack: GidGrid, around: Window, is_wall: Mask, rock: Mask, hidden: Mask, opened: Mask) -> None:
        solid = is_wall.any(axis=0) | rock
        variety = self._variety[around]
        joined = (join_tiles(solid, layout.WALLS, variety).astype(np.int32) + self._first).astype(np.uint32)
        touched = is_wall & beside(rock | opened, corners=True)
        # What hung on a wall's face goes with the face, but for the tell of a false wall that can be reached.
        is_door = (self._terrain[around] & Cell.FALSE_WALL != 0) & beside(~solid)
        stack[(np.cumsum(touched, axis=0) > 0) & hidden & ~is_door] = 0
        stack[touched] = np.broadcast_to(joined, stack.shape)[touched]
        stack[-1][rock] = joined[rock]
        # A wall's outer edges are clear, and must show the floor outside, not what is under the roof.
        for y, x in np.argwhere(rock & (neighbours(solid) != layout.SURROUNDED)).tolist():
            stack[-2, y, x] = (
                self._floor_near(around[1].start + x, around[0].start + y).max() or self._first + _BEDROCK[0]
            )
        cast = shade(solid)
        is_shaded = opened & (cast >= 0)
        stack[-2][is_shaded] = cast[is_shaded].astype(np.uint32) + self._first

    def _floor_near(self, x: int, y: int) -> GidGrid:
        """For each layer, the lowest tile of the nearest open cell, or 0."""
        rows, columns = window = grown((slice(y, y + 1), slice(x, x + 1)), _FARTHEST_FLOOR, self._terrain.shape)
        spots = np.argwhere((self._terrain[window] == 0) & ~self._roofed[window]) + np.array(
            [rows.start, columns.start]
        )
        floor = np.zeros(len(self._layers), np.uint32)
        if len(spots):
            row, column = spots[abs(spots - (y, x)).sum(axis=1).argmin()]
            for number, layer in enumerate(self._painted):
                if layer.gids[row, column] and not layer.look.above:
                    floor[number] = layer.gids[row, column]
                    break
        return floor

    def _rock_near(self, window: Window) -> GidGrid:
        """A designer's own walls: the commonest lowest and highest tiles in the nearest, deepest of them."""
        for reach in (1, max(self._terrain.shape)):
            near = grown(window, reach, self._terrain.shape)
            is_solid = (self._terrain[near] & WALLS != 0) | self._roofed[near]
            walls = (self._terrain[near] & Cell.WALL != 0) & ~self._roofed[near]
            deep = walls & (neighbours(is_solid) == layout.SURROUNDED)
            cells = deep if deep.any() else walls
            tiles = [
                gid for layer in self._painted if not layer.look.above and (gid := _mostly(layer.gids[near][cells]))
            ]
            if tiles:
                return np.array([tiles[0], tiles[-1]], np.uint32)
        return np.array([self._first + _BEDROCK[0]] * 2, np.uint32)


def _mostly(gids: GidGrid) -> int:
    """The commonest tile, or 0 if most of the cells have none."""
    is_painted = 2 * np.count_nonzero(gids) > len(gids)
    return int(Counter(gids[gids != 0].tolist()).most_common(1)[0][0]) if is_painted else 0
