"""What players had in the story of release 1.0 is still theirs."""

import shutil

import pytest

from game.levels.world_map.lint import world_map_of
from game.rules.progress import Win, next_level, record_win, secrets_found, story_list
from game.session.campaign import endings_earned
from game.session.journey import Journey
from game.storage.profiles import open_profile
from tests.release.sample import RELEASE, recorded
from tests.support.story import LEVEL_IDS, PACK, levels_with_secrets, story_level

# A change of rules hides players' times on a level, so each needs a reason.
CHANGED = {
    "rise-and-shine": "its secret skipped the key",
    "fire-in-the-hole": "bombs are picked up",
    "keep-to-the-hedges": "it needs its bushes, and has a secret",
    "now-you-see-me": "the cloak is picked up",
    "a-friend-in-need": "fire is picked up",
    "the-snuffer": "a fight in three phases",
    "gold-rush": "five halls long",
}


@pytest.fixture(params=["part-way", "complete"])
def player(request, home):
    """A save that release 1.0 wrote, and what its level list showed."""
    (home / "profiles").mkdir(parents=True)
    shutil.copy(RELEASE / "story-saves" / f"{request.param}.json", home / "profiles" / "0123456789abcdef.json")
    return open_profile(request.param), recorded("story-saves/listed")[request.param]


def test_every_level_keeps_its_id_and_all_but_a_few_their_rules():
    levels = {key.removeprefix("story.zip:"): each for key, each in recorded("packs").items() if "story.zip:" in key}
    assert len(levels) == 40 and levels.keys() <= {*LEVEL_IDS}
    assert {name for name, each in levels.items() if story_level(name).fingerprint != each["fingerprint"]} == {*CHANGED}


def test_a_save_keeps_every_win_open_level_and_bonus_level_and_the_map_leads_to_them(player):
    profile, listed = player
    profile.settle(PACK.outline)
    entries = story_list(profile.progress, PACK.outline)
    assert {entry.id for entry in entries if entry.completed} == {*listed["won"]}
    assert {entry.id for entry in entries if entry.secret_found} == {*listed["secrets"]}
    assert {entry.id for entry in entries if not entry.locked} >= {*listed["open"]}
    assert {entry.id for entry in entries if entry.bonus} == {*listed["open"]} & {*PACK.outline.bonus_levels}
    journey = Journey(world_map_of(PACK), PACK, profile.progress)
    start = journey.place_of(LEVEL_IDS[0])
    assert [level for level in listed["open"] if journey.way(start, journey.place_of(level)) is None] == []


def test_a_save_can_go_on_to_every_new_level_and_secret(player):
    progress, story, secrets = player[0].progress, PACK.outline, levels_with_secrets()
    for _ in LEVEL_IDS:
        sought = (e.id for e in story_list(progress, story) if e.id in secrets and not (e.locked or e.secret_found))
        if level_id := next_level(progress, story) or next(sought, None):
            was_open = {entry.id for entry in story_list(progress, story) if not entry.locked}
            progress = record_win(progress, story, Win(level_id, "", 60, "", secret=level_id in secrets))
            assert was_open <= {entry.id for entry in story_list(progress, story) if not entry.locked}
    assert {entry.id for entry in story_list(progress, story) if entry.completed} == {*LEVEL_IDS}
    assert secrets_found(progress, story) == {*secrets}
    assert endings_earned(progress, PACK) == [PACK.ending, PACK.secret_ending]
    assert Journey(world_map_of(PACK), PACK, progress).unplaced() == []
