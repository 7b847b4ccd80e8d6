"""Each argument, beside the nearest level that can be won and the inputs that win it."""

from itertools import count

import pytest

from game.prover.deadline import Deadline
from game.prover.refute.arguments import refute
from game.rules.level import Link
from tests.support.ascii_level import ascii_world, play

LEGEND = {
    "a": ("portal", {"to": Link(4, 0)}),
    "b": ("portal", {"to": Link(1, 0)}),
    "B": ("door", {"color": "blue"}),
    "q": ("key", {"color": "blue"}),
    "3": ("trigger", {"color": "blue", "after": 3}),
}
HALL = "\n".join(["@" + "." * 11, *["." * 12] * 10, "." * 11 + "E"])
FAR = "." * 9


def reason_against(world):
    return next(iter(refute(world, world.board.exits, Deadline(60)).values()), "")


@pytest.mark.parametrize(
    ("words", "drawing", "settings", "change", "inputs"),
    [
        ("takes at least", f"r{FAR}@RE", {"time_limit": 3}, {"time_limit": 4.3}, "115 left, 200 right"),
        ("takes at least", f"l{FAR}@GE", {"time_limit": 3}, {"time_limit": 4.3}, "115 left, 200 right"),
        ("takes at least", HALL, {"time_limit": 2.9}, {"time_limit": 3}, "200 right down"),
        ("the traps", f"r{FAR}^@RE", {"lives": 2}, {"lives": 3}, "132 left, 200 right"),
        ("runs out before the blue trigger at 0,0", "3#@GE", {"time_limit": 2}, {"time_limit": 4}, "240 right"),
        ("no giant that lasts that far", "@*" + "x" * 11 + "E", {}, "@*" + "x" * 10 + "E", "200 right"),
        ("over the portal at 1,0", "@aE#.", {}, "@aE#b.", "24 right, 12 left, 24 right"),
    ],
)
def test_an_argument_stops_where_a_win_begins(words, drawing, settings, change, inputs):
    assert words in reason_against(ascii_world(drawing, LEGEND, **settings))
    drawing, settings = (change, settings) if isinstance(change, str) else (drawing, change)
    easier = ascii_world(drawing, LEGEND, **settings)
    assert not reason_against(easier)
    play(easier, inputs)
    assert easier.outcome == "won"


def test_a_circle_of_keys_is_told_once():
    assert reason_against(ascii_world("rB@RqE", LEGEND)).count("the red key at 0,0") == 1


def test_a_closed_exit_is_not_said_to_end_the_level():
    assert "key at 2,0 is behind the exit at 1,0, which is a wall" in reason_against(ascii_world("@Ek"))


def test_a_verdict_stands_when_time_runs_out_in_wording_it():
    world = ascii_world("@#" + "." * 50 + "E")
    checks = count()
    reasons = refute(world, world.board.exits, Deadline(60, is_cancelled=lambda: next(checks) > 20))
    assert "not among the cells that the hero can reach" in reasons[world.board.exits[0]]
