"""Wins through the wiring, floors, enemies and custom things, and the arguments against them."""

import pytest

from game.prover.dead_ends import find_dead_ends
from game.prover.deadline import Deadline
from game.prover.play.winning import find_win
from game.prover.refute.arguments import refute
from game.prover.standards import Standard
from game.rules import Replay, World, play_back
from game.rules.level import Link
from tests.support.ascii_level import ascii_level, ascii_world, play

BLUE = {"color": "blue"}
BOSS = Link(9, 2)
LEGEND = {
    "A": ("gate", {**BLUE, "needs": "all"}),
    "1": ("lever", {**BLUE, "duration": 1}),
    "2": ("plate", {**BLUE, "duration": 2}),
    "3": ("brazier", {**BLUE, "duration": 1.5}),
    "f": ("custom", {"gives": "flippers"}),
    "W": ("custom", {"name": "Deep water", "stops": "feet", "unless": "flippers"}),
    "L": ("custom", {"hurts": "hero", "unless": "flippers"}),
    "B": ("custom", {"stops": "feet", "pushed": "slide"}),
    "o": ("custom", {"gives": "pearl", "signals": "sea"}),
    "X": ("exit", {"opens": "switch", "color": "sea", "needs": "all"}),
    "Y": ("exit", {"opens": "coins"}),
    "C": ("exit", {"opens": "cleared"}),
    "V": ("custom", {"stops": "feet", **BLUE, "inverted": True}),
    "w": ("custom", {"stops": "feet", "broken_by": "bolt"}),
    "n": ("custom", {"stops": "feet", "broken_by": "blast"}),
    "F": ("spell", {"grants": "fire"}),
    "b": ("spell", {"grants": "bombs"}),
    "v": ("conveyor", {"facing": "left", **BLUE}),
    "y": ("trap", {**BLUE, "inverted": True}),
    "J": ("turret", {"facing": "left"}),
    "D": ("turret", {"period": 1}),
    "h": ("monster", {"mind": "charge", "speed": 0}),
    "s": ("monster", {"mind": "shoot", "health": 2}),
    "Z": ("monster", {"speed": 0, "shielded": True}),
    "K": ("monster", {"speed": 0, "health": 6, "attack": "dart", "boss": "King"}),
    "4": ("trigger", {"color": "red", "monster": BOSS, "at_health": 3}),
    "5": ("phase", {"color": "red", "monster": BOSS, "attack": "ring", "shielded": True}),
    "6": ("phase", {**BLUE, "monster": BOSS, "shielded": False}),
    "N": ("monster", {"speed": 0, "health": 12, "attack": "snuff", "attack_period": 3}),
    "7": ("phase", {**BLUE, "monster": BOSS, "shielded": True, "inverted": True}),
}
RINK = """
    @==#====
    ========
    ======#=
    =#======
    ====k===
    ==#===#E
"""
ARENA = "............\n............\n@........{}..\n............\nC.Ψ######{}"


@pytest.mark.parametrize(
    ("drawing", "settings"),
    [
        (RINK, {}),
        ("@→→↓.k\n#←←←.#\n#E####", {}),
        ("k}@}.E\n.##.##\n.{{.##", {}),
        ("l.@vv.E", {}),
        ("l.@yy.E", {}),
        ("pO.@.Op\n###A###\n###E###", {}),
        ("@1..G.E", {}),
        ("2.@...G.E", {}),
        ("@1.G.I.E", {}),
        ("Ψ@.G.E", {}),
        ("Ψ__@.Ψ\n###A##\n###E##", {"fire": True}),
        ("3@........GE\n#########.##\n#########3##", {}),
        ("Ψ_...@G.E", {"bombs": True}),
        ("f.@WW.E", {}),
        ("f.@LLL.E", {}),
        ("@B...p#\n.######\n..G.E##", {}),
        ("@.....#\n.B....#\n......#\n.....p#\n#G#####\n#E#####", {}),
        ("@O==p#\n.#####\n..G.E#", {}),
        ("o.o@.o.X", {}),
        ("$.$@.$.Y\n$$$$$$$#", {}),
        ("l@.V.E", {}),
        ("F.@.w.E", {}),
        ("b...@.n.x.E", {}),
        ("##D#D##\n@.....E", {}),
        ("@.......J\n##.##.#E#", {}),
        ("@......hE\n###.#####", {}),
        ("C@......s\n.........", {"fire": True}),
        ("C@#⊢..m", {}),
        (ARENA.format("K", "456"), {"fire": True}),
        (ARENA.format("N", "76#"), {"fire": True}),
    ],
)
def test_it_wins_unhurt(drawing, settings):
    level = ascii_level(drawing, LEGEND, **settings)
    world = World(level)
    assert not refute(world, world.board.exits, Deadline(60))
    inputs = find_win(world, world.board.exits[0], Deadline(60), Standard.UNHURT, rounds=6)
    assert inputs
    end = play_back(level, Replay(inputs))
    assert (end.outcome, end.hits) == ("won", 0)


@pytest.mark.parametrize(
    ("drawing", "words", "easier", "inputs"),
    [
        ("@{.E", "against the arrow of the one way at 1,0", "@}.E", "60 right"),
        ("@←.E", "against the arrow of the conveyor at 1,0", "@→.E", "60 right"),
        ("@WfE", 'behind "Deep water" at 1,0, which needs "flippers"', "@fWE", "60 right"),
        ("@1......GE", "stays on for 1 second, but the walk from it takes 1.2", "@1....GE", "120 right"),
        ("@2...........GE", "stays on for 2 seconds", "@2.........GE", "200 right"),
        ("3@.........GE", "stays on for 1.5 seconds", "3@......GE", "2 left, 200 right"),
        ("pO@.p.AE", "not enough to keep 2", "pO@..pAE", "20 left, 120 right"),
        ("l#@l.AE", "the blue lever at 0,0", "@ll.AE", "120 right"),
        ("o#@oX", "waits for its switch", "@ooX", "60 right"),
        ("$#@$Y", "no coin is left, and the coin at 0,0 is walled off", "@$$Y", "60 right"),
        ("@V.lE", "is behind that same gate", "@lVE", "60 right"),
        ("@wFE", "the spell at 2,0 is behind", "@FwE", "12 right, 1 fire=0, 60 right"),
        ("@Fn.E", "the level has no bombs", "...@bnE", "12 right, 1 bomb, 80 left, 120 right"),
        ("Ψ_@GE", "the blue brazier at 0,0 is", "Ψ.@GE", "14 left, 60 right"),
        ("C@F.Z", "nothing takes the shield", "C@F.m", "12 right, 1 fire=0, 20, 60 left"),
    ],
)
def test_an_argument_stops_where_a_win_begins(drawing, words, easier, inputs):
    world = ascii_world(drawing, LEGEND)
    assert words in refute(world, world.board.exits, Deadline(60))[world.board.exits[0]]
    world = ascii_world(easier, LEGEND)
    assert not refute(world, world.board.exits, Deadline(60))
    play(world, inputs)
    assert world.outcome == "won"


def test_a_switch_that_nothing_can_break_is_not_said_to_be_under_itself():
    world = ascii_world("?@GE", {"?": ("custom", {"stops": "feet", "broken_by": "blast", "signals": "blue"})})
    (reason,) = refute(world, world.board.exits, Deadline(60)).values()
    assert reason.endswith("the custom at 0,0 must be broken, but the level has no bombs")


def test_lava_that_nothing_spares_him_costs_lives():
    world = ascii_world("@LE", LEGEND, lives=1)
    assert "his only life" in refute(world, world.board.exits, Deadline(60))[world.board.exits[0]]


@pytest.mark.parametrize(
    ("drawing", "is_lost"),
    [("@.Lf.E", True), ("f#@.L.E", True), ("@f.L.E", False), ("@.?L.E", False), ("@.!#?LE", False)],
)
def test_lava_costs_lives_until_its_item_is_in_hand(drawing, is_lost):
    legend = LEGEND | {"?": ("custom", LEGEND["f"][1] | LEGEND["L"][1]), "!": ("portal", {"to": Link(4, 0)})}
    world = ascii_world(drawing, legend, lives=1)
    assert bool(refute(world, world.board.exits, Deadline(60))) == is_lost
    play(world, "120 right")
    assert (world.outcome == "lost") == is_lost


def test_a_slide_that_strands_him_is_a_dead_end():
    assert not find_dead_ends(ascii_world("#==@E\n#=###", LEGEND), Deadline(60))
    # Down the shaft he stops at the bottom, and up it he slides past the way that he came by.
    assert find_dead_ends(ascii_world("#=###\n#==@E\n#=###\n#=###", LEGEND), Deadline(60))
