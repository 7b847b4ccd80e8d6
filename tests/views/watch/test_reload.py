import io
import json
import math

import pytest
from PIL import Image

from game.rules import parse_replay
from game.rules.replay import discrepancy
from tests.support.playing import CORRIDOR, drawn_map, settle, small_story, walk_out
from tests.support.watching import click_cell, hero_cell, reload, save, watch, watch_drawing

pytestmark = pytest.mark.display

HALL = "########\n#@$...E#\n########"
PAINTED = """<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="{tileset}"/><layer width="4" height="1"><data encoding="csv">0,1,0,0</data></layer>
<objectgroup><object id="1" type="start" x="8" y="8"/><object id="2" type="exit" x="56" y="8"/>
<object id="3" template="thing.tx" x="40" y="8"/></objectgroup></map>"""
TILESET = """<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<image source="tile.png" width="16" height="16"/>{}</tileset>"""


@pytest.fixture(autouse=True)
def _no_check(monkeypatch, driver):
    monkeypatch.setattr("game.views.watch.screen._CHECK_DELAY", math.inf)


def png(color):
    data = io.BytesIO()
    Image.new("RGB", (16, 16), color).save(data, "PNG")
    return data.getvalue()


def painted_map(folder):
    save(folder / "tile.png", png("red"))
    save(folder / "t.tsx", TILESET.format(""))
    save(folder / "thing.tx", '<template><object type="coin"/></template>')
    return save(folder / "map.tmx", PAINTED.format(tileset="t.tsx"))


def strongest_channel(driver, screen):
    x, y = screen.stage.to_screen(1.5, 0.3)
    pixel = driver.screenshot().getpixel((x, driver.window.height - y))
    return "RGB"[pixel.index(max(pixel))]


def walk_to(driver, column):
    driver.hold("RIGHT")
    driver.until(lambda: hero_cell(driver.screen)[0] == column)
    driver.release("RIGHT")


def wins(home):
    return [parse_replay(path.read_text(encoding="utf-8")) for path in home.rglob("*.replay")]


def test_an_image_a_tileset_and_a_template_each_show(driver, tmp_path):
    screen = watch(driver, painted_map(tmp_path))
    assert strongest_channel(driver, screen) == "R"
    reload(driver, screen, tmp_path / "tile.png", png("lime"))
    assert strongest_channel(driver, screen) == "G"
    reload(driver, screen, tmp_path / "t.tsx", TILESET.format('<tile id="0" type="bush"/>'))
    reload(driver, screen, tmp_path / "thing.tx", '<template><object type="heart"/></template>')
    assert screen.world.counts() == {"start": 1, "exit": 1, "bush": 1, "heart": 1}


def test_a_newly_named_file_is_awaited_and_then_watched(driver, tmp_path):
    screen = watch(driver, path := painted_map(tmp_path))
    save(path, PAINTED.format(tileset="art/new.tsx"))
    driver.wait_for(lambda: driver.shows("new.tsx: there is no such file"))
    save(tmp_path / "art" / "new.tsx", TILESET.format(""))
    driver.wait_for(lambda: driver.shows("tile.png: there is no such file"))
    reload(driver, screen, tmp_path / "art" / "tile.png", png("lime"))
    reload(driver, screen, tmp_path / "art" / "tile.png", png("blue"))
    assert strongest_channel(driver, screen) == "B"


def test_an_image_that_is_cut_leaves_the_old_one_drawn(driver, tmp_path):
    screen = watch(driver, painted_map(tmp_path))
    save(tmp_path / "tile.png", png("lime")[:40])
    driver.wait_for(lambda: driver.shows("the image is damaged"))
    assert strongest_channel(driver, screen) == "R"


@pytest.mark.parametrize(
    ("content", "words"), [(drawn_map(HALL)[:200], "damaged or cut"), (drawn_map("..E"), "start"), (None, "no such")]
)
def test_a_broken_save_is_told_while_the_last_good_level_plays_on(driver, tmp_path, content, words):
    screen = watch_drawing(driver, tmp_path, HALL)
    path = screen.mission.loaded.path
    path.write_text(content, encoding="utf-8") if content else path.unlink()
    driver.wait_for(lambda: driver.shows("last good save"))
    assert driver.shows(words)
    assert not driver.shows(str(tmp_path))
    walk_to(driver, 3)
    reload(driver, screen, path, drawn_map(HALL))
    assert not driver.shows("last good save")
    assert hero_cell(screen) == (3, 1)


@pytest.mark.parametrize(
    ("edited", "cell"),
    [("########\n#@..$.E#\n########", (5, 1)), ("########\n#@...#E#\n########", (4, 1)), ("@\nE", (0, 0))],
)
def test_the_hero_stays_or_steps_aside_or_goes_back_to_the_start(driver, tmp_path, edited, cell):
    screen = watch_drawing(driver, tmp_path, HALL)
    walk_to(driver, 5)
    reload(driver, screen, tmp_path / "drawn.tmx", drawn_map(edited))
    assert hero_cell(screen) == cell
    assert screen.attempt.is_saved == (cell == (0, 0))


def test_the_hero_keeps_his_numbers_in_a_maze_that_grows(driver, tmp_path):
    maze = "0,0=1\n5,0=2\n"
    screen = watch(driver, path := save(tmp_path / "a.properties", maze))
    walk_to(driver, 2)
    reload(driver, screen, path, maze + "-3,4=0\n")
    assert hero_cell(screen) == (2, 0)


def test_a_run_goes_on_through_an_edit_that_the_rules_do_not_read(driver, tmp_path, home):
    screen = watch_drawing(driver, tmp_path, HALL)
    walk_to(driver, 3)
    reload(
        driver, screen, tmp_path / "drawn.tmx", drawn_map("i#######\n#@$...E#\n########", {"i": "wall"}, title="New")
    )
    assert (screen.world.score, screen.caption) == (1, "New")
    walk_out(driver)
    (win,) = wins(home)
    assert discrepancy(screen.world.level, win) is None


def test_a_click_moves_the_hero_and_only_a_clean_run_is_saved(driver, tmp_path, home):
    screen = watch_drawing(driver, tmp_path, HALL)
    driver.tick(40)
    click_cell(driver, 3, 0)
    assert screen.attempt.is_saved
    click_cell(driver, 4, 1)
    driver.hold("Z")
    driver.tick(40)
    driver.release("Z")
    assert hero_cell(screen) == (4, 1)
    walk_out(driver)
    assert not wins(home)
    assert any("not saved" in notice for notice in driver.notices())
    driver.press("R")
    walk_out(driver)
    assert len(wins(home)) == 1


def test_the_overlay_names_a_cell_and_gives_the_click_back_when_it_is_off(driver, tmp_path):
    screen = watch_drawing(driver, tmp_path, "@.p.G.E", fire=True)
    driver.window.dispatch_event("on_mouse_motion", *screen.stage.to_screen(4.5, 0.5), 1, 1)
    with_overlay = driver.screenshot()
    assert driver.shows("4,0  gate (color blue)")
    driver.press("F1")
    assert driver.screenshot().crop((0, 200, 1280, 500)) != with_overlay.crop((0, 200, 1280, 500))
    click_cell(driver, 3, 0)
    driver.tick()
    assert screen.world.bolts
    assert hero_cell(screen) == (0, 0)


def test_a_window_without_the_focus_stands_still_and_shows_the_save(driver, tmp_path):
    screen = watch_drawing(driver, tmp_path, HALL)
    driver.window.dispatch_event("on_deactivate")
    reload(driver, screen, tmp_path / "drawn.tmx", drawn_map(CORRIDOR))
    driver.tick(5)
    assert (driver.screen, screen.world.tick) == (screen, 0)
    click_cell(driver, 2, 1)
    driver.tick(5)
    assert (hero_cell(screen), screen.world.tick) == ((1, 1), 5)


def test_a_save_shows_under_the_pause_menu_and_ends_a_victory_screen(driver, tmp_path):
    screen = watch_drawing(driver, tmp_path, HALL)
    driver.press("ESCAPE")
    reload(driver, screen, tmp_path / "drawn.tmx", drawn_map(CORRIDOR))
    assert driver.screen.caption == "Paused"
    driver.press("ESCAPE")
    walk_out(driver)
    reload(driver, screen, tmp_path / "drawn.tmx", drawn_map(HALL))
    assert (driver.screen, hero_cell(screen)) == (screen, (1, 1))


def test_a_packs_index_counts_in_its_list_and_in_its_levels(driver, tmp_path):
    from game.views.menu import MainMenu
    from game.views.watch.levels import WatchedLevels

    pack = small_story(tmp_path)
    index = json.loads(pack.index.read_text(encoding="utf-8"))
    driver.app.show(MainMenu(driver.app), WatchedLevels(driver.app, pack))
    save(pack.index, "{")
    driver.wait_for(lambda: any("index.json" in notice for notice in driver.notices()))
    save(pack.index, json.dumps(index | {"title": "Renamed"}))
    driver.wait_for(lambda: driver.shows("Renamed") and not driver.notices())
    settle(driver)
    driver.press("ENTER")
    screen = driver.screen
    levels = [{"file": "one.tmx", "properties": {"lives": 5}}, "two.tmx"]
    reload(driver, screen, pack.index, json.dumps(index | {"levels": levels}))
    assert screen.world.hero.lives == 5
    walk_out(driver)
    driver.click("Next level")
    reload(driver, screen, tmp_path / "two.tmx", drawn_map(HALL, title="Longer"))
    assert screen.caption == "Longer"
