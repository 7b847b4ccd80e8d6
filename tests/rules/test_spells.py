from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.geometry import STOPS_SIGHT
from game.rules.sight import cone_cells, sees
from tests.support.ascii_level import ascii_world, play


@pytest.mark.parametrize(("gap", "left"), [(0, 0), (9, 0), (10, 1)])
def test_a_bolt_flies_ten_cells(gap, left):
    world = ascii_world("E@" + "." * gap + "m", fire=True)
    play(world, "1 fire=0, 60")
    assert len(world.actors) == left


def test_angles_are_as_seen_on_screen():
    world = ascii_world("...m\n....\n....\n@..E", fire=True)
    play(world, "1 fire=315, 30")
    assert world.actors
    play(world, "1 fire=45, 30")
    assert not world.actors


def test_a_bolt_stops_at_the_first_thing_that_it_hits_soldiers_too():
    world = ascii_world("E@.)mm", fire=True)
    play(world, "1 fire=0, 20")
    assert [actor.health for actor in world.actors] == [2, 1, 1]


def test_fire_needs_a_new_press_and_a_cooldown():
    assert play(ascii_world("@.E", fire=True), "60 fire=0, 1, 1 fire=0, 1, 1 fire=0").count("fire") == 2


@given(st.integers(0, 359), st.integers(0, 5), st.integers(0, 5))
def test_no_bolt_passes_a_diagonal_wall(degrees, across, down):
    world = ascii_world("mm#mm\nm#.#m\n#.@.#\nm#.#m\nmm#mE", fire=True)
    play(world, f"{across} right, {down} down, 1 fire={degrees}, 60")
    assert len(world.actors) == 11


def test_the_cloak_lasts_three_seconds_and_recharges_for_eight():
    world = ascii_world("@.__.<#E", cloak=True)
    assert "suspect" not in play(world, "1 cloak, 179")
    assert "suspect" in play(world, "1")
    assert "cloak" not in play(world, "478, 1 cloak")
    assert "cloak" in play(world, "1, 1 cloak")


def test_firing_breaks_the_cloak():
    world = ascii_world("@.__.<#E", cloak=True, fire=True)
    assert "suspect" in play(world, "1 cloak, 10, 1 fire=180, 2")


def touches(start, end, cell):
    """Whether the line between two centres touches a cell's square, edges included."""
    low, high = Fraction(0), Fraction(1)
    for origin, target, middle in zip(start, end, cell, strict=True):
        if origin == target:
            if origin != middle:
                return False
            continue
        edges = sorted((middle + side - origin) / (target - origin) for side in (Fraction(-1, 2), Fraction(1, 2)))
        low, high = max(low, edges[0]), min(high, edges[1])
    return low <= high


@given(st.lists(st.sampled_from("....#xO%"), min_size=80, max_size=80), st.sampled_from(range(0, 360, 45)))
def test_nobody_sees_through_a_wall_and_the_cone_is_what_is_seen(cells, facing):
    marks = "".join([*cells[:40], "<", *cells[40:]])
    world = ascii_world("\n".join(marks[row : row + 9] for row in range(0, 81, 9)) + "\n#########\n@E#######")
    board, guard = world.board, world.actors[0]
    guard.facing = facing
    everywhere = [(x, y) for x in range(9) for y in range(11)]
    opaque = [cell for cell in everywhere if world.flags(board.cell(*cell)) & STOPS_SIGHT]
    seen = {cell for cell in everywhere if sees(world, guard, board.cell(*cell))}
    assert seen == {board.xy(cell) for cell in cone_cells(world, guard)}
    assert not any(touches((4, 4), cell, wall) for cell in seen for wall in opaque)


def test_the_cone_is_about_seventy_degrees_and_six_cells():
    world = ascii_world("........\n" * 4 + ">.......\n" + "........\n" * 4 + "@E######")
    rows = [sum(world.board.xy(cell)[0] == x for cell in cone_cells(world, world.actors[0])) for x in range(8)]
    assert rows == [1, 1, 3, 5, 5, 7, 1, 0]
