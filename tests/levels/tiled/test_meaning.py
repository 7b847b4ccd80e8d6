"""From classes, shapes and references to the level that the rules read."""

import pytest

from game.levels.picture import ThingTile
from game.rules.geometry import Cell
from game.rules.level import Link, Route
from tests.support.tiled_maps import (
    COIN,
    FLOOR,
    KEY,
    PIT,
    START,
    TREE,
    WALL,
    cells,
    chunks,
    item,
    layer,
    objects,
    properties,
    tag,
    things,
)


def only_problem(level):
    (problem,) = level.read_problems
    return problem


def template(maps, name, content):
    maps.file(name, tag("template", tag("tileset", firstgid=1, source="../tiles.tsx") + content))


def test_an_object_wins_over_its_template_and_that_over_its_tile(maps):
    template(maps, "t/plain.tx", item(gid=KEY))
    template(maps, "t/blue.tx", item(properties(Color="blue"), gid=KEY, type="door"))
    level = maps.read(
        objects(
            item(template="t/plain.tx", x=0, y=16),
            item(template="t/blue.tx", x=16, y=16),
            item(properties(COLOR="green"), template="t/blue.tx", class_="Key", x=32, y=16),
        )
    ).level
    assert [(t.kind, t.props["color"]) for t in level.things] == [("key", "red"), ("door", "blue"), ("key", "green")]


def test_a_template_brings_its_own_tileset(maps):
    template(maps, "t/coin.tx", item(gid=COIN | 0x8000_0000))
    loaded = maps.read(objects(item(template="t/coin.tx", x=0, y=16)), tilesets="")
    gid = loaded.picture.thing_tiles[0].gid
    assert things(loaded.level) == [("coin", 0, 0)]
    assert (gid >> 31, loaded.picture.tile(gid).region) == (1, (48, 0, 16, 16))


def test_an_instance_overrides_its_templates_tile_and_size(maps):
    template(maps, "t/coin.tx", item(gid=COIN, width=16, height=16))
    instance = item(template="t/coin.tx", gid=START | 0x4000_0000, x=0, y=48, width=48, height=48)
    assert things(maps.read(objects(instance)).level) == [("start", 1, 1)]


def test_an_xml_template_in_a_json_map(maps):
    template(maps, "t/key.tx", item(gid=KEY))
    instance = {"template": "t/key.tx", "x": 16, "y": 16, "type": ""}
    assert things(maps.read_json({"type": "objectgroup", "objects": [instance]}).level) == [("key", 1, 0)]


@pytest.mark.parametrize("way", [{"class_": "Wall"}, {"content": properties(**{"class": "wall"})}])
def test_a_layers_class_is_for_its_unclassed_tiles(maps, way):
    level = maps.read(layer([[FLOOR, PIT, 0, COIN]], **way), height=1).level
    assert (cells(level, Cell.WALL), cells(level, Cell.PIT), things(level)) == ([(0, 0)], [(1, 0)], [("coin", 3, 0)])


def test_a_layers_properties_go_with_its_class(maps):
    level = maps.read(layer([[FLOOR, KEY]], properties(color="blue"), class_="key")).level
    assert [thing.props["color"] for thing in level.things] == ["blue", "red"]


@pytest.mark.parametrize(
    ("content", "values", "cell"),
    [
        ("", {"x": 10, "y": 10, "width": 20, "height": 50}, (1, 2)),
        ("<point/>", {"x": 32, "y": 31.9}, (2, 1)),
        ("<ellipse/>", {"x": 16, "y": 0, "width": 48, "height": 16}, (2, 0)),
        ('<polygon points="0,0 32,0 32,32"/>', {"x": 8, "y": 8}, (1, 1)),
        ("", {"gid": FLOOR, "x": 16, "y": 16}, (1, 0)),
        ("", {"gid": FLOOR, "x": 16, "y": 16, "rotation": 90}, (1, 1)),
        ("", {"gid": FLOOR, "x": 16, "y": 16, "rotation": 180}, (0, 1)),
    ],
)
def test_an_object_stands_in_the_cell_of_its_centre(maps, content, values, cell):
    assert things(maps.read(objects(item(content, type="coin", **values))).level) == [("coin", *cell)]


@pytest.mark.parametrize(("alignment", "cell"), [("topleft", (2, 2)), ("center", (1, 1)), ("bottomright", (0, 0))])
def test_alignment_moves_the_centre(maps, alignment, cell):
    maps.tileset(objectalignment=alignment)
    assert things(maps.read(objects(item(gid=COIN, x=24, y=24, width=32, height=32))).level) == [("coin", *cell)]


@pytest.mark.parametrize(
    ("content", "values", "expected"),
    [
        ("", {"x": 15, "y": 1, "width": 34, "height": 14}, [(1, 0), (2, 0)]),
        ("", {"x": 0, "y": 17, "width": 32, "height": 2}, [(0, 1), (1, 1)]),
        ("", {"x": -160, "y": 32, "width": 176, "height": 160}, [(0, 2)]),
        ("", {"x": 16, "y": 0, "width": 32, "height": 16, "rotation": 90}, [(0, 0), (0, 1)]),
        ("<point/>", {"x": 20, "y": 20}, [(1, 1)]),
        ('<polygon points="0,0 40,0 0,40"/>', {}, [(0, 0), (0, 1), (1, 0)]),
        ('<polyline points="0,0 16,0 16,16"/>', {"x": 8, "y": 8}, [(0, 0), (1, 0), (1, 1)]),
        ("<ellipse/>", {"x": 4, "y": 4, "width": 40, "height": 40}, [(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)]),
    ],
)
def test_a_terrain_shape_fills_the_cells_that_it_covers(maps, content, values, expected):
    assert cells(maps.read(objects(item(content, type="bush", **values))).level, Cell.BUSH) == expected


def test_only_terrain_without_a_tile_is_bare(maps):
    shapes = objects(item(type="wall", width=32, height=16), item(gid=WALL, x=48, y=16))
    loaded = maps.read(layer([[WALL, 0, 0, 0]]), shapes, height=1)
    assert cells(loaded.level, Cell.WALL) == [(0, 0), (1, 0), (3, 0)]
    assert loaded.picture.bare_terrain.tolist() == [[0, Cell.WALL, 0, 0]]


def test_a_scatter_keeps_its_rectangle(maps):
    (scatter,) = maps.read(objects(item(type="scatter", x=16, y=0, width=48, height=32))).level.things
    assert (scatter.x, scatter.y, scatter.width, scatter.height) == (1, 0, 3, 2)


def test_offsets_move_painted_things_and_their_tiles_are_remembered(maps):
    moved = tag("group", layer([[WALL, COIN, 0, WALL]], offsetx=6), offsetx=6, offsety=16)
    loaded = maps.read(moved, objects(item(gid=KEY, y=48), item(gid=START, y=16), item(type="exit", x=50)))
    assert cells(loaded.level, Cell.WALL) == [(1, 1)]
    assert {(t.kind, t.x, t.y): loaded.picture.thing_tiles.get(t.source) for t in loaded.level.things} == {
        ("coin", 2, 1): ThingTile(0, COIN, cell=(1, 0)),
        ("key", 0, 2): ThingTile(1, KEY, object_index=2),
        ("start", 0, 0): ThingTile(1, START, object_index=1),
        ("exit", 3, 0): None,
    }


def test_an_infinite_map_is_as_big_as_what_is_seen(maps):
    hidden = chunks({(900, 900): [[FLOOR]]}, visible=0)
    tiles = chunks({(-16, -16): [[0, 0], [0, WALL]]}, offsetx=32)
    loaded = maps.read(tiles, hidden, objects(item(gid=START, x=-160, y=-208)), infinite=1)
    assert (loaded.level.width, loaded.level.height, loaded.picture.origin) == (4, 2, (-208, -240))
    assert (cells(loaded.level, Cell.WALL), things(loaded.level)) == ([(-13, -15)], [("start", -10, -14)])
    assert (loaded.picture.layers[0].gids[0, 0], loaded.picture.layers[0].look.offset) == (WALL, (0, 0))
    assert loaded.picture.layers[1].objects[0].x == 48


def test_an_empty_infinite_map_is_one_cell(maps):
    assert maps.read(chunks({}), infinite=1, width=0, height=0).level.terrain == b"\0"


@pytest.mark.parametrize("reference", [("object", 2), ("int", 2), "2"])
def test_references_become_links_and_routes(maps, reference):
    route = item('<polygon points="0,0 32,0 32,16"/>', id=2, x=-24, y=8)
    guard = item(properties(route=reference), id=1, type="monster", x=-24, y=8)
    gate = item(properties(switch=("object", 4)), id=3, type="gate", x=-8, y=8)
    level = maps.read(objects(guard, route, gate, item(id=4, type="Lever", x=8, y=8)), infinite=1).level
    assert level.of_kind("monster")[0].props["route"] == Route(((0, 0), (2, 0), (2, 1)), closed=True)
    assert level.of_kind("gate")[0].props["switch"] == Link(2, 0, "lever")


@pytest.mark.parametrize(
    ("target", "words"), [("", "does not exist"), (item(id=9, visible=0), "is hidden"), (item(id=9, x=999), "outside")]
)
def test_a_dangling_reference_is_an_error(maps, target, words):
    portal = item(properties(to=("object", 9)), type="portal", x=20, y=4)
    problem = only_problem(maps.read(objects(portal, target)).level)
    assert (problem.severity, problem.x, problem.y) == ("error", 1, 0)
    assert words in problem.message


@pytest.mark.parametrize(
    "content",
    [
        objects(item(gid=COIN, x=16, y=32, visible=0)),
        tag("group", objects(item(gid=COIN, x=16, y=32)), visible=0),
        layer([[FLOOR, TREE], [0, COIN], [COIN, COIN]], visible=0),
    ],
)
def test_hidden_things_do_not_count_and_are_warned_of(maps, content):
    level = maps.read(content).level
    problem = only_problem(level)
    assert (level.things, problem.severity, problem.x, problem.y) == ((), "warning", 1, 1)
    assert "hidden" in problem.message


def test_an_unknown_class_is_scenery_with_one_warning(maps):
    loaded = maps.read(layer([[0] + [TREE] * 99] * 100), width=100, height=100)
    problem = only_problem(loaded.level)
    assert (problem.severity, problem.x, problem.y, dict(loaded.picture.thing_tiles)) == ("warning", 1, 0, {})


@pytest.mark.parametrize("kind", ["coin", "wall"])
def test_a_thing_off_the_map_is_warned_of(maps, kind):
    problem = only_problem(maps.read(objects(item(type=kind, x=-20, y=4))).level)
    assert (problem.severity, problem.x, problem.y) == ("warning", -2, 0)


@pytest.mark.parametrize("content", [layer([[FLOOR, 99]]), objects(item(gid=99, x=16, y=16, width=16, height=16))])
def test_a_lost_tile_is_an_error_and_is_not_drawn(maps, content):
    loaded = maps.read(content)
    problem = only_problem(loaded.level)
    assert (problem.severity, problem.x, problem.y) == ("error", 1, 0)
    drawn = loaded.picture.layers[0]
    assert drawn.gids.max() == FLOOR if hasattr(drawn, "gids") else drawn.objects == ()


@pytest.mark.parametrize(
    "content",
    [
        properties(lives=("int", "many")),
        properties(lives=("object", 3)),
        objects(item(properties(speed=("float", "nan")), type="monster")),
        objects(item(properties(to="there"), type="portal")),
        layer([[FLOOR]], properties(above="maybe")),
    ],
)
def test_a_property_of_the_wrong_kind_is_an_error(maps, content):
    problem = only_problem(maps.read(content).level)
    assert problem.severity == "error"
    assert "property" in problem.message
