"""Wins that only an odd way allows. Each is what one clause of an argument is there for."""

import pytest

from game.prover.dead_ends import find_dead_ends
from game.prover.deadline import Deadline
from game.prover.refute.arguments import cut_off, refute
from game.rules.level import Link
from tests.support.ascii_level import ascii_world, play

BLUE = {"color": "blue"}
LEGEND = {
    "C": ("exit", {"opens": "cleared"}),
    "W": ["wall", ("monster", {"mind": "chase"})],
    "V": ["wall", ("monster", {"speed": 0})],
    "a": ("portal", {"to": Link(3, 0)}),
    "z": ("portal", {"to": Link(12, 0)}),
    "P": ["secret_exit", ("portal", {"to": Link(3, 0)})],
    "1": ("lever", {**BLUE, "duration": 0.5}),
    "2": ("lever", {**BLUE, "duration": 1.3}),
    "3": ("brazier", {**BLUE, "lit": True}),
    "4": ("brazier", {**BLUE, "duration": 0.1}),
    "5": ("plate", {**BLUE, "duration": 0.5}),
    "N": ("gate", {**BLUE, "inverted": True, "needs": 2}),
    "J": ("gate", {"color": "red"}),
    "j": ("lever", {"color": "red"}),
    "D": ["start", ("door", {"color": "red"})],
    "X": ["gate", ("door", {"color": "gold"})],
    "F": ("door", {"color": "red", "fills": True}, 2, 1),
    "K": ("monster", {"speed": 0, "shielded": True}),
    "6": ("phase", {"monster": Link(4, 0), "shielded": False}),
    "7": ("phase", {"monster": Link(0, 2), "speed": 4}),
    "B": [("monster", {"speed": 0}), ("conveyor", {"facing": "up"})],
    "Y": [("exit", {"opens": "cleared"}), ("door", {"color": "red"})],
    "L": ("custom", {"hurts": "monsters"}),
    "8": ("trap", {"color": "red"}),
    "f": ("custom", {"gives": "boots"}),
    "9": ("custom", {"hurts": "hero", "unless": "boots"}),
    "v": ("custom", {"carries": "left", "unless": "boots"}),
    "u": ("conveyor", {"facing": "left", **BLUE}),
    "o": ("custom", {"broken_by": "bolt", "signals": "blue"}),
    "?": [("monster", {"speed": 0}), "conveyor"],
    "y": [("plate", BLUE), ("plate", BLUE)],
    "A": ("gate", {**BLUE, "needs": "all"}),
}
FIRE, BOMBS = {"fire": True}, {"bombs": True}
WINS = {
    "a monster walks out of a wall": ("#@.C\n#W##", FIRE, "20, 1 fire=270, 20, 1 fire=270, 40 right"),
    "a bolt grazes a monster in a wall": ("V..@C", FIRE, "6 left, 1 fire=180, 30, 40 right"),
    "a portal on one exit leads to another": ("@P#E", {}, "20 right"),
    "and is as quick as that": ("@P#E", {"time_limit": 0.2, "lives": 1}, "20 right"),
    "a portal shortens a race": ("@1z#########.GE", {}, "90 right"),
    "a portal beats the clock": ("@z##########.E", {"time_limit": 0.4}, "90 right"),
    "a filled pit shortens a race": ("@O_.2\n#.###\n#G###\n#E###", {}, "66 right, 36 left, 40 down"),
    "a bolt wins a race": ("4.......@GE", FIRE, "1 fire=180, 60 right"),
    "a boulder holds a timed plate": ("5O@......GE", {}, "20 left, 150 right"),
    "a monster holds a gate": ("@1.......G...\n#########B#E#", {}, "132 right, 30 down"),
    "a lit brazier needs no errand": ("3#@GE", {"time_limit": 1}, "30 right"),
    "a bolt runs an errand": ("o______@GE", {**FIRE, "time_limit": 1}, "1 fire=180, 60 right"),
    "one switch of two leaves a gate open": ("@l.NE\n#l###", {}, "60 right"),
    "a lever opens two gates by turns": ("j@J.lGE", {}, "12 left, 90 right"),
    "he starts in a door": ("#D.E", {"time_limit": 2}, "30 right"),
    "a door shares a gate's cell": ("@kXE", {"time_limit": 2}, "60 right"),
    "one key opens a long door": ("@rF.E\nR####", {}, "60 right"),
    "a phase lowers a shield": ("C@..K6", FIRE, "1 fire=0, 20, 30 left"),
    "a phase sets a monster on a plate": ("@.G.E\n#####\nmp#7#", {}, "120 right"),
    "a dart clears the level": ("C@#⊢.m", {}, "120 left"),
    "the floor clears the level": ("C@#wL", {}, "300 left"),
    "a trap that is off": ("@8Ej", {"lives": 1}, "30 right"),
    "boots": ("@f9vE", {"lives": 1}, "60 right"),
    "a belt is reversed": ("@luE", {}, "60 right"),
    "a belt takes a boulder round a corner": ("@O↓#\n.#p#\nG###\nE###", {}, "8 right, 40, 24 left, 60 down"),
    "a belt takes a still monster to a plate": ("@GE\n###\n?p#", {}, "60 right"),
    "he steps from a timed plate that nothing else can press": ("@5GE", {}, "60 right"),
    "a door shares the exit's cell": ("@rY#m", FIRE, "60 right"),
    "a boulder fills a pit": ("@O_E", {}, "90 right"),
    "a blast wins a race": ("4.@....GE", BOMBS, "1 bomb, 150 right"),
    "a monster holds a gate while the lever goes back": ("@lG.IE\n##B###", {}, "12 right, 20, 12 left, 90 right"),
    "one boulder is on two plates": ("yO@AE", {}, "20 left, 90 right"),
}


@pytest.mark.parametrize(("drawing", "settings", "inputs"), WINS.values(), ids=list(WINS))
def test_an_odd_win_is_not_refuted(drawing, settings, inputs):
    world = ascii_world(drawing, LEGEND, **settings)
    reasons = refute(world, world.board.exits, Deadline(60))
    play(world, inputs)
    assert world.exit and world.exit not in reasons


def test_a_race_that_has_begun_is_not_cut_off():
    world = ascii_world("@2...GE", LEGEND)
    play(world, "24 right")
    assert not cut_off(world, world.board.exits, Deadline(60))


def test_a_giant_who_has_drunk_is_not_cut_off():
    world = ascii_world("@*.xE")
    play(world, "24 right")
    assert not cut_off(world, world.board.exits, Deadline(60))


def test_an_exit_on_the_start_has_a_verdict():
    world = ascii_world("?.", {"?": ["start", "exit"]})
    assert not refute(world, world.board.exits, Deadline(60))
    walled = ascii_world("?#", {"?": ["start", "exit"]})
    assert "can reach from 0,0" in refute(walled, walled.board.exits, Deadline(60))[walled.board.exits[0]]


@pytest.mark.parametrize(
    ("drawing", "settings", "inputs"),
    [
        ("E@.a#\n.####\n...a#\n##ab#\n#####", {}, "18 right, 12 left up, 30 left up, 40 left, 40 up"),
        # A bomb on the portal's far end makes it plain floor.
        ("E@.a\n.###\n.###\n.a.b", BOMBS, "18 right, 1 bomb, 36 left, 40 up"),
    ],
)
def test_a_way_out_by_a_diagonal_or_a_bomb_is_no_dead_end(drawing, settings, inputs):
    world = ascii_world(drawing, {"a": ("portal", {"to": Link(3, 3)}), "b": "portal"}, **settings)
    assert not find_dead_ends(world, Deadline(60))
    play(world, inputs)
    assert world.outcome == "won"
