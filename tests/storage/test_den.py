import shutil

from game import folders
from game.rules.battle import experience_for
from game.rules.progress import PackOutline, Win, merge, with_creature, with_species
from game.storage.den import Den
from game.storage.profiles import Profiles, open_profile
from game.storage.species import bestiary
from tests.support.places import FORMATS

SAMPLE = FORMATS / "imported-species-1.json"


def reopened():
    return Den(open_profile())


def with_eggs(*eggs):
    open_profile().record_win(PackOutline("pack", ("a",)), Win("a", "print", 60, "", eggs=eggs))
    return reopened()


def test_a_new_player_has_four_starters_and_looking_saves_nothing(home):
    den = reopened()
    den.take_in_imports()
    starters = [(*creature.species.types, creature.level) for creature in den.creatures.values()]
    assert starters == [("grass", 25), ("water", 25), ("fire", 25), ("electric", 25)]
    assert den.companion is None
    assert not (home / "profiles").exists()


def test_the_creature_and_its_moves_are_remembered_for_that_player():
    den = reopened()
    den.choose(den.creatures["wickit"])
    den.choose_moves(den.fighter, ["hot-foot"])
    assert [move.id for move in reopened().companion.moves] == ["hot-foot"]
    assert Den(open_profile("Other")).companion is None


def test_every_result_is_on_disk_and_the_stronger_of_a_species_stays():
    den, outcomes = reopened(), set()
    for seed in range(40):
        before = den.creatures
        result = den.meet(seed)
        assert reopened().creatures == before
        den.collect(result)
        after, caught = reopened().creatures, result.foe.species.id
        outcomes.add((result.won, caught in before))
        if not result.won:
            assert after == before
        elif caught != "thistlehog":
            assert after["thistlehog"].experience > before["thistlehog"].experience
            assert after[caught].experience == max(result.foe.experience, before.get(caught, result.foe).experience)
    assert len(outcomes) == 4


def test_an_egg_hatches_once_at_its_level():
    den = with_eggs((" Nibbin ", 12), ("wickit", 5), ("delvet", 999))
    kept = {it.creature.species.id: it.is_kept for it in map(den.hatch, den.waiting_eggs)}
    assert kept == {"nibbin": True, "wickit": False, "delvet": True}
    den = with_eggs((" Nibbin ", 12))
    assert den.waiting_eggs == []
    assert [den.creatures[name].level for name in kept] == [12, 100, 25]


def test_some_species_only_hatch_and_are_as_strong_as_the_starters():
    den = with_eggs(("boolinen", 5), ("hoardling", 50))
    met = {den.meet(seed).foe.species.id for seed in range(250)}
    assert set(den.species) - met == set(bestiary().from_eggs)
    assert [den.hatch(egg).creature.level for egg in den.waiting_eggs] == [25, 50]


def test_one_that_was_caught_before_it_came_only_from_eggs_is_kept():
    open_profile().update(lambda progress: with_creature(progress, "hootome", experience_for(31), shiny=True))
    kept = reopened().creatures["hootome"]
    assert (kept.level, kept.shiny) == (31, True)


def test_the_story_holds_an_egg_of_each_species_that_only_hatches():
    maps = "".join(path.read_text(encoding="utf-8") for path in folders.STORY.glob("*.tmx"))
    assert [name for name in bestiary().from_eggs if f'name="species" value="{name}"' not in maps] == []


def test_an_egg_of_no_known_species_holds_the_same_surprise_each_time():
    den = with_eggs(("", 0))
    (egg,) = den.waiting_eggs
    assert den.hatch(egg).creature == den.hatch(egg).creature
    assert len(reopened().creatures) == 5


def test_an_imported_species_travels_with_the_save(home, tmp_path):
    (home / "species").mkdir()
    shutil.copy(SAMPLE, home / "species" / "testling.json")
    here = with_eggs(("testling", 20))
    here.hatch(here.waiting_eggs[0])
    there = Profiles(tmp_path).open()
    there.update(lambda progress: merge(progress, here.profile.progress))
    assert Den(there).creatures["testling"] == here.creatures["testling"]
    assert [move.power for move in Den(there).creatures["testling"].known_moves] == [40, 60]
    assert Den(there).imported["testling"].sprite.startswith(b"\x89PNG")


def test_damaged_and_unknown_species_are_left_out_and_nothing_is_lost(home):
    (home / "species").mkdir()
    (home / "species" / "cut.json").write_bytes(SAMPLE.read_bytes()[:200])
    profile = open_profile()
    profile.update(lambda progress: with_creature(with_species(progress, "odd", "[1"), "odd", 500))
    profile.update(lambda progress: with_creature(progress, "wickit", 2**40))
    den = Den(profile)
    assert len(den.creatures) == 4
    assert den.creatures["wickit"].experience == experience_for(100)
    assert "cut.json is left out" in profile.take_notices()[0]
    den.collect(den.meet(1))
    assert "odd" in open_profile().progress.creatures
