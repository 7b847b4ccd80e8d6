import pytest

from game.folders import STORY
from game.rules import World, play_back
from game.rules.result import medals_of
from tests.support.ascii_level import play
from tests.support.command import mazewick_json
from tests.support.story import LEVEL_IDS, PACK, proof_of, story_level


def chapters():
    normal = [entry.id for entry in PACK.levels]
    starts = [normal.index(chapter.first_level) for chapter in PACK.chapters]
    return [normal[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def test_every_exit_has_a_stored_proof_with_no_hit_or_close_shave_and_no_level_has_a_problem():
    stored = {path: path.read_bytes() for path in PACK.proofs.iterdir()}
    reports = mazewick_json("check", STORY, "--unhurt", "--budget", 0)
    assert [report["problems"] for report in reports] == [[]] * len(LEVEL_IDS)
    assert {way_out["proof"] for report in reports for way_out in report["exits"]} == {*map(str, stored)}
    assert stored == {path: path.read_bytes() for path in PACK.proofs.iterdir()}, "a proof's header was stale"


def test_no_level_has_a_dead_end_that_it_does_not_own_up_to():
    assert not [problem for report in mazewick_json("check", STORY) for problem in report["problems"]]


def test_four_chapters_of_eight_with_eight_secrets_and_twelve_eggs():
    assert [len(chapter) for chapter in chapters()] == [8] * 4
    assert (len(PACK.bonus_levels), PACK.free_levels) == (8, 2)
    secrets = [level_id for level_id in LEVEL_IDS if story_level(level_id).has_secret]
    assert len(secrets) == 8 and all(story_level(level_id).settings.hint for level_id in secrets)
    assert all({*chapter} & {*secrets} for chapter in chapters())
    assert [entry.id in secrets for entry in PACK.bonus_levels[:7]].count(True) == 1
    eggs = [egg.props["species"] for level_id in LEVEL_IDS for egg in story_level(level_id).of_kind("egg")]
    assert len(eggs) == len({*eggs}) == 12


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
    level_id = chapters()[2][number]
    assert "unseen" in medals_of(play_back(story_level(level_id), proof_of(level_id)))
