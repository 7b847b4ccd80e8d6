"""Objects that make a thing in each cell that they cover."""

import pytest

from game.errors import MazewickError
from tests.support.tiled_maps import FLOOR, item, objects, properties, things

DIAMOND = '<polygon points="24,-4 52,24 24,52 -4,24"/>'


def test_a_filling_class_fills_any_shape_as_a_wall_does(maps):
    def cells(*shape, **box):
        level = maps.read(objects(item(*shape, type="one_way", **box))).level
        return [cell for _, *cell in things(level)]

    assert cells(x=16, y=0, width=200, height=16) == [[1, 0], [2, 0], [3, 0]]
    assert cells(DIAMOND) == [[0, 1], [1, 0], [1, 1], [1, 2], [2, 1]]
    assert cells('<polyline points="8,8 8,24 24,24"/>') == [[0, 0], [0, 1], [1, 1]]


def test_each_cell_has_the_objects_properties_and_its_tile(maps):
    loaded = maps.read(objects(item(properties(facing="left"), type="one_way", gid=FLOOR, y=16, width=32, height=16)))
    assert [thing.props["facing"] for thing in loaded.level.things] == ["left", "left"]
    assert [loaded.picture.thing_tiles[thing.source].cell for thing in loaded.level.things] == [(0, 0), (1, 0)]


def test_a_stretched_gate_stands_in_one_cell_with_a_warning_unless_it_fills(maps):
    def gates(height, fills):
        level = maps.read(objects(item(properties(Fills=fills), type="gate", width=16, height=height))).level
        return [row for _, _, row in things(level)], sum("fills" in problem.message for problem in level.problems)

    assert [gates(16, "no"), gates(48, "no"), gates(48, "yes")] == [([0], 0), ([1], 1), ([0, 1, 2], 0)]


def test_too_many_are_refused_before_they_are_made(maps):
    with pytest.raises(MazewickError, match="500,000 things"):
        maps.read(objects(item(type="one_way", width=16_000, height=16_000)), width=1000, height=1000)
