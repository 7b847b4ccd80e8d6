"""A save and a pack of release 1.0, through updates of the game and of the pack."""

import json
import shutil
from dataclasses import replace

import pytest

from game import folders
from game.levels import install_pack, installed_packs, load_pack
from game.rules.progress import EXIT, SECRET_EXIT, Win, level_record, story_list
from game.storage.boards import rows_of, score_board
from game.storage.documents import encode
from game.storage.profiles import open_profile
from game.storage.saves import save_from
from tests.release.sample import RELEASE, STORY, pack_at
from tests.support.packs import tiny_map, write_zip
from tests.support.places import FORMATS

GIFT = {path.name: path.read_text() for path in (RELEASE / "home" / "packs" / "gift").glob("*.tmx")}
NEW = tiny_map("start", "heart", "exit")


@pytest.fixture(autouse=True)
def _as_release_1_left_it(home):
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)


def update(folder, files, *levels):
    index = {"id": "gift", "levels": levels, "bonus_levels": ["gold.tmx", "silver.tmx"]}
    files = GIFT | {"silver.tmx": tiny_map("start", "clock", "exit"), "index.json": json.dumps(index)} | files
    return install_pack(write_zip(folder / "gift.zip", files))


def shown(pack):
    entries = story_list(open_profile().progress, pack.outline)
    return " ".join(f"[{e.id}]" if e.locked else e.id + "+" * e.completed for e in entries).replace(".tmx", "")


def test_a_secret_run_moves_to_its_own_exit_and_its_par_medal_stays():
    (gift,) = installed_packs()
    record, fingerprint = open_profile().progress.level("gift", "fork.tmx"), gift.load("fork.tmx").level.fingerprint
    assert (record.best_run(fingerprint, EXIT), record.best_run(fingerprint, SECRET_EXIT).ticks) == (None, 7)
    assert ("par" in record.medals, record.exits) == (True, {SECRET_EXIT})
    assert open_profile().progress.level("story", "rise-and-shine").completed
    assert open_profile().progress.level("story", "the-butlers-keys").exits == {EXIT}
    assert open_profile().record_win(gift.outline, Win("fork.tmx", fingerprint, 42, "42 right")).new_best_time


def test_a_level_put_in_just_before_the_one_reached_does_not_lock_it(tmp_path):
    pack = update(tmp_path, {"new.tmx": NEW}, "fork.tmx", "new.tmx", "hall.tmx", "yard.tmx")
    assert shown(pack) == "fork+ gold new hall [yard]"
    pack = update(tmp_path, {"new.tmx": NEW, "b.tmx": NEW}, "b.tmx", "fork.tmx", "new.tmx", "yard.tmx", "hall.tmx")
    assert shown(pack) == "b fork+ gold [new] [yard] hall"


def test_the_shipped_story_knows_its_first_order():
    first, story = pack_at(STORY).outline, load_pack(folders.STORY).outline
    assert (story.first.levels, story.first.free_levels) == (first.levels, first.free_levels)
    grown = replace(first, levels=(*first.levels[:4], "x", "y", "z", *first.levels[4:]), first=story.first)
    still_open = {entry.id for entry in story_list(open_profile().progress, grown) if not entry.locked}
    assert still_open & set(first.levels) == set(first.levels[:6])


def test_an_update_matches_renamed_files_by_fingerprint_and_remembers_it(tmp_path):
    update(tmp_path, {"b.tmx": GIFT["fork.tmx"], "c.tmx": GIFT["hall.tmx"]}, "b.tmx", "c.tmx", "yard.tmx")
    edited = GIFT["fork.tmx"].replace("coin", "heart")
    pack = update(tmp_path, {"b.tmx": edited, "c.tmx": NEW}, "b.tmx", "yard.tmx", "c.tmx")
    assert shown(pack) == "b+ gold yard c"
    profile = open_profile()
    report = profile.record_win(pack.outline, Win("b.tmx", "edited", 7, "7 left", secret=True, score=1))
    assert (report.first_win, report.bonus, report.bonus_is_new) == (False, "gold.tmx", False)
    assert rows_of("Zoë", profile.progress)[score_board("gift")].value == 3


def test_formerly_carries_a_level_that_has_also_changed_and_unlocks_ties_a_secret(tmp_path):
    second = {"file": "hall.tmx", "unlocks": "silver.tmx"}
    pack = update(tmp_path, {"new.tmx": NEW}, {"file": "new.tmx", "formerly": ["fork.tmx"]}, second, "yard.tmx")
    assert shown(pack) == "new+ gold hall [yard]"
    assert level_record(open_profile().progress, pack.outline, "new.tmx").best_score == 3
    assert pack.outline.unlocks == (("hall.tmx", "silver.tmx"),)


def test_a_different_level_inherits_nothing(tmp_path):
    assert shown(update(tmp_path, {"new.tmx": NEW}, "new.tmx", "hall.tmx")) == "new hall gold"


def test_the_second_version_of_a_save_reads_and_is_written_alike():
    stored = json.loads((FORMATS / "save-2.json").read_bytes())
    assert json.loads(encode(save_from(stored))) == stored
