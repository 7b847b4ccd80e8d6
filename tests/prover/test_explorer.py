"""Wins that no plan foresees, since they hang on what moves while the clock runs."""

import pytest

from game.prover.deadline import Deadline
from game.prover.plan.planner import plans
from game.prover.plan.puzzle import Puzzle
from game.prover.play.explore.explorer import Explorer
from game.prover.standards import Standard
from game.prover.verdicts import Task, search
from game.rules import Replay, World, play_back
from game.rules.level import Link
from tests.support.ascii_level import ascii_level, ascii_world

BLUE = {"color": "blue"}
LEGEND = {
    "C": ("exit", {"opens": "cleared"}),
    "h": ("monster", {"mind": "charge", "speed": 0, "health": 2}),
    "y": ("custom", {"hurts": "monsters"}),
    "B": ("custom", {"pushed": "slide", "hurts": "monsters"}),
    "n": ("monster", {"speed": 0, "health": 1}),
    "1": ("plate", {**BLUE, "duration": 0.5}),
    "2": ("brazier", {**BLUE, "duration": 1.5}),
    "v": ("custom", {"carries": "left", **BLUE, "inverted": True}),
    "V": ("conveyor", {"facing": "up", **BLUE}),
    "g": ("plate", {"color": "green"}),
    "H": ("gate", {"color": "green"}),
    "3": ("trigger", {**BLUE, "monster": Link(3, 0)}),
}
BOMB_ON_A_BELT = "E######\nG######\n...####\n@.→→→_Ψ"
LEVELS = {
    "a charger drawn over spikes": ("C.....\n@.#...\n..y..h\n......", {}),
    "a block slid into a monster": (".....#\n.B..n#\n@....C", {}),
    "a bomb sent down a belt": (BOMB_ON_A_BELT, {"bombs": True}),
    "a bridge that a far flame holds": ("@..vvvv.E\n_________\n____2____", {"fire": True}),
    "a gate that a riding boulder opens for a moment": (
        "####@...G.E\n#↓←←O######\n#↓__↓######\n#↓__↓######\n#↓__→→→→→1↓\n##########_",
        {},
    ),
    "a belt switched under a boulder": ("########_\n@O→→→→→→V\nl#______g\nH########\nE########", {}),
    "darts on the way": ("@.....⊣\n.#.#.#.\n####..E", {}),
}


def explored(world, **more):
    explorer = Explorer(world, world.board.exits, Deadline(60), **more)
    return next(filter(None, (explorer.go_on() for _ in range(500))), None)


@pytest.mark.parametrize("name", LEVELS)
def test_it_wins_unhurt(name):
    drawing, settings = LEVELS[name]
    level = ascii_level(drawing, LEGEND, **settings)
    inputs = explored(World(level), least=Standard.UNHURT)
    assert inputs
    end = play_back(level, Replay(inputs))
    assert (end.outcome, end.hits) == ("won", 0)


def test_it_takes_a_hit_only_where_it_may():
    assert explored(ascii_world("@.^.E"))
    assert not explored(ascii_world("@.^.E"), least=Standard.UNHURT)


def test_it_keeps_out_of_shunned_cells():
    world = ascii_world("@...E")
    assert not explored(world, shunned=frozenset({world.board.cell(2, 0)}))


def test_a_verdict_takes_its_win():
    assert search(Task(ascii_level(BOMB_ON_A_BELT, LEGEND, bombs=True)), 0, 5).verdict == "beatable"


def test_a_plan_fights_only_the_monsters_that_open_something():
    world = ascii_world("m.@m.GE\n3######", LEGEND, fire=True)
    plan = next(filter(None, plans(Puzzle(world, Deadline(60), False), world.board.exits[0])))
    fought = {world.board.pieces[index].x for step in plan if step.goal.verb == "defeat" for index in step.goal.pieces}
    assert fought == {3}
