from dataclasses import replace

import pytest

from game.levels import load_level
from game.rules import parse_replay
from game.rules.replay import play_back
from game.rules.result import result_of
from game.session.mission import Mission
from tests.support.playing import drawn_map, settle

pytestmark = pytest.mark.display

HALL = "@.$...E"


def view(driver, folder, drawing=HALL):
    """A win of 666 ticks that was recorded on HALL."""
    from game.views.menu import MainMenu
    from game.views.play.replay_screen import ReplayScreen

    path, inputs = folder / "a.tmx", parse_replay("600\n66 right")
    path.write_text(drawn_map(HALL), encoding="utf-8")
    level = load_level(path).level
    replay = replace(inputs, fingerprint=level.fingerprint, result=result_of(play_back(level, inputs)))
    path.write_text(drawn_map(drawing), encoding="utf-8")
    driver.app.show(MainMenu(driver.app), ReplayScreen(driver.app, Mission(load_level(path)), replay))
    settle(driver)
    driver.press("HOME")
    return driver.screen


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_pause_speed_and_seeking(driver, tmp_path, device):
    screen, pad = view(driver, tmp_path), driver.plug_in()

    def tick_after(names, frames=10):
        for name in names.split():
            if device == "keys":
                driver.press({"a": "SPACE", "b": "ESCAPE"}.get(name, name.upper()))
            else:
                pad.tap(name)
        driver.tick(frames)
        return screen.world.tick

    assert tick_after("") == 10
    assert tick_after("a") == 10
    assert tick_after("right right left") == 190
    assert tick_after("up a") == 210
    assert tick_after("down down", frames=20) == 220
    assert tick_after("right right right", frames=200) == 666
    assert screen.world.outcome == "won"
    assert tick_after("a", frames=0) == 0
    tick_after("b")
    assert driver.screen is not screen


def test_the_mouse_seeks_to_the_same_world_that_playing_reaches(driver, tmp_path, home):
    screen = view(driver, tmp_path)
    driver.draw()
    bar, scale = screen.seek_bar, driver.app.scale
    driver.click_at(1280 - 30, 720 - 24)
    assert screen.is_paused
    driver.press("END", "COMMA")
    settle(driver)
    driver.click_at(bar.rect.left + (bar.track.x + bar.track.width * 0.95) * scale, bar.rect.y)
    settle(driver)
    assert screen.world.tick == 633
    assert screen.world.state_hash() == play_back(screen.world.level, parse_replay("600\n33 right")).state_hash()
    driver.click(next(widget for widget in driver.widgets() if widget.texts == ["1x"]))
    assert screen.speed == 2
    assert not list(home.rglob("*.replay"))


@pytest.mark.parametrize(
    ("drawing", "words"), [(HALL, None), ("@.$...E#", "ends the same way"), ("@.$#..E", "no longer reproduces")]
)
def test_it_shows_the_recorded_result_and_what_has_changed(driver, tmp_path, drawing, words):
    view(driver, tmp_path, drawing)
    assert driver.shows("Recorded: won in 0:11.1, score 1")
    assert driver.shows(words) if words else not driver.shows("changed")
    assert not driver.layout_faults()
