import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import Buttons, Run, step
from game.rules.geometry import SPEED
from game.rules.level import Link
from tests.support.ascii_level import ascii_level, ascii_world, cell_of, play

LEGEND = {
    "v": ("conveyor", {"facing": "right", "color": "blue"}),
    "a": ("portal", {"to": Link(1, 0)}),
}


@pytest.mark.parametrize(
    ("drawing", "inputs", "cell"),
    [
        ("@====.\n......\nE.....", "7 right, 40 down, 30", (5, 0)),  # no steering
        ("@==#\n..=.\nE...", "7 right, 60, 7 down, 60", (2, 2)),  # stopped, he sets off again
        ("@==#\n....\nE...", "7 right, 60, 7 left, 60", (0, 0)),
        ("@==O.\n#####\nE....", "7 right, 90", (2, 0)),  # a slide pushes nothing
        ("@.#E\n.==#\n.===", "40 right down, 60", (2, 1)),  # he cuts no corner onto it
        ("@←←.\n####\nE...", "90 right", (0, 0)),
        ("@→→→→.\n......\nE.....", "24 right, 12 down, 30", (2, 1)),
        ("@→→↓\n###↓\nE#.←", "7 right, 120", (2, 2)),
        ("@→→←←\n#####\nE....", "7 right, 120", (2, 0)),
        ("l@vv.\n#####\nE....", "12 left, 90 right", (1, 0)),
        ("l@vv.\n#####\nE....", "90 right", (4, 0)),
    ],
)
def test_where_he_ends(drawing, inputs, cell):
    world = ascii_world(drawing, LEGEND)
    play(world, inputs)
    assert cell_of(world) == cell


@pytest.mark.parametrize("floor", "=→")
def test_a_floor_carries_him_at_his_own_pace_and_leaves_him_on_a_centre(floor):
    world = ascii_world(f"@{floor * 5}..E")
    play(world, "7 right, 64")
    assert world.hero.px == world.board.centre(6)[0] - SPEED
    play(world, "30")
    assert world.hero.px == world.board.centre(6)[0]


@pytest.mark.parametrize("drawing", ["@==a\n####\nE...", "@→↓\n#↑←\nE##", "@→→a\n####\nE..."])
def test_a_loop_hangs_no_tick_and_can_be_rewound(drawing):
    run = Run(ascii_level(drawing, LEGEND))
    for tick in range(300):
        run.step(Buttons(right=tick < 7))
    assert run.world.hero.moving
    run.rewind(300)
    assert cell_of(run.world) == (0, 0)


def test_a_boulder_that_is_held_up_on_a_belt_goes_on_when_it_can():
    world = ascii_world("1→G..\n#####\n@l..E", {"1": ["boulder", "conveyor"]})
    play(world, "60")
    assert list(world.boulders) == [1]
    play(world, "12 right, 30")
    assert list(world.boulders) == [2]


@given(st.lists(st.tuples(st.integers(1, 20), *[st.booleans()] * 5), max_size=25), st.randoms(use_true_random=False))
def test_nobody_ends_in_a_wall_or_outruns_a_walk(moves, dice):
    marks = [dice.choice("..==→←↑↓}{#Ow") for _ in range(25)]
    marks[12], marks[0] = "@", "E"
    world = ascii_world("\n".join("".join(marks[row : row + 5]) for row in range(0, 25, 5)), bombs=True, lives=5)
    boulders = len(world.boulders)
    for ticks, *held in moves:
        for _ in range(ticks):
            px, py = world.hero.px, world.hero.py
            step(world, Buttons(*held))
            assert (world.hero.px - px) ** 2 + (world.hero.py - py) ** 2 <= SPEED**2
            cells = [world.hero.cell, *world.boulders, *world.bombs, *(actor.cell for actor in world.actors)]
            assert not any(world.board.flags[cell] & 1 for cell in cells)
            assert world.hero.cell not in world.boulders and len(world.boulders) == boulders
            assert set(world.drifting) <= {*world.boulders, *world.bombs}
