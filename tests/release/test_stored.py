"""What release 1.0 stored opens whole. Never edit this to make a change pass."""

import json
import shutil

import msgspec
import pytest

from game.levels import install_pack, installed_packs, load_pack
from game.rules import parse_replay, play_back
from game.rules.progress import story_list
from game.storage.den import Den
from game.storage.online.accounts import account_of
from game.storage.profiles import Profiles, open_profile
from game.storage.settings import SettingsFile
from game.storage.transfer import import_profile
from tests.release.sample import RELEASE, STORY, pack_at
from tests.support.packs import write_zip
from tests.support.places import FORMATS

(SAVE,) = (RELEASE / "home" / "profiles").glob("*.json")


@pytest.fixture(autouse=True)
def _as_release_1_left_it(home):
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)


def assert_holds(progress, stored):
    """Every value of a stored save is still there, wherever a run is now filed."""
    now = json.loads(json.dumps(msgspec.to_builtins(progress)))
    for part in ("eggs", "creatures", "species", "choices"):
        assert now[part] == stored[part]
    for pack_id, pack in stored["packs"].items():
        assert all(claim in now["packs"][pack_id]["claims"] for claim in pack["claims"])
        for level_id, then in pack["levels"].items():
            record = now["packs"][pack_id]["levels"][level_id]
            assert list(record["best_runs"].values()) == list(then["best_runs"].values())
            assert all(set(record[part]) == set(then[part]) for part in ("wins", "medals"))
            assert all(record[part] == then[part] for part in ("best_score", "ranked_score"))


def listed(progress, pack):
    return [entry.id for entry in story_list(progress, pack.outline) if not entry.locked]


def test_a_save_opens_and_is_written_again_with_nothing_lost():
    profile, stored = open_profile(), json.loads(SAVE.read_bytes())["progress"]
    assert (profile.name, profile.take_notices()) == ("Zoë", [])
    assert_holds(profile.progress, stored)
    Profiles().rename(profile, "Zoe")
    assert_holds(open_profile("Zoe").progress, stored)


@pytest.mark.parametrize("path", [SAVE, FORMATS / "save-1.json"])
def test_an_exported_player_is_imported(path, tmp_path):
    assert_holds(import_profile(Profiles(tmp_path), path).progress, json.loads(path.read_bytes())["progress"])


def test_the_same_levels_are_open():
    progress, (gift,), story = open_profile().progress, installed_packs(), pack_at(STORY)
    assert listed(progress, gift) == ["fork.tmx", "gold.tmx", "hall.tmx"]
    assert set(listed(progress, story)) == {*story.outline.levels[:6], *story.outline.bonus_levels[:2]}


def test_every_replay_still_ends_as_recorded(home):
    packs = {pack.id: pack for pack in (*installed_packs(), pack_at(STORY))}
    replays = [parse_replay(path.read_text(encoding="utf-8")) for path in home.glob("replays/*/*.replay")]
    assert len(replays) == 8
    for replay in replays:
        level = packs[replay.pack].load(replay.level).level
        end = play_back(level, replay)
        assert (level.fingerprint, end.outcome, end.tick) == (replay.fingerprint, "won", replay.result.ticks)


def test_a_zip_installs():
    pack = install_pack(STORY)
    assert (len(pack.all_levels), pack.read_problems) == (40, ())


def test_an_index_opens(tmp_path):
    files = {"index.json": (FORMATS / "pack-index-1.json").read_bytes()}
    pack = load_pack(write_zip(tmp_path / "sample.zip", files))
    assert (pack.outline.levels, pack.outline.bonus_levels, pack.free_levels) == (("a.tmx", "again"), ("gold",), 2)
    assert (pack.chapters[0].text, pack.ending.text, pack.secret_ending.title) == (
        "It begins.",
        "It ends.",
        "All Found",
    )


@pytest.mark.parametrize("path", [RELEASE / "home" / "settings.json", FORMATS / "settings-1.json"])
def test_settings_keep_every_value(path, home):
    shutil.copy(path, home / "settings.json")
    settings, notice = SettingsFile().read()
    stored = json.loads(path.read_bytes())
    del stored["version"]
    now = json.loads(msgspec.json.encode(settings))
    assert ({name: now[name] for name in stored}, notice) == (stored, None)


def test_an_account_and_an_imported_species_open(home):
    profile = open_profile()
    for sample, place in (("account", profile.account_file), ("imported-species", home / "species" / "testling.json")):
        place.parent.mkdir()
        shutil.copy(FORMATS / f"{sample}-1.json", place)
    assert (account_of(profile).server, account_of(profile).user) == ("https://example.org:6984", "zoe")
    imported = Den(profile).imported["testling"]
    assert (len(imported.species.lessons), bool(imported.sprite and imported.shiny_sprite)) == (3, True)
