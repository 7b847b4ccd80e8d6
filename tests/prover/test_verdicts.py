import pytest

from game.prover.dead_ends import find_dead_ends
from game.prover.deadline import Deadline
from game.prover.standards import Standard
from game.prover.verdicts import Task, search, survey
from game.prover.workers import check_levels
from game.rules import Replay, World, parse_inputs, play_back
from game.rules.level import Link, Route
from game.rules.world import Assists
from tests.support.ascii_level import ascii_level

LEGEND = {
    "C": ("exit", {"opens": "cleared"}),
    "a": ("portal", {"to": Link(4, 0)}),
    "b": "portal",
    "X": ["crate", ("portal", {"to": Link(4, 0)})],
    "Z": ("gate", {"color": "red"}),
    "z": ("trigger", {"color": "red", "monster": Link(9, 0)}),
    "v": ("trap", {"period": 1.5}),
    "V": ("trap", {"period": 1.5, "phase": 0.75}),
    "H": ("crate", {"hides": "exit"}),
    "g": ("monster", {"mind": "guard", "route": Route(((2, 1), (8, 1)))}),
    "W": ("trigger", {"color": "blue", "after": 5}),
    "M": ("monster", {"mind": "guard", "facing": "left", "health": 5}),
    "s": ("spawner", {"count": 3, "mind": "chase", "period": 1}),
}
SOKOBAN = """
    #########
    #...#..###
    #.O....__E
    #@O.######
    #...#####
"""


@pytest.mark.parametrize(
    ("drawing", "properties"),
    [
        ("k.r@.R.E", {}),
        ("@.v.V.v.E", {}),
        ("l.@.G.E", {}),
        ("@a#.b.E", {}),
        ("@.G.E#W", {}),
        ("EG@.O.p", {}),
        ("@..~~~.E", {}),
        ("*@.xxx.E", {}),
        ("@*X#b.E", {}),
        ("@.______Gm\np#########\nZE#z######", {"fire": True}),
        ("@^.\n^..\n..E", {}),
        ("@" + "." * 11 + "\n............" * 10 + "\n...........E", {"time_limit": 3.4}),
        ("@..G.E\n______\np...<.", {"fire": True}),
        ("T@" + "." * 12 + "E", {"time_limit": 1}),
        ("...@.x.x.H", {"bombs": True}),
        ("C......\n.#.#.#.\n@.....w", {"bombs": True}),
        ("C......\n.#.#.#.\n@.....c", {"bombs": True}),
        ("C@.......s", {"fire": True}),
        ("C@.....).M", {"fire": True}),
        ("@.......<..\n#########.E", {"cloak": True, "fire": True}),
        ('####"######\n@.g.......E', {}),
        ("@.G.E\n#####\n..pc#", {}),
        (SOKOBAN, {}),
    ],
)
def test_it_wins_unhurt_with_every_mechanic(drawing, properties):
    level = ascii_level(drawing, LEGEND, **properties)
    verdict = search(Task(level, least=Standard.UNHURT), 0, 30)
    assert verdict.verdict == "beatable", verdict.reason
    end = play_back(level, verdict.proof)
    assert (end.outcome, end.hits) == ("won", 0)


def test_it_spends_lives_where_it_must():
    verdict = search(Task(ascii_level("@^..........^.E")), 0, 30)
    assert (verdict.verdict, verdict.proof.result.lives) == ("beatable", 1)


@pytest.mark.parametrize(
    ("drawing", "properties", "words"),
    [
        ("@.#.E", {}, "the exit at 4,0 is walled off from the start, as at 2,0"),
        ("@._.E", {}, "beyond the pit at 2,0"),
        ("@.R.rE", {}, "the red key at 4,0 is behind the only red door"),
        ("E@#k", {}, "needs a gold key, and the gold key at 3,0 is walled off"),
        ("@rR.R.E", {}, "the red keys run out"),
        ("@.G.lE", {}, "the blue lever at 4,0, is behind that same gate"),
        ("@p.G.E", {}, "nothing can hold the blue plate at 1,0 down"),
        ("l@.G.I.E", {}, "no order of levers"),
        ("@.x.E", {}, "behind the crate at 2,0, and the level has no bombs"),
        ("@.H", {}, "the exit at 2,0 is under the crate"),
        ("@.S.E", {}, "through the secret exit at 2,0"),
        ("C@.w", {}, "no bombs, fire or giant"),
        ("C@#w", {"bombs": True}, "the monster at 3,0 is walled in"),
        ("@^E", {"lives": 1}, "the trap at 1,0, cost the hero his only life"),
        ("@" + "^" * 17 + "E", {"lives": 3}, "all 3 of the lives"),
        ("@.......E", {"time_limit": 1}, "at least 1.5 seconds"),
        ("k......@E", {"time_limit": 2}, "time limit"),
    ],
)
def test_it_says_why_an_exit_is_unbeatable(drawing, properties, words):
    verdict = survey(Task(ascii_level(drawing, LEGEND, **properties))).exits[0]
    assert verdict.verdict == "unbeatable"
    assert words in verdict.reason


@pytest.mark.parametrize(
    ("drawing", "properties", "inputs"),
    [
        ("@S.\nS..\n..E", {}, "60 right down"),
        ("@^.\n^..\n..E", {"lives": 1}, "60 right down"),
        ("@" + "^" * 16 + "E", {"lives": 3}, "300 right"),
        ("@.......E", {"time_limit": 1.5}, "90 right"),
    ],
)
def test_a_win_by_a_whisker_is_never_called_unbeatable(drawing, properties, inputs):
    level = ascii_level(drawing, **properties)
    assert play_back(level, Replay(parse_inputs(inputs))).exit.name == "exit"
    assert survey(Task(level)).exits[0].verdict != "unbeatable"


def test_giving_up_is_undecided_and_says_how_far_it_got():
    (found,) = check_levels([Task(ascii_level("@.O.#\n###E#\n" + "." * 130 + "\n." * 130), budget=1)])
    assert found.exits[0].verdict == "undecided"
    assert "positions" in found.exits[0].reason


def test_a_stored_proof_is_used_only_if_it_still_wins_without_assists():
    level, good = ascii_level("@.E"), Replay(parse_inputs("50\n99 right"))
    stored = [Replay(parse_inputs("9 left")), Replay(good.inputs, assists=Assists(slowed=True)), good]
    verdict = survey(Task(level, stored=stored)).exits[0]
    assert (verdict.verdict, verdict.stored, verdict.proof.result.ticks) == ("beatable", 2, 68)


@pytest.mark.parametrize(
    ("drawing", "properties", "cells"),
    [
        ("$R.r@.R.E", {}, [(1, 0)]),
        ("$R.r@.R.E", {"dead_ends": True}, []),
        ("rR.r@.R.E", {}, []),
        ("#...#\n#@O_E\n#...#", {}, [(2, 1)]),
        (".~@.E", {}, [(0, 0)]),
    ],
)
def test_it_warns_of_moves_that_spoil_a_level(drawing, properties, cells):
    problems = find_dead_ends(World(ascii_level(drawing, **properties)), Deadline(30))
    assert sorted({(problem.x, problem.y) for problem in problems}) == cells
