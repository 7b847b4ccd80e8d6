import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import Buttons, step
from game.rules.geometry import STOPS_FEET, UNIT
from tests.support.ascii_level import ascii_world, cell_of, play

OPEN = "@.......\n" + "........\n" * 6 + ".......E"
GAP = """
    #######
    #@....#
    ###.###
    ###.###
    ###E###
"""


def test_he_walks_five_cells_a_second():
    world = ascii_world(OPEN)
    play(world, "60 right")
    assert (world.hero.px, world.hero.py) == (5.5 * UNIT, 0.5 * UNIT)


def test_he_is_no_faster_on_a_diagonal():
    world = ascii_world(OPEN)
    play(world, "60 right down")
    assert 4.98 < math.dist((world.hero.px, world.hero.py), (UNIT / 2, UNIT / 2)) / UNIT <= 5


@pytest.mark.parametrize("inputs", ["99 left", "99 up", "99 left up", "99 left right"])
def test_he_never_leaves_the_map(inputs):
    world = ascii_world(OPEN)
    play(world, inputs)
    assert cell_of(world) == (0, 0)


@pytest.mark.parametrize("ticks", range(18, 30))
def test_he_slides_into_a_gap_whenever_his_centre_is_in_its_column(ticks):
    world = ascii_world(GAP)
    play(world, f"{ticks} right, 40 down")
    assert world.outcome == "won"


@pytest.mark.parametrize("ticks", [17, 30])
def test_he_does_not_slide_from_the_next_column(ticks):
    world = ascii_world(GAP)
    play(world, f"{ticks} right, 40 down")
    assert cell_of(world)[1] == 1


def test_with_two_directions_held_he_takes_the_open_one_at_full_speed():
    world = ascii_world(GAP)
    play(world, "12 right up")
    assert world.hero.px == 2.5 * UNIT
    play(world, "60 right down")
    assert world.outcome == "won"


def test_he_cannot_squeeze_between_diagonal_walls():
    world = ascii_world("@#\n#E")
    play(world, "60 right down")
    assert cell_of(world) == (0, 0)


@given(
    st.lists(st.sampled_from("...#_"), min_size=24, max_size=24),
    st.lists(st.tuples(st.integers(1, 20), st.tuples(*[st.booleans()] * 4)), max_size=20),
)
def test_he_never_enters_a_blocked_cell_or_outruns_his_speed(cells, presses):
    marks = "".join([*cells[:12], "@", *cells[12:]])
    world = ascii_world("\n".join(marks[row : row + 5] for row in range(0, 25, 5)) + "\n#####\nE####")
    for ticks, held in presses:
        for _ in range(ticks):
            before = (world.hero.px, world.hero.py)
            step(world, Buttons(*held))
            assert not world.flags(world.hero.cell) & STOPS_FEET
            assert math.dist(before, (world.hero.px, world.hero.py)) <= UNIT / 12
