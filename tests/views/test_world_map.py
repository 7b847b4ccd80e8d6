import pytest
from PIL import Image

from game import folders
from game.rules.progress import Win
from game.storage.profiles import open_profile
from tests.support.desktop import desktop
from tests.support.playing import drawn_map, settle, small_story, walk_out
from tests.support.tiled_maps import properties
from tests.support.watching import save
from tests.support.world_maps import SMALL, mapped_story, place, world_map

pytestmark = pytest.mark.display

GREEN = (0, 200, 0)


@pytest.fixture
def open_map(driver, tmp_path, monkeypatch):
    from game.views.menu import MainMenu

    monkeypatch.setattr(folders, "STORY", tmp_path)

    def opened(*parts, **index):
        if not (tmp_path / "index.json").exists():
            mapped_story(tmp_path, *parts, **index)
        driver.restart()
        driver.app.show(MainMenu(driver.app))
        driver.click("Story")
        return driver.screen

    return opened


def win(screen, *levels, **facts):
    for level in levels:
        screen.app.profile.record_win(screen.pack.outline, Win(f"{level}.tmx", "", 60, "", **facts))


def in_window(screen, x, y):
    camera = screen.map.view.camera
    return (x - camera.view.left) * camera.zoom, screen.window.height - (y - camera.view.top) * camera.zoom


def colour_at(driver, x, y):
    across, up = in_window(driver.screen, x, y)
    return driver.screenshot().getpixel((across, driver.window.height - up))


def test_a_win_lights_its_scenery_draws_the_road_and_leads_into_the_next_level(driver, open_map, tmp_path):
    Image.new("RGB", (32, 32), GREEN).save(tmp_path / "lawn.png")
    lawn = f'<imagelayer name="lawn" offsety="128">{properties(after="one.tmx")}<image source="lawn.png"/></imagelayer>'
    screen = open_map(SMALL, lawn)
    before = colour_at(driver, 8, 140), colour_at(driver, 112.5, 64)
    driver.press("ENTER")
    walk_out(driver)
    driver.click("Next level")
    assert (driver.screen, colour_at(driver, 8, 140)) == (screen, before[0])
    driver.until(lambda: screen.map.view.walker.is_walking)
    assert colour_at(driver, 8, 140) == GREEN != before[0]
    assert sum(colour_at(driver, 112.5, 64)) > sum(before[1]) + 200
    driver.until(lambda: driver.screen is not screen)
    assert driver.screen.mission.title == "Two"


def test_a_locked_place_says_why_and_the_hero_stays_out(driver, open_map):
    screen = open_map()
    driver.press("RIGHT", "RIGHT", "ENTER")
    settle(driver)
    assert (driver.screen, screen.map.view.walker.spot) == (screen, (64, 64))
    assert driver.shows("Win 2 more levels to open it")
    driver.check_layout()


def test_a_pad_and_a_mouse_walk_the_roads(driver, open_map):
    win(open_map(), "one", "two")
    screen = open_map()
    settle(driver)
    walker = screen.map.view.walker
    driver.plug_in().tap("left")
    driver.tick(10)
    assert 160 < walker.spot[0] < 256
    door = in_window(screen, 64, 50)
    driver.click_at(*door)
    settle(driver)
    assert (driver.screen, walker.spot) == (screen, (64, 64))
    driver.click_at(*door)
    assert driver.screen.mission.title == "One"


def test_a_hidden_secret_is_told_only_once_the_level_is_won(driver, open_map):
    screen = open_map()
    settle(driver)
    assert (driver.shows("Secret hidden"), screen.map.badges_of("one.tmx")) == (False, [])
    win(screen, "one", medals=frozenset({"par"}))
    screen = open_map()
    driver.press("LEFT")
    settle(driver)
    assert driver.shows("Secret hidden")
    assert screen.map.badges_of("one.tmx") == ["world_par", "world_no_medal", "world_no_medal", "world_secret"]
    driver.press("H")
    assert driver.shows("Turn around.")


def test_a_secrets_ceremony_is_due_until_it_is_seen_or_skipped(driver, open_map):
    win(open_map(), "one", secret=True)
    for _ in range(2):  # The game ends halfway through the first.
        view = open_map().map.view
        driver.until(lambda view=view: view.reveal.secret and view.reveal.beat.places > 0.5)
        driver.draw()
        assert driver.shows("Gold")
        assert view.camera.view.holds(800, 256)
        assert not view.camera.view.holds(64, 64)
    driver.press("ENTER")
    assert driver.screen.map.view is view
    assert not open_map().map.view.reveal.is_playing


@pytest.mark.parametrize("stays_by", ["escape", "leaving the window"])
def test_the_bonus_level_need_not_start(driver, open_map, stays_by):
    screen = open_map()
    driver.press("ENTER")
    walk_out(driver, "LEFT")
    driver.press("ENTER")
    if stays_by == "escape":
        driver.press("ESCAPE")
    else:
        driver.window.dispatch_event("on_deactivate")
    driver.tick(150, 0.1)
    assert (driver.screen, screen.map.view.walker.spot, driver.shows("Bonus: Gold")) == (screen, (800, 256), True)


def test_the_list_is_one_key_away_by_chapter_and_reaches_a_level_with_no_place(driver, open_map):
    chapters = [{"title": title, "first_level": level} for title, level in (("Low", "one.tmx"), ("High", "two.tmx"))]
    win(open_map(SMALL[:1], chapters=chapters), "one", secret=True)
    open_map()
    assert driver.shows("List: 2 more")
    driver.press("M")
    for key, chapter, titles in (("PAGEDOWN", "High", ["Two", "Three"]), ("LEFT", "Low", ["One", "Gold"])):
        driver.press(key)
        assert driver.shows(chapter)
        assert [card.title for card in driver.screen.ui.controls() if hasattr(card, "entry")] == titles
    driver.press("ENTER")
    assert driver.screen.mission.title == "Gold"
    screen = open_map()
    assert screen.page is not screen.map


@pytest.mark.parametrize("objects", [("<object",), ()])
def test_a_broken_or_empty_map_leaves_the_list(driver, open_map, objects):
    open_map(objects)
    assert any("world.tmx" in notice for notice in driver.notices()) == bool(objects)
    driver.click("One")
    assert driver.screen.mission.title == "One"


def test_a_watched_map_follows_its_saves_and_outlasts_a_bad_one(driver, tmp_path):
    from game.views.menu import MainMenu
    from game.views.watch.levels import WatchedLevels

    pack = mapped_story(tmp_path)
    driver.app.show(MainMenu(driver.app), WatchedLevels(driver.app, pack))
    driver.press("RIGHT")
    save(pack.map, "<map")
    driver.wait_for(lambda: any("world.tmx" in notice for notice in driver.notices()))
    driver.draw()
    save(pack.map, world_map(SMALL[0], place(20, 8, level="two.tmx")))
    driver.wait_for(lambda: driver.screen.map.view.chosen.spot == (320, 128))


def test_the_title_screens_keep_lights_with_the_story(driver, tmp_path, monkeypatch):
    from game.views.backdrop import paint_scene

    monkeypatch.setattr(folders, "STORY", tmp_path)
    pack, warm = small_story(tmp_path), []
    for level in (*pack.levels, None):
        colours = paint_scene(400, 240, 0, driver.app.backdrop.lit, is_in_front=False).getcolors(96_000)
        warm.append(sum(count for count, (red, _, blue, _) in colours if red > 240 and blue < 130))
        if level:
            driver.app.profile.record_win(pack.outline, Win(level.id, "", 60, ""))
    assert warm == sorted(set(warm))


@pytest.mark.xdotool
def test_a_hidden_exit_opens_its_road_and_all_of_it_survives_a_kill(tmp_path, home):
    pack = mapped_story(tmp_path / "pack")
    legend = {"h": ["false_wall"], "u": ["roof"], "S": ["secret_exit", "roof"]}
    (pack.folder / "one.tmx").write_text(drawn_map("########\n#Suh@$E#\n########", legend, title="One"))

    def seen():
        return open_profile(None).progress.chosen("map.test")

    with desktop() as game:
        game.start("play", pack.folder)
        game.xdotool("windowsize", game.window, 800, 600)  # The ceremony is drawn whole, so a small one is quicker.
        game.wait_for("Small")
        game.press("Return")
        game.wait_for("One")
        with game.holding("Left"):
            game.wait_for("Secret exit!")
        game.press("Return")
        game.wait_for("A hidden road opens")
        game.wait_for("Gold")
        with game.holding("Right"):
            game.wait_for("Victory!")
        game.kill()
        assert "secret:one.tmx" in seen()

        assert open_profile(None).progress.level("test", "gold.tmx").completed
        game.start("play", pack.folder)
        game.wait_for("Small")
        game.press("Left", "Down", "Return")  # From Two back to One, and down the hidden road.
        game.wait_for("Gold")
