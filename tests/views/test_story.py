import gc
import weakref

import pytest

from game import folders
from game.levels import load_pack
from game.rules.progress import Win
from tests.support.packs import write_pack, write_zip
from tests.support.playing import CORRIDOR, FORK, drawn_map, settle, small_story, walk_out

pytestmark = pytest.mark.display

CHAPTERS = [{"title": "Down Below", "text": "It is dark.", "first_level": "one.tmx"}]
ENDINGS = {"ending": {"title": "Dawn", "text": "It is light."}, "secret_ending": {"title": "Noon", "text": "Very."}}


@pytest.fixture
def open_menu(driver, tmp_path, monkeypatch):
    from game.views.menu import MainMenu

    monkeypatch.setattr(folders, "STORY", tmp_path)

    def opened(**index):
        if not (tmp_path / "index.json").exists():
            small_story(tmp_path, **index)
        driver.app.show(MainMenu(driver.app))

    return opened


def cards(driver):
    settle(driver)
    return [control for control in driver.screen.ui.controls() if hasattr(control, "entry")]


def titles(driver):
    return [card.title for card in cards(driver)]


def test_enter_starts_playing_and_continue_goes_on_after_a_restart(driver, open_menu):
    open_menu()
    driver.check_layout()
    assert driver.focus.text == "Begin"
    driver.press("ENTER")
    assert driver.screen.mission.title == "One"
    walk_out(driver)
    driver.restart()
    open_menu()
    assert (driver.focus.text, driver.focus.detail) == ("Continue", "Two")
    driver.press("ENTER")
    assert driver.screen.mission.title == "Two"


def test_a_locked_level_does_not_start(driver, open_menu):
    open_menu()
    driver.click("Story")
    levels = driver.screen
    assert [card.entry.locked for card in cards(driver)] == [False, True, True]
    driver.press("RIGHT", "ENTER")
    assert driver.screen is levels


def test_a_secret_exit_reveals_the_bonus_level_and_lists_it_in_place(driver, open_menu):
    open_menu()
    driver.click("Story")
    assert (titles(driver), driver.shows("Secrets 0/1")) == (["One", "Two", "Three"], True)
    driver.click("One")
    walk_out(driver, "LEFT")
    assert driver.shows("Bonus level unlocked")
    driver.check_layout()
    driver.press("ENTER")
    assert (driver.screen.mission.title, driver.screen.mission.number) == ("Gold", "Bonus")
    driver.press("ESCAPE")
    driver.click("Levels")
    assert (titles(driver), driver.shows("Secrets 1/1")) == (["One", "Gold", "Two", "Three"], True)
    assert driver.focus.title == "Gold"
    driver.check_layout()


def test_a_win_offers_the_hint_and_the_best_replay(driver, open_menu):
    open_menu()
    driver.click("Story")
    levels = driver.screen
    cards(driver)
    driver.press("H", "V")
    assert driver.screen is levels
    driver.press("ENTER")
    walk_out(driver)
    driver.press("ESCAPE")
    assert cards(driver)[0].level.best_ticks == 18
    driver.press("LEFT", "H")
    assert driver.shows("Turn around.")
    driver.press("ENTER", "V")
    driver.tick(30)
    driver.draw()
    assert driver.screen.world.outcome == "won"
    driver.press("ESCAPE")
    assert driver.focus.title == "One"
    driver.click([widget for widget in driver.widgets() if getattr(widget, "is_for_mouse", False)][1])
    assert driver.shows("Turn around.")


def test_a_chapter_card_holds_the_level_until_the_hero_sets_off(driver, open_menu):
    open_menu(chapters=CHAPTERS)
    driver.press("ENTER")
    play = driver.app.below(driver.screen)
    driver.tick(20)
    assert (driver.shows("Down Below"), play.world.tick) == (True, 0)
    driver.check_layout()
    driver.hold("RIGHT")
    driver.until(lambda: play.world.outcome == "won")


def test_a_long_text_takes_pages_and_loses_no_word(driver, open_menu):
    words = [f"word{number}" for number in range(240)]
    open_menu(chapters=[CHAPTERS[0] | {"text": " ".join(words)}])
    driver.resize(800, 600)
    driver.press("ENTER")
    card, read = driver.screen, []
    while driver.screen is card:
        assert not driver.layout_faults()
        read += [word for text in driver.texts() for word in text.split() if word.startswith("word")]
        driver.press("ENTER")
    assert read == words


def test_the_second_ending_waits_for_the_last_secret(driver, open_menu):
    open_menu(**ENDINGS)
    for _ in range(3):
        driver.press("ENTER")
        walk_out(driver)
    driver.press("ENTER")
    assert driver.shows("Dawn")
    driver.check_layout()
    driver.press("ENTER")
    assert driver.screen.caption == "Credits"
    driver.press("ENTER")
    assert titles(driver) == ["One", "Two", "Three"]
    driver.click("One")
    walk_out(driver, "LEFT")
    driver.press("ENTER")
    walk_out(driver)
    driver.press("ENTER")
    assert driver.shows("Noon")


def test_a_pad_alone_goes_from_the_menu_to_the_next_level(driver, open_menu):
    open_menu()
    pad = driver.plug_in()
    pad.tap("down", "a")
    assert not driver.shows("Enter")
    pad.tap("a")
    pad.stick("leftstick", 1, 0)
    driver.until(lambda: driver.screen.caption == "Victory!")
    pad.tap("a")
    driver.tick(10)
    assert (driver.screen.mission.title, driver.screen.world.hero.moving) == ("Two", False)


def test_the_score_carries_where_the_pack_says_so(driver, open_menu):
    open_menu(carry_score=True)
    for _ in range(2):
        driver.press("ENTER")
        walk_out(driver)
    assert driver.shows("Score 1  Total 2")
    driver.press("R")
    driver.draw()
    assert {"1", "2/3"} <= set(driver.texts())
    driver.restart()
    open_menu()
    driver.press("ENTER")
    driver.draw()
    assert {"2", "3/3"} <= set(driver.texts())


def test_the_blast_trial_opens_at_the_level_that_was_reached(driver, open_menu):
    trial = load_pack(folders.BLAST_TRIAL)
    for level in trial.levels[:14]:
        driver.app.profile.record_win(trial.outline, Win(level.id, "", 60, "", seed=5, score=10))
    open_menu()
    driver.click("Blast Trial")
    assert driver.shows("Score 140")
    driver.check_layout()
    driver.press("ENTER")
    driver.draw()
    assert {"15/21", "140"} <= set(driver.texts())


def test_an_opened_zip_is_installed_under_story(driver, open_menu, tmp_path_factory):
    from game.views.opening import open_file

    index = '{"id": "gift", "title": "A Gift", "levels": ["a.tmx"]}'
    files = {"index.json": index, "a.tmx": drawn_map(CORRIDOR, title="Wrapped")}
    archive = write_zip(tmp_path_factory.mktemp("mail") / "gift.zip", files)
    open_menu()
    open_file(driver.app, archive)
    archive.unlink()
    driver.restart()
    open_menu()
    for text in ("Story", "Packs"):
        driver.click(text)
    driver.check_layout()
    for text in ("A Gift", "Wrapped"):
        driver.click(text)
    assert driver.screen.mission.pack.id == "gift"


def test_a_broken_or_hostile_pack_is_listed_and_says_what_is_wrong(driver, open_menu, tmp_path):
    files = {"no-start.tmx": drawn_map("..E"), "fine.tmx": drawn_map(FORK, title="\u202e{0}" + "W" * 900)}
    write_pack(tmp_path, files, title="名" * 500, free_levels=0, levels=["gone.tmx", "no-start.tmx", "fine.tmx"])
    open_menu()
    driver.click("Story")
    assert [bool(card.level.preview.problem) for card in cards(driver)] == [True, True, False]
    driver.check_layout(whole_text=False)
    driver.press("ENTER", "RIGHT", "ENTER", "RIGHT", "ENTER")
    assert ["gone.tmx" in driver.notices()[0], "no-start.tmx" in driver.notices()[1]] == [True, True]
    driver.check_layout(whole_text=False)


def test_the_header_counts_the_secret_exits_that_the_maps_hold(driver, open_menu, tmp_path):
    files = {name: drawn_map(FORK) for name in ("a.tmx", "b.tmx", "gold.tmx")} | {"c.tmx": drawn_map(CORRIDOR)}
    write_pack(tmp_path, files, levels=["a.tmx", "b.tmx", "c.tmx", "gone.tmx"])
    open_menu()
    driver.click("Story")
    cards(driver)
    assert driver.shows("Secrets 0/3")
    # With no secret to unlock it, the one in the bonus level cannot be found.
    write_pack(tmp_path, {}, levels=["c.tmx"], bonus_levels=["gold.tmx"])
    open_menu()
    driver.click("Story")
    cards(driver)
    assert not driver.shows("Secrets")


def test_keys_are_answered_while_thumbnails_are_made(driver, open_menu, monkeypatch):
    monkeypatch.setattr("game.frame_jobs._SLICE_SECONDS", 0)
    open_menu()
    driver.click("Story")
    driver.tick(5)
    driver.hold("RIGHT")
    waiting = [control for control in driver.screen.ui.controls() if hasattr(control, "entry")]
    assert (driver.focus.title, [card.level.thumbnail for card in waiting]) == ("Two", [None] * 3)
    assert all(card.level.thumbnail for card in cards(driver))


def test_continue_finds_a_pack_from_elsewhere_while_it_is_there(driver, open_menu, tmp_path_factory):
    from game.views.opening import open_file

    files = {"a.tmx": drawn_map(CORRIDOR, title="Near"), "b.tmx": drawn_map(CORRIDOR, title="Far")}
    folder = write_pack(tmp_path_factory.mktemp("elsewhere"), files, id="visitor", levels=list(files))
    open_menu()
    open_file(driver.app, folder)
    driver.press("ENTER")
    walk_out(driver)
    for title in ("Far", "One"):
        driver.restart()
        open_menu()
        driver.press("ENTER")
        assert driver.screen.mission.title == title
        driver.app.profile.choose("last_played", "visitor", "b.tmx")
        (folder / "index.json").unlink(missing_ok=True)


def test_screens_that_were_left_are_freed(driver, open_menu):
    open_menu()
    driver.click("Story")
    cards(driver)
    driver.press("ENTER", "ESCAPE")
    driver.draw()
    left = [weakref.ref(screen) for screen in driver.app.screens[1:]]
    driver.click("Main menu")
    for _ in range(3):  # Each pass frees one more layer of Arcade's weak tables.
        gc.collect()
    assert [screen() for screen in left] == [None] * 3
