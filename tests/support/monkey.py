"""Seeded random input: keys, text, the mouse, a pad, the window's focus and size, and dropped files."""

import random

from pyglet.window import key

_KEYS = {
    "UP DOWN LEFT RIGHT": 10,
    "W A S D TAB": 3,
    "ENTER SPACE ESCAPE": 1.5,
    "PAGEUP PAGEDOWN Z M R P F C V H 1 2 3 DELETE BACKSPACE HOME END LSHIFT LCTRL COMMA PERIOD U F5 F11": 0.4,
}
_BUTTONS = "a b x y start back leftshoulder rightshoulder leftstick guide"
_TEXTS = (*"abz 019-_.,'\"{}%*?:~/\\\t\r\x00\x1b", "é", "名", "\u202e", "🕯", "..", ".tmx", "story", "x" * 70)
_MOTIONS = ("BACKSPACE", "DELETE", "LEFT", "RIGHT", "BEGINNING_OF_LINE", "END_OF_LINE", "NEXT_WORD")
_SIZES = ((800, 600), (801, 613), (1024, 768), (1280, 720), (1203, 721), (1600, 600), (800, 1100), (320, 200))


class Monkey:
    """Going down and coming up are one input each, so keys and buttons overlap and stay held across screens."""

    def __init__(self, driver, seed, files):
        self._driver, self._send = driver, driver.window.dispatch_event
        self._chance, self._files = random.Random(seed), files
        self._pad = driver.plug_in()
        self._releases = []
        self._pointer = 0, 0
        self._keys = {name: weight for names, weight in _KEYS.items() for name in names.split()}
        self._moves = {
            self._key: 380, self._text: 90, self._edit: 25, self._point: 150, self._drag: 25, self._click: 35,
            self._scroll: 15, self._button: 35, self._stick: 130, self._trigger: 20, self._replug: 1, self._blur: 1,
            self._resize: 1.5, self._drop: 0.5,
        }  # fmt: skip

    def act(self):
        if self._releases and self._chance.random() < 0.3 + 0.15 * len(self._releases):
            self._releases.pop(self._chance.randrange(len(self._releases)))()
        else:
            self._pick(self._moves)()

    def let_go(self):
        while self._releases:
            self._releases.pop()()

    def _pick(self, weights):
        return self._chance.choices(list(weights), list(weights.values()))[0]

    def _key(self):
        name = self._pick(self._keys)
        self._releases.append(lambda: self._driver.release(name))
        self._driver.hold(name)

    def _text(self):
        self._send("on_text", self._chance.choice(_TEXTS))

    def _edit(self):
        self._send("on_text_motion", getattr(key, f"MOTION_{self._chance.choice(_MOTIONS)}"))

    def _aim(self):
        """Half the time at a widget, and otherwise anywhere, even just outside the window."""
        widgets, (width, height) = list(self._driver.screen.ui.widgets()), self._driver.window.get_size()
        anywhere = self._chance.randint(-5, width + 5), self._chance.randint(-5, height + 5)
        self._pointer = tuple(self._chance.choice(widgets).rect.center) if self._chance.random() < 0.5 else anywhere
        return self._pointer

    def _point(self):
        self._send("on_mouse_motion", *self._aim(), 1, 1)

    def _drag(self):
        self._send("on_mouse_drag", *self._aim(), 1, 1, 1, 0)

    def _click(self):
        button = self._chance.choice((1, 1, 1, 2, 4, 8))
        self._releases.append(lambda: self._send("on_mouse_release", *self._pointer, button, 0))
        self._send("on_mouse_press", *self._aim(), button, 0)

    def _scroll(self):
        self._send("on_mouse_scroll", *self._pointer, 0, self._chance.choice((-1, 0, 0.5, 3)))

    def _button(self):
        button = self._chance.choice(_BUTTONS.split())
        self._releases.append(lambda: self._pad.release(button))
        self._pad.hold(button)

    def _stick(self):
        name = self._chance.choice(("leftstick", "rightstick"))
        self._releases.append(lambda: self._pad.stick(name, 0, 0))
        self._pad.stick(name, self._chance.uniform(-1, 1), self._chance.uniform(-1, 1))

    def _trigger(self):
        name = self._chance.choice(("lefttrigger", "righttrigger"))
        self._releases.append(lambda: self._pad.trigger(name, 0))
        self._pad.trigger(name, self._chance.random())

    def _replug(self):
        self._driver.app.pads.on_disconnect(self._pad)
        self._pad = self._driver.plug_in()

    def _blur(self):
        self._releases.append(lambda: self._send("on_activate"))
        self._send("on_deactivate")

    def _resize(self):
        size = self._chance.choice(_SIZES)
        self._driver.window.set_size(*size)
        self._send("on_resize", *size)

    def _drop(self):
        self._send("on_file_drop", *self._pointer, [str(self._chance.choice(self._files))])
