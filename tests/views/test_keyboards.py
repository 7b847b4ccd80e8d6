"""Keyboard layouts on a real X server, and Windows' and macOS's events in the order that pyglet sends them."""

import subprocess

import pytest

from game.storage.bindings import DEFAULT_KEYS, Action, rebind
from tests.support.playing import play_drawing

pytestmark = pytest.mark.display

ROOM = ".......\n.......\n...@..E\n.......\n......."
W, A, Z, TWO, Q = 25, 38, 52, 11, 24  # X11's codes for those places


@pytest.fixture
def switch_to(driver):
    def switch(name):
        subprocess.run(["setxkbmap", "-layout", name], check=True)
        for _ in range(2):
            driver.window.dispatch_events()
            driver.tick(seconds=1) if driver.app.screens else driver.restart()

    yield switch
    switch("us")


def really(driver, verb, code):
    """Sends keydown or keyup through the X server, and waits until the game has it."""
    held = set(driver.app.controls.held)
    driver.window.activate()
    driver.window.flip()
    subprocess.run(["xdotool", verb, str(code)], check=True)
    driver.wait_for(lambda: driver.window.dispatch_events() or driver.app.controls.held != held)


def actions_of(driver, code):
    really(driver, "keydown", code)
    actions = driver.app.controls.held_actions()
    really(driver, "keyup", code)
    return actions


@pytest.mark.xdotool
@pytest.mark.parametrize(
    ("name", "sign"), [("us", "WASD Z"), ("fr", "ZQSD W"), ("ru", "ЦФЫВ Я"), ("de", "WASD Y"), ("ru,us", "ЦФЫВ Я")]
)
def test_the_default_keys_go_by_place_and_prompts_show_the_layouts_letters(driver, tmp_path, switch_to, name, sign):
    play = play_drawing(driver, tmp_path, ROOM.replace(".@", "x@"), {"x": ("sign", {"text": "{move} {rewind}"})})
    switch_to(name)
    driver.draw()
    assert play.hud.sign.text == sign
    assert [actions_of(driver, code) for code in (W, A, Z)] == [{Action.UP}, {Action.LEFT}, {Action.REWIND}]


@pytest.mark.xdotool
@pytest.mark.parametrize(
    ("name", "changes", "wanted"),
    [
        ("fr", [(Action.UP, "Z"), (Action.LEFT, "Q")], {W: Action.UP, A: Action.LEFT, Z: Action.REWIND}),
        ("fr", [(Action.BOMB, "Q")], {A: Action.BOMB, Q: Action.LEFT, Z: Action.UP}),
        ("fr", [(Action.BOMB, "user_key(b)")], {TWO: Action.BOMB, W: Action.UP}),
        ("ru", [(Action.BOMB, "user_key(18)")], {Q: Action.BOMB, Z: Action.REWIND}),
    ],
)
def test_keys_that_a_player_chose_in_release_1_stay_under_the_same_fingers(
    driver, tmp_path, switch_to, name, changes, wanted
):
    keys = DEFAULT_KEYS
    for action, letter in changes:
        keys = rebind(keys, action, 0, letter)
    driver.app.change_settings(keys=keys)
    play_drawing(driver, tmp_path, ROOM)
    switch_to(name)
    assert {code: actions_of(driver, code).pop() for code in wanted} == wanted


def test_the_three_systems_give_each_place_the_same_symbol(driver):
    from pyglet.window import key

    from game.stage.system.private_names import mac_places, windows_key, windows_places

    def on_windows(virtual_key, scan_code, extended=0):
        return windows_places().get(windows_key(virtual_key, 1 | scan_code << 16 | extended << 24))

    assert on_windows(ord("Z"), 0x11) == mac_places()[0x0D] == key.W  # AZERTY's Z
    assert on_windows(0xC0, 0x28) == mac_places()[0x27] == key.APOSTROPHE  # its ù
    assert on_windows(0x6F, 0x35, extended=1) is None  # the keypad's slash
    assert sorted(windows_places().values()) == sorted(set(mac_places().values()))


@pytest.fixture
def form(driver, monkeypatch):
    """Shows a new screen with a text field each time that it is called."""
    from game.views.screen import Screen
    from game.views.widgets import TextField

    class Form(Screen):
        def build(self, area):
            self.field = self.add(TextField(area.cut_top(22)[0], "", lambda text: None))

    def show():
        driver.app.show(Form(driver.app))
        return driver.screen.field

    monkeypatch.setattr(driver.window, "get_clipboard_text", lambda: "pasted")
    return show


@pytest.mark.parametrize(("place", "text"), [("V", "@"), ("U", "€")])
def test_altgr_on_windows_types_and_is_no_shortcut(driver, form, place, text):
    field = form()
    driver.type("me")
    for name in ("LCTRL", "RALT", place):
        driver.hold(name)
    driver.type(text)
    assert field.text == "me" + text


def test_typing_works_on_later_screens_after_command_v_on_a_mac(driver, form):
    first = form()
    driver.hold("LCOMMAND")
    driver.hold("V")  # Its release is never sent.
    driver.release("LCOMMAND")
    assert first.text == "pasted"
    later = form()
    for letter in "ok":
        driver.type(letter)  # The text comes before the press.
        driver.press(letter.upper())
    driver.window.dispatch_event("on_text", "や")
    driver.window.dispatch_event("on_key_press", None, 0)
    driver.window.dispatch_event("on_key_release", None, 0)
    assert later.text == "okや"


@pytest.mark.parametrize(("letters", "place"), [({"PERIOD": "v", "V": "k"}, "PERIOD"), ({"V": "м"}, "V")])
def test_pasting_goes_by_the_letter_where_the_layout_has_it(driver, form, monkeypatch, letters, place):
    from game.views.input.layout import layout

    field = form()
    monkeypatch.setattr(layout, "letters", letters)
    driver.hold("LCTRL")
    driver.press("V", "PERIOD")
    assert field.text == "pasted"
    assert driver.app.controls.is_shortcut(place, "V")


def test_a_trackpad_turns_a_page_for_each_whole_notch(driver):
    from game.views.screen import Screen
    from game.views.widgets import Button, PagedGrid

    class Pages(Screen):
        def build(self, area):
            self.grid = self.add(PagedGrid(area, 500, lambda index, box: Button(box, str(index), print)))

    driver.app.show(Pages(driver.app))
    pages = []
    for turns in ([-0.1] * 9, [-0.1], [-0.1] * 15, [0.6], [0.4], [-1]):
        for turn in turns:
            driver.window.dispatch_event("on_mouse_scroll", 300, 300, 0, turn)
        pages.append(driver.screen.grid.page)
    assert pages == [0, 1, 2, 2, 1, 2]


def test_a_pad_does_nothing_while_the_window_is_in_the_background(driver, tmp_path):
    play, pad = play_drawing(driver, tmp_path, ROOM), driver.plug_in()
    driver.window.dispatch_event("on_deactivate")
    driver.tick()
    paused = driver.screen
    pad.tap("a", "start")
    assert driver.screen is paused is not play
    driver.window.dispatch_event("on_activate")
    pad.tap("a")
    assert driver.screen is play
