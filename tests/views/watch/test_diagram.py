from game.rules import World
from game.rules.geometry import Cell
from game.rules.level import Link, Route
from game.views.watch.diagram import borders_in, names_in, strokes_of
from tests.support.ascii_level import ascii_level


def test_routes_and_links_lead_where_the_rules_do():
    legend = {
        "g": ("monster", {"mind": "guard", "route": Route(((1, 1), (3, 1), (3, 2)), closed=True)}),
        "a": ("portal", {"to": Link(5, 0, "portal")}),
        "b": "portal",
    }
    world = World(ascii_level("@p.Gab\n.g....\n.....E", legend))
    strokes = strokes_of(world)
    assert {stroke[1:] for stroke in strokes if stroke.role == "link"} == {
        ((1.5, 0.5), (3.5, 0.5)),
        ((4.5, 0.5), (5.5, 0.5)),
    }
    assert [stroke.end for stroke in strokes if stroke.role == "route"] == [(3.5, 1.5), (3.5, 2.5), (1.5, 1.5)]


def test_a_stretch_of_terrain_has_one_name_and_one_outline():
    world = World(ascii_level("@...\n.##.\n...E"))
    assert dict(names_in(world, range(4), range(3))) == {(0, 0): ["start"], (1, 1): ["wall"], (3, 2): ["exit"]}
    ends = borders_in(world.level, Cell.WALL, range(4), range(3))
    assert ends == [(1, 1), (3, 1), (1, 2), (3, 2), (1, 1), (1, 2), (3, 1), (3, 2)]
