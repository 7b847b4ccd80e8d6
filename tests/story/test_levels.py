"""Each level of the story, by itself."""

import itertools
import math

import pytest

from game.folders import STORY
from game.prover.dead_ends import find_dead_ends
from game.prover.deadline import Deadline
from game.rules import World, play_back
from game.rules.result import medals_of
from tests.support.ascii_level import play
from tests.support.command import mazewick_json
from tests.support.story import CHAPTERS, LEVEL_IDS, PACK, proof_of, story_level

# The search is cut off by a count of its steps, so that a slow computer sees as much as a fast one.
DEAD_END_STEPS = 1000


def test_every_exit_has_a_stored_proof_with_no_hit_or_close_shave_and_no_level_has_a_problem():
    stored = {path: path.read_bytes() for path in PACK.proofs.iterdir()}
    reports = mazewick_json("check", STORY, "--unhurt", "--budget", 0)
    assert [report["problems"] for report in reports] == [[]] * len(LEVEL_IDS)
    assert {way_out["proof"] for report in reports for way_out in report["exits"]} == {*map(str, stored)}
    assert stored == {path: path.read_bytes() for path in PACK.proofs.iterdir()}, "a proof's header was stale"


@pytest.mark.parametrize("level_id", LEVEL_IDS)
def test_a_search_finds_no_dead_end_that_the_level_does_not_own_up_to(level_id):
    steps = itertools.count()
    assert find_dead_ends(World(story_level(level_id)), Deadline(math.inf, lambda: next(steps) > DEAD_END_STEPS)) == []


@pytest.mark.parametrize("level_id", LEVEL_IDS)
def test_standing_still_at_the_start_is_safe_for_three_seconds(level_id):
    world = World(story_level(level_id))
    play(world, "180")
    assert (world.outcome, world.hits, world.spotted, world.soldiers_lost) == ("playing", 0, 0, 0)


@pytest.mark.parametrize("level_id", LEVEL_IDS)
def test_par_leaves_room_for_a_human(level_id):
    ticks = proof_of(level_id).result.ticks
    assert 1.2 * ticks <= story_level(level_id).settings.par <= 3 * ticks + 600


@pytest.mark.parametrize("number", range(3))
def test_the_garrisons_first_levels_are_won_unseen(number):
    level_id = CHAPTERS[2][number]
    assert "unseen" in medals_of(play_back(story_level(level_id), proof_of(level_id)))
