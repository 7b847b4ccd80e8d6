"""The puzzle solver: its wins, its reasons, and its soundness against play that knows nothing of it."""

from collections import Counter
from dataclasses import dataclass

import pytest

from game.levels import load_level
from game.prover.dead_ends import Coverage, find_dead_ends
from game.prover.deadline import Deadline
from game.prover.solve import known
from game.prover.solve.solver import Lost, Solver, Won, solve
from game.prover.solve.work import Work
from game.prover.verdicts import Task, search_each, survey
from game.rules import Replay, World, each_tick, play_back, step
from game.rules.level import Link
from game.rules.traits import OneWay, Trait
from tests.support.ascii_level import ascii_level, ascii_world, play
from tests.support.places import SAMPLES
from tests.support.puzzles import crowded_room, is_won_by_steps, plate_room, small_puzzle
from tests.support.random_levels import describe, explore, random_worlds
from tests.support.story import LEVEL_IDS, proof_of, story_level

LEGEND = {
    "A": ("gate", {"color": "blue", "needs": "all"}),
    "q": ("plate", {"color": "red"}),
    "Q": ("gate", {"color": "red"}),
    "W": ("exit", {"opens": "switch", "color": "blue", "needs": 2}),
    "C": ("exit", {"opens": "coins"}),
    "a": ("portal", {"to": Link(4, 0)}),
    ">": ("one_way", {"facing": "right"}),
    "v": ("one_way", {"facing": "down"}),
    "=": ("conveyor", {"facing": "right"}),
    "i": "ice",
    "B": ("custom", {"pushed": "slide"}),
    "f": ("custom", {"gives": "flippers"}),
    "w": ("custom", {"stops": "feet", "unless": "flippers"}),
    "o": ("custom", {"gives": "pearl", "signals": "blue"}),
    "b": ("brazier", {"color": "blue"}),
    "D": ("door", {"color": "red", "fills": True}, 2, 1),
    "L": ("lever", {"color": "blue", "duration": 2}),
    "1": ["start", "key"],
    "2": ["start", ("trigger", {"color": "blue"})],
    "z": ("trap", {"period": 2}),
}


def answer(world, units=20_000):
    return solve(world, world.board.exits[:1], Work(units))


def fault(name):
    return load_level(SAMPLES / "faults" / f"{name}.tmx").level


@pytest.mark.parametrize(
    "drawing",
    [
        "k.r@.R.E",
        "r@.D..E",
        "l.@.G.E",
        "@a#...E",
        "1.E",
        "2..G.E",
        "@.z.E",
        "k~@~E\n...##",
        "pO.@.Op\n###.###\n###A###\n###E###",
        "l.@.l\n##W##",
        "$.@.C\n$####",
        "o.@.o\n##W##",
        "b.@.G.E",
        "f.@.wwE",
        "@iii#\n#iiii\n###E#",
        "@B...._E",
        "@Oiii_E",
        "@O==_.E",
        "@S.\nS..\n..E",
    ],
)
def test_it_wins_and_its_inputs_replay(drawing):
    level = ascii_level(drawing, LEGEND)
    end = play_back(level, Replay(answer(World(level)).inputs))
    assert (end.exit.name, end.hits) == ("exit", 0)


@pytest.mark.parametrize(("room", "seed"), [(plate_room, 1), (plate_room, 2), (crowded_room, 1), (crowded_room, 2)])
def test_it_wins_rooms_full_of_boulders(room, seed):
    level = room(seed)
    assert play_back(level, Replay(answer(World(level)).inputs)).outcome == "won"


def test_its_goals_are_in_order_and_one_boulder_is_one_goal():
    world = ascii_world("r@RO.._E")
    goals = [(goal.verb, goal.piece.name, goal.cell, goal.to) for goal in answer(world).goals]
    assert goals == [("enter", "key", 0, 0), ("open", "door", 2, 2), ("push", "boulder", 3, 6), ("enter", "exit", 7, 7)]


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        ("@O.__E", "the way to the exit at 5,0 crosses 2 pits, and there is only one boulder"),
        ("O..#\n.@._\n###E", "crosses one pit, and the boulder at 0,0 can never be pushed to a pit"),
        ("@.O.#\n###E#", "no order of pushes gets the hero"),
        ("@.O#\n##E#", "the boulder at 2,0 can never be moved, and blocks the way to the exit at 2,1"),
        ("p.O.@...GQE\nq....######", "needs 2 plates held down, and there is only one boulder"),
        ("@.E\nv##\nk##", "opens the exit at 2,0"),
        ("@~~k\nE###", "opens the exit"),
        ("@wf.E", "no order of steps"),
        ("@iii.\n##E##", "no order of steps"),
        ("@B....\n##_###\n##E###", "at 1,0 can never be pushed to a pit"),
        ("@O.__E\nc#####", "crosses 2 pits"),
    ],
)
def test_it_says_why_a_puzzle_is_lost(drawing, words):
    assert words in answer(ascii_world(drawing, LEGEND)).reason


@pytest.mark.parametrize(
    ("drawing", "settings", "inputs"),
    [
        ("k~@\n#.#\n#E#", {}, "19 left, 1 right, 6 right, 40 down"),  # back onto floor that is about to fall
        ("@l#\nl.I\n##E", {}, "17 right down, 12 right, 20 down"),
        ("@pGE", {}, "60 right"),
        ("@L.G..I.E", {}, "72 right, 120, 40 right"),
        ("@.x.E", {"bombs": True}, "12 right, 1 bomb, 12 left, 200, 60 right"),
    ],
)
def test_a_win_by_timing_or_a_corner_is_never_called_lost(drawing, settings, inputs):
    world = ascii_world(drawing, LEGEND, **settings)
    assert not isinstance(answer(world), Lost)
    play(world, inputs)
    assert world.outcome == "won"


def test_it_answers_from_the_middle_of_play():
    world = ascii_world("#....#\n#@O._E\n#....#")
    solver, exits = Solver(world), world.board.exits
    play(world, "5 down, 3 right up")
    assert isinstance(solver.solve(world, exits, Work(1000)), Won)
    world = ascii_world("#...##\n#@O._E\n#...##")
    play(world, "12 down, 12 right, 10 up")
    assert "can never be pushed to a pit" in answer(world).reason


def test_it_gives_up_when_its_work_is_spent():
    assert answer(World(crowded_room(1)), units=5) is None


def test_a_search_that_dropped_moves_to_save_memory_calls_nothing_lost(monkeypatch):
    drawing = ".....\n.O.O.\n@....\n##O##\n##.E#\n#####"
    assert isinstance(answer(ascii_world(drawing), 200_000), Lost)
    monkeypatch.setattr("game.prover.solve.search._MOST_BYTES", 20_000)
    assert answer(ascii_world(drawing), 200_000) is None


def test_it_abstains_where_it_does_not_know_a_trait_or_a_field(monkeypatch):
    drawing = "E>@"
    assert isinstance(answer(ascii_world(drawing, LEGEND)), Lost)
    monkeypatch.setitem(known._KNOWN, OneWay, set())
    assert answer(ascii_world(drawing, LEGEND)) is None
    assert not known._is_known(dataclass(type("New", (Trait,), {}))())


@pytest.mark.parametrize("only", [None, ["boulder", "pit", "plate", "gate", "lever", "crumble", "portal", "ice"]])
def test_nothing_that_random_play_can_win_is_lost(only):
    lost = 0
    for seed, world in random_worlds(range(300), only):
        solver = Solver(world)
        for moment in (world, *explore(world, seed, 3)[1][1:][-1:]):
            doomed = {way for way in world.board.exits if solver.is_lost(moment, [way], Work(2000))}
            lost += bool(doomed)
            assert not (doomed and doomed & explore(moment, seed, 30)[0]), f"seed {seed}\n{describe(world)}"
    assert lost > 100


def test_it_agrees_with_trying_every_step_of_small_puzzles():
    tally = Counter()
    for seed in range(60):
        drawing, level = small_puzzle(seed)
        found, truth = answer(World(level)), is_won_by_steps(World(level), 300)
        assert not (truth and isinstance(found, Lost)), drawing
        tally[truth, type(found)] += 1
    assert min(tally[True, Won], tally[False, Lost]) > 10 > tally[True, type(None)] + tally[False, type(None)]


@pytest.mark.parametrize("level_id", LEVEL_IDS)
def test_no_shipped_level_is_lost_along_its_proof(level_id):
    world = World(story_level(level_id))
    solver, moments = Solver(world), [world.copy()]
    for buttons in each_tick(proof_of(level_id).inputs):
        step(world, buttons)
        moments += [world.copy()] if world.tick % 300 == 0 and not world.exit else []
    assert not any(solver.is_lost(moment, [world.exit], Work(500)) for moment in moments)


def test_one_boulder_cannot_fill_two_pits():
    assert survey(Task(fault("design/one-boulder-two-pits"))).exits[0].verdict == "unbeatable"


def test_a_fatal_first_push_is_found_with_two_boulders():
    warnings = find_dead_ends(World(fault("design/two-plates")), Deadline(60))
    assert any("Pushing a boulder up from 3,2" in warning.message for warning in warnings)


def test_the_search_for_dead_ends_says_when_it_stopped_short():
    coverage = Coverage()
    find_dead_ends(ascii_world("r@R.E"), Deadline(60), coverage)
    assert not coverage.stopped_short
    found = survey(Task(fault("verdicts/boulders-200")))
    assert (found.exits[0].verdict, "stopped short" in found.notes[0]) == ("beatable", True)


def test_fifty_boulders_take_a_glance():
    assert isinstance(answer(World(fault("verdicts/boulders-50")), units=1000), Won)


def test_with_many_exits_the_nearest_are_searched_first():
    level = fault("verdicts/exits-300")
    world = World(level)
    found = search_each(Task(level), range(0, 300, 60)[::-1], Deadline(60))
    distances = [world.board.apart(world.board.exits[number].cell, world.hero.cell) for number in found]
    assert (distances, next(iter(found.values())).verdict) == (sorted(distances), "beatable")
    assert search_each(Task(level), range(300), Deadline(0)) == {}
