import pytest

from game.storage.bindings import DEFAULT_KEYS, DEFAULT_PAD, Action
from game.storage.settings import Settings, SettingsFile
from tests.support.playing import CORRIDOR, play_drawing, walk_out

pytestmark = pytest.mark.display


@pytest.fixture
def settings(driver):
    from game.views.menu import MainMenu

    driver.app.show(MainMenu(driver.app))
    driver.click("Settings")
    return driver.screen


def saved():
    return SettingsFile().read()[0]


def slot(driver, action, place=0):
    return next(c for c in driver.screen.ui.controls() if getattr(c, "slot", (0,))[1:] == (action, place))


def test_a_pad_alone_changes_every_setting_and_each_page_resets(driver, settings, monkeypatch):
    from game.views.settings.options import OPTIONS

    monkeypatch.setattr(driver.window, "set_fullscreen", lambda on: None)
    pad = driver.plug_in()
    for options in OPTIONS.values():
        for _ in options:
            pad.tap("left" if hasattr(driver.focus, "options") else "a", "down")
        pad.tap("rightshoulder")
    same = {field for field in Settings.__struct_fields__ if getattr(saved(), field) == getattr(Settings(), field)}
    assert same == {"version", "keys", "pad", "recent_files"}
    for page in OPTIONS:
        for text in (page, "Reset", "Reset"):
            driver.click(text)
    assert saved() == Settings()


def test_full_screen_goes_on_and_off_and_the_row_follows_f11(driver, settings):
    driver.press("ENTER")
    driver.tick()
    driver.draw()
    assert driver.window.fullscreen
    driver.press("F11")
    driver.tick()
    assert (driver.window.fullscreen, driver.find("Full screen").value) == (False, False)


def test_from_the_pause_menu_a_change_reaches_the_level_at_once(driver, tmp_path):
    play = play_drawing(driver, tmp_path, CORRIDOR, time_limit=9)
    driver.press("ESCAPE")
    driver.click("Settings")
    driver.press("DOWN", "RIGHT", "RIGHT")
    driver.draw()
    assert play.stage.cell_size == 32
    driver.click("Play")
    driver.click("No time limit")
    driver.press("ESCAPE", "ESCAPE")
    driver.tick(5)
    assert (driver.screen, play.world.assists.no_time_limit) == (play, True)


def test_a_rebound_key_walks_and_the_one_that_it_was_taken_from_is_swapped(driver, settings, tmp_path):
    driver.click("Keys")
    driver.click(slot(driver, Action.RIGHT))
    driver.press("Z")
    assert (saved().keys[Action.RIGHT], saved().keys[Action.REWIND]) == (("KEY_Z", "RIGHT"), ("KEY_D",))
    assert driver.notices() == ["Rewind is now D."]
    play = play_drawing(driver, tmp_path, CORRIDOR)
    driver.hold("Z")
    driver.until(lambda: play.world.outcome == "won")


def test_no_action_can_be_left_without_an_input(driver, settings):
    driver.click("Keys")
    driver.click(slot(driver, Action.RETRY, 1))
    driver.press("Z")
    assert driver.shows("only way to use 'rewind'")
    assert not driver.layout_faults()
    driver.press("ESCAPE")
    driver.screen.ui.set_focus(slot(driver, Action.BOMB))
    driver.press("DELETE", "DELETE")
    assert saved().keys == DEFAULT_KEYS | {Action.BOMB: ("P",)}
    assert "only way" in driver.notices()[0]


def test_the_mouse_alone_binds_cancels_and_removes(driver, settings):
    driver.click("Keys")
    driver.click(slot(driver, Action.REWIND, 1))
    driver.click("Cancel")
    assert (driver.screen, saved().keys) == (settings, DEFAULT_KEYS)
    driver.click(slot(driver, Action.REWIND, 1))
    driver.click_at(5, 5, button=2)
    assert saved().keys[Action.REWIND] == ("Z", "MOUSE_MIDDLE")
    driver.click(slot(driver, Action.REWIND, 1))
    driver.click("Remove")
    assert saved().keys == DEFAULT_KEYS


def test_a_pad_rebinds_its_buttons_and_still_works_the_menus(driver, settings):
    pad = driver.plug_in()
    pad.tap("leftshoulder", "a", "a")
    assert (saved().pad[Action.UP], saved().pad[Action.BOMB]) == (("PAD_A", "PAD_UP"), ("PAD_STICK_UP",))
    pad.tap("a", "start")
    while "Reset" not in driver.focus.texts:
        pad.tap("down")
        driver.widgets()
    pad.tap("a", "left", "a")
    assert (driver.screen, saved().pad) == (settings, DEFAULT_PAD)


def test_waiting_for_an_input_ends_by_itself(driver, settings):
    driver.press("PAGEUP", "ENTER", "X")
    assert driver.screen is not settings
    driver.tick(9, seconds=1)
    assert (driver.screen, saved()) == (settings, Settings())


def test_large_text_grows_a_sign_in_the_smallest_window(driver, tmp_path):
    driver.resize(800, 600)
    play = play_drawing(driver, tmp_path, "@x.E", {"x": ("sign", {"text": "Mind the step"})})
    widths = []
    for text_size in ("normal", "large"):
        driver.app.change_settings(text_size=text_size)
        driver.draw()
        widths.append(play.hud.sign.box.width)
        assert not play.hud.sign.cut_texts
    assert widths[1] > widths[0] * 1.3


def test_large_text_grows_the_hud_prompts_and_labels_in_the_smallest_window(driver, tmp_path, monkeypatch):
    from game.views.canvas import Canvas

    sizes, paint = {}, Canvas.text

    def note(canvas, text, *rest, **options):
        sizes[text] = options.get("size", 1)
        paint(canvas, text, *rest, **options)

    monkeypatch.setattr(Canvas, "text", note)
    driver.resize(800, 600)
    driver.app.change_settings(text_size="large")
    play_drawing(driver, tmp_path, CORRIDOR, title="Hall", bombs=True)
    driver.draw()
    walk_out(driver)
    driver.draw()
    assert {sizes[text] for text in ("Hall", "0:00", "Space", "Choose", "Enter", "Score 1")} == {1.5}
