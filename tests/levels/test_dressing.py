import xml.etree.ElementTree as ET
from functools import cache

import numpy as np
import pytest
from PIL import Image

from game.levels import tile_layout as layout
from game.levels.dressing import EMPTY, dress
from game.levels.tile_layout import NE, NW, SE, SW, E, N, S, W
from game.rules.geometry import Cell

MARKS = {".": 0, "#": Cell.WALL, "%": Cell.FALSE_WALL, "_": Cell.PIT, '"': Cell.BUSH}


def terrain(text):
    return np.array([[MARKS[mark] for mark in row] for row in text.split()], np.uint8)


def jumble(size=120):
    cells = np.array([*MARKS.values(), 0, Cell.WALL, Cell.WALL], np.uint8)
    return np.random.RandomState(1).choice(cells, (size, size))


@cache
def tileset(place):
    return ET.parse(layout.tileset_path(place)).getroot()


@cache
def tiles_of(place):
    """The sheet's pixels, as [tile, y, x, channel]."""
    with Image.open(layout.tileset_path(place).parent / tileset(place).find("image").get("source")) as image:
        pixels = np.array(image.convert("RGBA"))
    return pixels.reshape(-1, 16, layout.COLUMNS, 16, 4).swapaxes(1, 2).reshape(-1, 16, 16, 4)


def test_walls_join_their_neighbours():
    walls = dress(
        terrain("""
            .......
            .###.#.
            .##....
            .......
        """)
    ).walls
    assert [layout.WALLS[tile] for tile in walls[1, [1, 2, 3, 5]]] == [E | SE | S, E | S | SW | W, W, 0]
    assert [layout.WALLS[tile] for tile in walls[2, 1:3]] == [N | NE | E, N | W | NW]


def test_a_border_wall_shows_no_edge_to_the_outside():
    assert layout.WALLS[dress(terrain("### #.# ###")).walls[0, 1]] == W | NW | N | NE | E


def test_a_false_wall_differs_from_a_wall_only_by_its_tell():
    false, real = dress(terrain("..... .#%#. .....")), dress(terrain("..... .###. ....."))
    assert false.details[1, 2] in layout.TELLS
    assert all(np.array_equal(*pair) for pair in zip(false[:-1], real[:-1], strict=True))


def test_shade_falls_below_and_right_of_a_wall():
    shade = dress(terrain("... .#. ...")).shade
    cast = {cell: layout.SHADES[tile] for cell, tile in np.ndenumerate(shade) if tile != EMPTY}
    assert cast == {(1, 2): W, (2, 1): N, (2, 2): NW}


def test_floors_vary_and_debris_is_sparse():
    dressed = dress(np.zeros((60, 60), np.uint8))
    assert set(dressed.floor.flat) == set(layout.FLOORS)
    assert 0.02 < (dressed.debris != EMPTY).mean() < 0.1


def test_hangings_are_only_on_front_faces():
    dressed = dress(jumble())
    shapes = [layout.WALLS[tile] for tile in dressed.walls[np.isin(dressed.details, layout.TRIMS)]]
    assert shapes
    assert not any(shape & S for shape in shapes)


def test_a_far_change_leaves_a_cell_as_it_was():
    whole, corner = dress(jumble()), dress(jumble()[:20, :30])
    assert all(np.array_equal(big[:19, :29], small[:19, :29]) for big, small in zip(whole, corner, strict=True))


def test_the_seed_changes_the_look():
    assert not np.array_equal(dress(jumble(), 1).floor, dress(jumble(), 2).floor)


@pytest.mark.parametrize("text", ["#", ".", "#_.", "# _ ."])
def test_the_thinnest_maps_are_dressed(text):
    assert {layer.shape for layer in dress(terrain(text))} == {terrain(text).shape}


@pytest.mark.parametrize("place", layout.PLACES)
def test_the_tiles_classes_spell_the_same_terrain(place):
    bits = np.zeros(len(tiles_of(place)) + 1, np.uint8)  # The last stands for EMPTY.
    for tile in tileset(place).findall("tile[@type]"):
        bits[int(tile.get("id"))] = getattr(Cell, tile.get("type").upper())
    spelt = np.bitwise_or.reduce([bits[layer] for layer in dress(jumble())])
    spelt[spelt == Cell.WALL | Cell.FALSE_WALL] = Cell.FALSE_WALL
    assert np.array_equal(spelt, jumble())


@pytest.mark.parametrize("place", layout.PLACES)
def test_every_tile_that_dressing_uses_is_drawn(place):
    used = set(np.unique(dress(jumble()))) - {EMPTY}
    assert [tile for tile in used if not tiles_of(place)[tile, ..., 3].any()] == []


@pytest.mark.parametrize("place", layout.PLACES)
def test_floors_are_clearly_lighter_than_walls(place):
    lightness = (tiles_of(place)[..., :3] @ (0.3, 0.59, 0.11)).mean(axis=(1, 2))
    assert lightness[layout.FLOORS].min() > lightness[list(layout.WALLS)].max() + 30


@pytest.mark.parametrize("place", layout.PLACES)
@pytest.mark.parametrize(("brush", "joined"), [("Wall", layout.WALLS), ("Pit", layout.PITS)])
def test_tileds_brushes_join_tiles_as_dressing_does(place, brush, joined):
    clockwise = (N, NE, E, SE, S, SW, W, NW)
    shapes = {
        int(tile.get("tileid")): np.dot(clockwise, [int(side) for side in tile.get("wangid").split(",")])
        for tile in tileset(place).findall(f"wangsets/wangset[@name='{brush}']/wangtile")
    }
    assert shapes == {tile: shape for tile, shape in joined.items() if shape}
    assert len(set(shapes.values())) == 46
