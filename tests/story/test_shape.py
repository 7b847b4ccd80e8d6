"""The story as a whole: what it holds, and how it builds."""

from itertools import combinations, pairwise

import pytest

from game.rules.geometry import TICKS_PER_SECOND
from tests.support.story import CHAPTERS, LEVEL_IDS, PACK, levels_with_secrets, loaded_level, proof_of, story_level


def is_under_a_roof(level_id):
    level = story_level(level_id)
    roofed = {(roof.x, roof.y) for roof in level.of_kind("roof")}
    return all((way_out.x, way_out.y) in roofed for way_out in level.of_kind("secret_exit"))


def figures_in(level_id):
    """Those of its monsters that have art of their own, each known by its sheet and its first tile."""
    loaded = loaded_level(level_id)
    picture, foes = loaded.picture, [*loaded.level.of_kind("monster"), *loaded.level.of_kind("spawner")]
    placed = [picture.thing_tiles[foe.source] for foe in foes if foe.source in picture.thing_tiles]
    posed = [poses for each in placed if (poses := picture.tile(each.gid).poses)]
    firsts = [picture.tile(min(pose.gid for pose in poses)) for poses in posed]
    return {(tile.image.content.name, tile.region) for tile in firsts}


def test_five_chapters_with_twelve_secrets_for_twelve_bonus_levels():
    secrets = levels_with_secrets()
    assert [len(chapter) for chapter in CHAPTERS] == [10, 10, 10, 8, 10]
    assert (len(secrets), len(PACK.bonus_levels), PACK.free_levels) == (12, 12, 2)
    assert all(story_level(level_id).settings.hint for level_id in secrets)
    assert PACK.bonus_levels[-1].id not in secrets, "its secret could unlock nothing"


def test_eight_secrets_are_hidden_and_no_six_levels_in_a_row_are_without_one():
    secrets, normal = levels_with_secrets(), LEVEL_IDS[: len(PACK.levels)]
    assert sum(map(is_under_a_roof, secrets)) >= 8
    assert [normal[at] for at in range(len(normal) - 5) if not {*normal[at : at + 6]} & {*secrets}] == []


def test_no_two_eggs_hold_one_species():
    eggs = [egg.props["species"] for level_id in LEVEL_IDS for egg in story_level(level_id).of_kind("egg")]
    assert len(eggs) == len({*eggs}) == 17


@pytest.mark.parametrize("level_id", [chapter[-1] for chapter in CHAPTERS])
def test_a_chapter_ends_with_a_boss_who_changes_at_least_twice(level_id):
    level = story_level(level_id)
    (boss,) = [monster for monster in level.of_kind("monster") if monster.props["boss"]]
    links = [phase.props["monster"] for phase in level.of_kind("phase")]
    assert [(link.x, link.y) for link in links].count((boss.x, boss.y)) >= 2


def test_each_chapter_has_an_enemy_and_a_boss_that_look_like_no_other_chapters():
    enemies = [set().union(*map(figures_in, chapter[:-1])) for chapter in CHAPTERS]
    bosses = [figures_in(chapter[-1]) - met for chapter, met in zip(CHAPTERS, enemies, strict=True)]
    for figures in (enemies, bosses):
        assert all(figures) and not any(one & other for one, other in combinations(figures, 2))


def test_the_proofs_last_forty_minutes_and_each_chapters_last_longer_than_the_one_before():
    seconds = [sum(proof_of(level).result.ticks for level in chapter) / TICKS_PER_SECOND for chapter in CHAPTERS]
    assert sum(seconds) >= 40 * 60
    assert all(earlier < later for earlier, later in pairwise(seconds)), seconds
    # The Ice House has fewer levels, and a higher mean than the Tower.
    cellars, mines, garrison, ice_house, tower = (s / len(c) for s, c in zip(seconds, CHAPTERS, strict=True))
    assert cellars < mines < garrison < min(ice_house, tower)


def test_torches_start_cold_on_the_whole_climb():
    # Lights Out is played by lamps that are blasted out of their crates, too far off for Wick to light.
    assert [entry.id for entry in PACK.levels if not story_level(entry.id).settings.cold_torches] == ["lights-out"]
