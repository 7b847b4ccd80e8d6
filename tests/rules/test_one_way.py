import pytest

from game.prover.verdicts import Task, survey
from tests.support.ascii_level import ascii_level, ascii_world, cell_of, play

LEGEND = {"W": ("one_way", {"facing": "right"}, 3, 1)}


@pytest.mark.parametrize(
    ("drawing", "inputs", "cell"),
    [
        ("@}.{.E", "90 right, 90 left", (2, 0)),
        ("#@#\n#}#\n#.E", "24 down", (1, 2)),  # across it
        ("E..\n.}.\n..@", "18 left up", (2, 1)),  # not over its corner
        ("@W...#E", "36 right, 60 left", (3, 0)),  # a rectangle of it
    ],
)
def test_where_he_ends(drawing, inputs, cell):
    world = ascii_world(drawing, LEGEND)
    play(world, inputs)
    assert cell_of(world) == cell


@pytest.mark.parametrize(
    ("drawing", "verdict"), [("@}.E", "beatable"), ("@{.E", "unbeatable"), ("k{@.E", "unbeatable")]
)
def test_its_verdicts(drawing, verdict):
    assert survey(Task(ascii_level(drawing))).exits[0].verdict == verdict
