import random
from dataclasses import replace

import pytest

from game.prover.deadline import Deadline
from game.prover.refute.medals import lost_medals, medal_warnings
from game.prover.review import parts
from game.prover.review.parts import Evidence
from game.prover.review.reviews import review_level
from game.prover.review.route import Route
from game.prover.review.slack import AMPLE, measure
from game.prover.review.wins import played
from game.prover.verdicts import Task
from game.rules import Replay, World, parse_inputs
from game.rules.level import new_thing
from game.rules.replay import play_back
from game.rules.result import medals_of
from tests.support.ascii_level import ascii_level, inputs_of
from tests.support.random_levels import describe, explore, random_worlds

LEGEND = {
    "!": ("trap", {"period": 0}),
    "f": ("spell", {"grants": "fire"}),
    "s": ["secret_exit", "roof"],
    "W": ("custom", {"name": "water", "stops": "feet", "unless": "flippers"}),
    "F": ("custom", {"name": "flippers", "gives": "flippers"}),
    "B": ("custom", {"name": "block", "stops": "feet", "pushed": "slide"}),
    "i": "ice",
}


def reviewed(drawing, legend=None, players=0, stored=(), **properties):
    level = ascii_level(drawing, LEGEND | (legend or {}), **properties)
    replays = [Replay(inputs_of(inputs)) for inputs in stored]
    return level, review_level(Task(level, budget=120, stored=replays), players)


@pytest.mark.parametrize(
    ("drawing", "properties", "medal", "verdict"),
    [
        ("@....E", {"par": 0.9}, "par", "possible"),
        ("@....E", {"par": 0.88}, "par", "impossible"),
        ("S@......E", {"par": 0.5}, "par", "impossible"),
        ("k....@.E", {"par": 1}, "par", "impossible"),
        ("$..@.E", {}, "coins", "possible"),
        ("$R.r@.E", {}, "coins", "possible"),
        ("$.x.@.E\n###....", {"bombs": True}, "coins", "possible"),
        ("$R.@.E", {}, "coins", "impossible"),
        ("@.E$", {}, "coins", "impossible"),
        ("@.E$S\n#....", {}, "coins", "possible"),
        ("$RrR@r.E\n########", {}, "coins", "possible"),
        ("$R@rRE", {}, "coins", "undecided"),
        ("@+!.E", {}, "unhurt", "impossible"),
        ("@.!.E\n.....", {}, "unhurt", "possible"),
        ("@.#.E", {}, "unhurt", "impossible"),
        ("@...E\n##.##\n##>..", {}, "unseen", "possible"),
    ],
)
def test_medals(drawing, properties, medal, verdict):
    level, review = reviewed(drawing, **properties)
    found = review.medals[medal]
    assert found.verdict == verdict
    assert (found.proof is not None and medal in medals_of(play_back(level, found.proof))) == (verdict == "possible")


def test_a_warning_names_the_coin():
    (warning,) = medal_warnings(World(ascii_level("@.E$")), Deadline(60))
    assert (warning.severity, warning.x, warning.y) == ("warning", 3, 0)
    assert "coins medal is impossible" in warning.message


@pytest.mark.parametrize(
    ("drawing", "properties", "unneeded"),
    [
        ("@rRE", {}, []),
        ("@kE", {}, []),
        ("@lGE", {}, []),
        ("@O_E", {}, []),
        ("@FWE", {}, []),
        ("@rR.E\n.##.#\n....#", {}, [("key", 1), ("door", 2)]),
        ("@lG.E\n.##.#\n....#", {}, [("lever", 1), ("gate", 2)]),
        ("@FW.E\n.##.#\n....#", {}, [("custom", 1)]),
        ("@B_.E\n.##.#\n....#", {}, [("custom", 1)]),
        ("@r.E", {}, [("key", 1)]),
        ("@f.E", {}, [("spell", 1)]),
        ("r@rRE", {}, [("key", 0)]),
        ("@..E", {"cloak": True}, [("cloak", 0)]),
        ("...@xE\n.#####", {"bombs": True}, []),
        ("S@rRE", {}, []),
    ],
)
def test_what_a_win_can_do_without(drawing, properties, unneeded):
    level, review = reviewed(drawing, **properties)
    assert [(thing.kind, thing.spot[0]) for thing in review.unneeded] == unneeded
    assert all(play_back(level, thing.proof).exit.name == "exit" for thing in review.unneeded)


def test_a_shortcut_is_found_though_the_stored_win_uses_everything():
    level, review = reviewed("@rR.E\n.##.#\n....#", stored=["48 right"])
    assert len(review.unneeded) == 2
    assert not any(play_back(level, thing.proof).gone for thing in review.unneeded)


@pytest.mark.parametrize(
    ("drawing", "noted"), [("S%@E", True), ("s%@E", False), ("S.@E", False), ("S%@E\n...#", False)]
)
def test_a_secret_in_plain_sight_is_noted(drawing, noted):
    assert [note.spot for note in reviewed(drawing)[1].notes] == [(0, 0)] * noted


def trap(period, phase=0):
    return {"^": ("trap", {"period": period, "phase": phase})}


@pytest.mark.parametrize(
    ("drawing", "legend", "properties", "slack"),
    [
        ("@..#\n##.#\n#E.#", {}, {}, AMPLE),
        ("@.iii.#\n#####.E", {}, {}, AMPLE),
        ("@O_rRlGE", {}, {}, AMPLE),
        ("@.^.^.E", trap(2), {}, AMPLE),
        ("@.^.E", trap(1), {}, 15),  # down for 30 ticks, less 12 to cross
        ("@.^.E", trap(0.7), {}, 6),  # 21
        ("@....E", {}, {"time_limit": 1.1}, 10),  # 66 ticks for a walk of 54
        ("@l..#\n###.#\n#E.G#", {"l": ("lever", {"color": "blue", "duration": 0.9})}, {}, 6),
    ],
)
def test_slack(drawing, legend, properties, slack):
    assert reviewed(drawing, legend, **properties)[1].slack == slack


def test_a_stored_wins_tight_detour_for_a_coin_is_not_the_levels_slack():
    level = ascii_level("$.^.@.E", trap(1))
    detour = Replay(parse_inputs("18\n48 left\n12\n72 right"))
    route = Route(World(level), detour.inputs)
    assert "coins" in medals_of(route.end) and measure(route, Deadline(60)).ticks == 15
    known = Evidence([played(World(level), detour.inputs)])
    assert parts.slack(Task(level, stored=[detour]), World(level), known, Deadline(60)).slack.ticks == AMPLE


def test_a_close_shave_that_waiting_would_avoid_is_no_lack_of_slack():
    world = World(ascii_level("@.^.E", trap(2)))
    route = Route(world, parse_inputs("43\n48 right"))
    assert route.end.exit and not route.end.hits
    assert measure(route, Deadline(60)).ticks == AMPLE


def test_players_are_seeded_slower_than_a_machine_and_hit_where_it_is_tight():
    kind, tight = (reviewed("@.^..#\n####.E", trap(period), players=12, lives=1)[1] for period in (2, 0.5))
    assert kind.players.won >= 11 and tight.players.won < 9
    assert kind.ticks < kind.players.median_ticks < kind.players.par * 60
    assert tight.players.hits == [((2, 0), 12 - tight.players.won)]
    assert tight.players == reviewed("@.^..#\n####.E", trap(0.5), players=12, lives=1)[1].players


def test_players_make_a_new_plan_when_a_fight_goes_otherwise():
    legend = {"E": ("exit", {"opens": "cleared"})}
    players = reviewed("@.....\n....w.\n.....E", legend, players=10, fire=True)[1].players
    assert players.won == 10


def with_medals(seed, level):
    """A par near what a walk takes, a coin, and often a trap that always hurts."""
    dice = random.Random(seed)
    extras = [("coin", {})] + [("trap", {"period": 0})] * dice.randrange(3)
    things = [new_thing(kind, dice.randrange(level.width), dice.randrange(level.height), **p) for kind, p in extras]
    settings = replace(level.settings, par=dice.choice([6, 17, 18, 29, 30, 42, 60]), lives=3)
    return World(replace(level, things=(*level.things, *things), settings=settings))


def test_no_medal_that_random_play_earns_is_called_impossible():
    argued, earned = set(), set()
    for seed, plain in random_worlds(range(250)):
        world, ends = with_medals(seed, plain.level), []
        if lost := lost_medals(world, Deadline(60)):
            explore(world, seed, tries=60, ends=ends)
            medals = {m for end in ends for m in medals_of(end) if m != "par" or end.exit.name == "exit"}
            assert medals.isdisjoint(lost), f"seed {seed}: {lost}\n{describe(world)}"
            argued |= lost.keys() if any(end.exit for end in ends) else set()
            earned |= medals
    assert argued >= {"par", "coins", "unhurt"} <= earned


def test_the_players_do_not_follow_a_proof_through_spikes_that_they_can_wait_for():
    _, review = reviewed("S@.?.E", {"?": ("trap", {"period": 4})}, players=5, stored=["60 right", "12 left"])
    assert (review.win.result.lives, review.players.unhurt) == (3, 5)
