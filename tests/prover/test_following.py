"""Getting back on to a known win, and along it."""

import pytest

from game.prover.deadline import Deadline
from game.prover.hints.following import Follower
from game.prover.hints.mimicry import ticks_to_cue
from game.prover.hints.rejoining import Trail
from game.prover.play.moves import Trial
from game.prover.review.route import Route
from game.prover.standards import Standard
from game.rules import World, each_tick, parse_inputs, step
from tests.support.ascii_level import ascii_level
from tests.support.story import proof_of, story_level

PATIENT = 600


def after(start, inputs):
    world = start.copy()
    for buttons in each_tick(parse_inputs(inputs) if isinstance(inputs, str) else inputs):
        step(world, buttons)
    return world


@pytest.mark.parametrize("level_id", ["faster-than-fire", "mind-the-draught", "quiet-please", "jailbreak"])
def test_the_wins_own_presses_carry_a_late_hero_through_races_lures_and_fights(level_id):
    proof = proof_of(level_id)
    start = World(story_level(level_id), proof.seed)
    late = after(start, "37")
    follower = Follower(Route(start, proof.inputs), Trial(late, Standard.ANY), mimics=True)
    while not follower.has_won and follower.failures < 8:
        follower.go_on(Deadline(PATIENT))
    end = after(late, follower.trial().history())
    assert (end.outcome, end.hits) == ("won", late.hits)


def test_the_cue_is_when_the_traps_are_in_step_again():
    start = World(ascii_level("@.T.E", {"T": ("trap", {"period": 2})}))
    assert [ticks_to_cue(after(start, late), start) for late in ("120", "50", "239")] == [0, 70, 1]


def test_the_rest_of_a_win_is_offered_only_to_a_hero_who_has_kept_to_it():
    start = World(ascii_level("@.......E"))
    trail = Trail(start, parse_inputs("100 right"))
    assert trail.rest_from(after(start, "60 right")) == parse_inputs("40 right")
    assert trail.rest_from(after(start, "60")) == ()


def test_a_win_is_not_joined_past_a_fight_that_he_has_still_to_win():
    legend = {"m": ("monster", {"speed": 0}), "C": ("exit", {"opens": "cleared"})}
    start = World(ascii_level("m..@....C", legend, fire=True))
    inputs = parse_inputs("1 fire=180\n60\n80 right")
    assert after(start, inputs).outcome == "won"
    routes = Trail(start, inputs).joined_from(after(start, "36 right"), frozenset(), Deadline(PATIENT))
    assert routes and all(start.hero.cell in {beat.side for beat in route.beats} for route in routes)
