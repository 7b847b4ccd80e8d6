import os

import pytest

from game.session import browsing as places
from tests.support.packs import write_pack, write_zip
from tests.support.playing import CORRIDOR, drawn_map, play_drawing, settle

pytestmark = pytest.mark.display


@pytest.fixture
def maps(driver, tmp_path, monkeypatch):
    from game.views.menu import MainMenu

    files = {"a.tmx": drawn_map(CORRIDOR, title="Inside")}
    write_pack(tmp_path / "pack", files, title="Boxed", levels=["a.tmx"])
    write_zip(tmp_path / "gift.zip", files | {"index.json": '{"id": "gift", "levels": ["a.tmx"]}'})
    (tmp_path / "empty").mkdir()
    texts = {"level 10.TMX": drawn_map(CORRIDOR, title="Ten"), "level 2.properties": "0,0=1\n1,0=2", "broken.tmx": "<"}
    for name, text in (texts | {"notes.txt": "", ".hidden.tmx": ""}).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    driver.app.show(MainMenu(driver.app))
    return tmp_path


def load_map(driver):
    driver.click("Load map")
    settle(driver)
    return driver.screen


def listed(driver):
    settle(driver)
    return [item.name for item in driver.screen.listing.items]


def test_folders_come_first_and_only_what_can_be_opened_is_listed(driver, maps):
    load_map(driver)
    assert listed(driver) == ["empty", "pack", "broken.tmx", "gift.zip", "level 2.properties", "level 10.TMX"]


def test_the_preview_follows_the_focus(driver, maps):
    chooser, seen = load_map(driver), []
    for _ in range(6):
        driver.press("DOWN")
        settle(driver)
        seen.append((chooser.previewer.glance.title, chooser.previewer.glance.picture is not None))
    titles = ["empty", "Boxed", "broken.tmx", "gift", "Level 2", "Ten"]
    assert seen == list(zip(titles, [False, True, False, True, True, True], strict=True))
    assert driver.shows("Tiled map, 6 x 3")


def test_a_pad_alone_goes_into_a_folder_and_out_and_plays_a_pack(driver, maps):
    pad = driver.plug_in()
    pad.tap(*["down"] * 6, "a")
    settle(driver)
    pad.tap("down", "a")
    assert listed(driver) == ["index.json", "a.tmx"]
    pad.tap("y")
    settle(driver)
    assert driver.focus.text == "pack"
    pad.tap("a")
    settle(driver)
    pad.tap("a", "a")
    assert driver.screen.mission.title == "Inside"


def test_a_pasted_path_opens_and_is_listed_as_recent_after_a_restart(driver, maps, monkeypatch):
    from game.views.menu import MainMenu

    for path in (maps / "pack" / "index.json", maps / "gift.zip", maps / "level 10.TMX"):
        monkeypatch.setattr(driver.window, "get_clipboard_text", f'"{path}"\n'.__str__)
        driver.app.home()
        load_map(driver)
        driver.hold("LCTRL")
        driver.press("V")
        driver.release("LCTRL")
        driver.press("ENTER")
    assert driver.screen.mission.title == "Ten"
    (maps / "gift.zip").unlink()
    driver.restart()
    driver.app.show(MainMenu(driver.app))
    load_map(driver)
    assert listed(driver) == ["level 10.TMX", "pack"]
    driver.click("pack")
    assert driver.screen.pack.title == "Boxed"


def test_an_error_is_shown_and_the_level_is_kept(driver, maps):
    play = play_drawing(driver, maps / "empty", CORRIDOR)
    driver.tick(7)
    driver.press("ESCAPE")
    load_map(driver)
    driver.type("missing.tmx")
    driver.press("ENTER")
    driver.click("broken.tmx")
    driver.window.dispatch_event("on_file_drop", 0, 0, [str(maps / "notes.txt")])
    for name, notice in zip(("missing.tmx", "broken.tmx", "notes.txt"), driver.notices(), strict=True):
        assert name in notice
    driver.press("ESCAPE", "ESCAPE")
    driver.draw()
    assert (driver.screen, play.world.tick, driver.app.settings.recent_files) == (play, 7, ())


def test_a_folder_that_cannot_be_read_is_named_and_the_list_stays(driver, maps):
    load_map(driver)
    before = listed(driver)
    (maps / "empty").rmdir()
    driver.click("empty")
    assert (listed(driver), driver.shows("Reading")) == (before, False)
    assert "empty cannot be read" in driver.notices()[0]


def test_a_huge_folder_is_read_between_frames_and_cut_short(driver, maps, monkeypatch):
    monkeypatch.setattr(places, "MOST_LISTED", 40)
    for number in range(60):
        (maps / "empty" / f"{number}.tmx").touch()
    load_map(driver)
    monkeypatch.setattr("game.frame_jobs._SLICE_SECONDS", 0)
    driver.click("empty")
    driver.tick(3)
    assert driver.shows("Reading...")
    assert (len(listed(driver)), driver.shows("Too many to list")) == (40, True)
    driver.check_layout(whole_text=False)


def test_above_the_root_are_the_drives(driver, maps):
    load_map(driver)
    driver.type(maps.anchor)
    driver.press("ENTER")
    settle(driver)
    driver.press("BACKSPACE")
    assert maps.anchor in listed(driver)
    assert places.drive_names(0b10_0000_0000_0000_0000_0000_1100) == ["C:\\", "D:\\", "Z:\\"]


def test_of_several_dropped_files_the_map_is_opened(driver, maps):
    driver.click("The Den")
    driver.window.dispatch_event("on_file_drop", 0, 0, [os.fspath(maps / n) for n in ("notes.txt", "level 10.TMX")])
    assert (driver.screen.mission.title, len(driver.app.screens)) == ("Ten", 2)
