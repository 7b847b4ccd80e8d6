"""Cases at the edges of the rules, each of which one clause is there for."""

import pytest

from game.rules.geometry import Cell
from game.rules.level import Link
from tests.support.ascii_level import ascii_level, ascii_world, cell_of, play

BLUE = {"color": "blue"}


def test_a_wall_shelters_him_from_a_slam_that_has_begun():
    world = ascii_world("E.@.?\n...#.", {"?": ("monster", {"speed": 0, "attack": "slam"})})
    assert "slam" in play(world, "61, 12 down, 60")
    assert not world.hits


def test_a_phase_turns_its_monster():
    legend = {"1": ("phase", {"monster": Link(3, 0), **BLUE, "facing": "left"})}
    world = ascii_world("@t#>1E", legend)
    play(world, "7 right")
    assert world.actors[0].facing == 180


def test_a_trigger_watches_only_its_own_monster():
    world = ascii_world("@.m#mzE", {"z": ("trigger", {"monster": Link(4, 0)})}, fire=True)
    play(world, "1 fire=0, 30")
    assert (len(world.actors), world.on) == (1, frozenset())


def test_a_gate_that_stays_as_it_is_says_nothing():
    assert play(ascii_world("@tt.GE"), "24 right").count("gate_open") == 1


def test_only_a_door_or_an_exit_says_that_it_is_locked():
    assert [play(ascii_world(f"@{mark}.E"), "9 right").count("locked") for mark in "xGR"] == [0, 0, 1]


def test_a_floor_that_has_fallen_hears_its_switch_no_more():
    legend = {"?": ("custom", {"stops": "feet", "broken_by": "bolt", **BLUE}), "F": ("crumble", BLUE)}
    world = ascii_world("F@l.?E", legend, fire=True)
    play(world, "12 right, 1 fire=0, 30")
    assert not {"vanish", "appear", "rumble"} & {*play(world, "12 right, 12 left, 12 right, 12 left")}
    assert not world.flags(4) & Cell.NO_FEET


def test_a_belt_turns_a_sliding_block():
    world = ascii_world("@B.↓..\nE##.##\n###.##", {"B": ("custom", {"pushed": "slide"})})
    play(world, "8 right, 90")
    assert list(world.boulders) == [world.board.cell(3, 2)]


def test_an_item_does_not_spare_him_a_floor_that_does_not_ask_for_it():
    legend = {"f": ("custom", {"gives": "skates"}), "s": ("custom", {"slippery": True, "hurts": "monsters"})}
    world = ascii_world("@fsss.#E", legend)
    play(world, "19 right, 90")
    assert cell_of(world) == (5, 0)


def test_a_gift_that_he_walks_against_is_taken_once():
    world = ascii_world("@H.E", {"H": ("custom", {"stops": "feet", "gives": "gem", "fills": True}, 1, 1)})
    play(world, "24 right")
    assert world.hero.items == ("gem",)


def test_unless_makes_sense_on_a_floor():
    legend = {"f": ("custom", {"gives": "skates"}), "s": ("custom", {"slippery": True, "unless": "skates"})}
    assert not ascii_level("@fsE", legend).problems


@pytest.mark.parametrize("pause", range(0, 60, 7))
def test_a_boulder_that_rolls_onto_a_dart_still_shelters_him(pause):
    world = ascii_world("@O.........⊣\n############\nE", lives=5)
    play(world, f"{60 + pause}, 150 right")
    assert not world.hits


def test_a_painted_area_is_one_mistake():
    level = ascii_level("@WWW.W\nEWWW..", {"W": ("custom", {"stops": "feet", "unless": "flippers"})})
    assert [(problem.x, problem.y) for problem in level.problems] == [(1, 0), (5, 0)]
