from game.folders import STORY
from game.levels import load_pack
from game.levels.world_map import Mark
from game.levels.world_map.lint import world_map_of
from game.rules.progress import Progress, Win, record_win
from game.session.journey import Journey
from game.storage.profiles import open_profile
from tests.support.world_maps import SMALL, mapped_story, place

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def test_news_waits_until_it_has_been_seen_and_changes_no_progress(tmp_path):
    pack = mapped_story(tmp_path)
    world, profile = world_map_of(pack), open_profile(None)
    assert not Journey(world, pack, profile.progress).news
    profile.record_win(pack.outline, Win("one.tmx", "", 60, "", secret=True))
    journey, won = Journey(world, pack, profile.progress), profile.progress.packs
    assert journey.news == {Mark("open", "two.tmx"), Mark("secret", "one.tmx")}
    journey.mark_seen(profile, [Mark("open", "two.tmx")])
    again = open_profile(None).progress
    assert (Journey(world, pack, again).news, again.packs) == ({Mark("secret", "one.tmx")}, won)


def test_a_bonus_levels_own_place_is_hidden_until_it_is_unlocked(tmp_path):
    pack = mapped_story(tmp_path, (*SMALL[:3], place(30, 9, level="gold.tmx")))
    world, found = world_map_of(pack), record_win(Progress(), pack.outline, Win("one.tmx", "", 60, "", secret=True))
    assert [bool(Journey(world, pack, each).place_of("gold.tmx")) for each in (Progress(), found)] == [False, True]


def test_in_the_story_each_road_has_a_key_at_both_ends_and_leads_to_every_level():
    pack, progress = load_pack(STORY), Progress()
    world = world_map_of(pack)
    secrets = {place.level for place in world.places if place.is_secret}
    for entry in pack.all_levels:
        progress = record_win(progress, pack.outline, Win(entry.id, "", 60, "", secret=entry.id in secrets))
    journey = Journey(world, pack, progress)
    assert list(journey.places) == list(world.places)
    assert all(journey.way(world.places[0], place) is not None for place in world.places)
    for road in (*world.roads, *(road.reversed() for road in world.roads)):
        assert road.end in {journey.toward(road.start, step) for step in STEPS}, road.start.level
