"""Drives screens in a real window, in this process, with the events that the system would send.

Tests under tests/views get it as the `driver` fixture, which marks them `display`.
"""

import functools
import itertools
import time

import pytest
from PIL import Image
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from game.stage.system.window import DEFAULT_SIZE, open_window
from game.storage.profiles import open_profile

SIZES = ((800, 600), (1280, 720), (3840, 2160))
TICK = 1 / 60
_PATIENCE = 90  # seconds; reached only when a test fails


class FakePad(EventDispatcher):
    """Sends what a pyglet Controller sends."""

    def __init__(self):
        self.rumbles = []

    def open(self):
        pass

    def rumble_play_strong(self, strength, duration):
        self.rumbles.append((strength, duration))

    def hold(self, button):
        self.dispatch_event("on_button_press", self, button)

    def release(self, button):
        self.dispatch_event("on_button_release", self, button)

    def tap(self, *buttons):
        """Buttons by pyglet's names, or up, down, left and right on the D-pad."""
        for button in buttons:
            if vector := {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}.get(button):
                self.dispatch_event("on_dpad_motion", self, Vec2(*vector))
                self.dispatch_event("on_dpad_motion", self, Vec2())
            else:
                self.hold(button)
                self.release(button)

    def stick(self, name, x, y):
        self.dispatch_event("on_stick_motion", self, name, Vec2(x, y))

    def trigger(self, name, value):
        self.dispatch_event("on_trigger_motion", self, name, value)


for _event in ("button_press", "button_release", "dpad_motion", "stick_motion", "trigger_motion"):
    FakePad.register_event_type(f"on_{_event}")


@functools.cache
def shared_window():
    """One for all tests: opening a window and compiling its shaders takes longer than most of them."""
    return open_window(vsync=False)


class Driver:
    def __init__(self):
        import arcade

        self.window = shared_window()
        arcade.set_window(self.window)
        self.window.switch_to()
        arcade.ArcadeContext.activate(self.window.ctx)
        self.resize(*DEFAULT_SIZE)
        self.app = None
        self.restart()

    def restart(self, profile=None):
        """A new app with no screen, as if the game had been closed and started again."""
        from game.views.launch import new_app

        if self.app:
            self.app.close()
        self.app = new_app(self.window, open_profile(profile))

    @property
    def screen(self):
        return self.app.screen

    @property
    def focus(self):
        return self.screen.ui.focus

    def resize(self, width, height):
        if self.window.get_size() != (width, height):
            self.window.set_size(width, height)
            self.window.dispatch_event("on_resize", width, height)
            # The driver gives the window a buffer of the new size only after X has resized it.
            for _ in range(2):
                time.sleep(0.02)
                self.window.flip()

    def tick(self, count=1, seconds=TICK):
        """Runs frames without drawing them."""
        for _ in range(count):
            self.window.dispatch_event("on_update", seconds)

    def until(self, condition, ticks=600):
        for _ in range(ticks):
            if condition():
                return
            self.tick()
        raise AssertionError(f"not within {ticks} ticks; {type(self.screen).__name__} shows {self.texts()}")

    def wait_for(self, condition):
        """Runs frames while a thread or a process does something, which no count of ticks can foresee."""
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"waited in vain; {type(self.screen).__name__} shows {self.texts()}"
            self.tick()
            time.sleep(0.004)

    def draw(self):
        self.window.dispatch_event("on_draw")
        self.window.ctx.gc()

    def screenshot(self, path=None):
        import arcade

        self.app._fade = 0
        self.draw()
        # A dense display gives more pixels than the window's size.
        image = arcade.get_image().convert("RGB").resize(self.window.get_size(), Image.Resampling.NEAREST)
        if path:
            image.save(path)
        return image

    def hold(self, name):
        self._send_key("on_key_press", name)

    def release(self, name):
        self._send_key("on_key_release", name)

    def press(self, *names):
        """Taps keys, by pyglet's names."""
        for name in names:
            self.hold(name)
            self.release(name)

    def _send_key(self, event, name):
        from pyglet.window import key

        self.window.dispatch_event(event, getattr(key, f"_{name}" if name.isdigit() else name), 0)

    def type(self, text):
        for character in text:
            self.window.dispatch_event("on_text", character)

    def click_at(self, x, y, button=1):
        self.window.dispatch_event("on_mouse_motion", x, y, 1, 1)
        self.window.dispatch_event("on_mouse_press", x, y, button, 0)
        self.window.dispatch_event("on_mouse_release", x, y, button, 0)

    def click(self, target):
        """A widget, or the control that shows this text."""
        widget = self.find(target) if isinstance(target, str) else target
        self.screen.ui.execute_layout()
        self.click_at(*widget.rect.center)

    def plug_in(self):
        pad = FakePad()
        self.app.pads.on_connect(pad)
        return pad

    def widgets(self):
        """Those of the top screen, painted."""
        self.screen.fit_window()
        widgets = list(self.screen.ui.widgets())
        for widget in widgets:
            widget.texture(self.app)
        return widgets

    def texts(self):
        return [text for widget in self.widgets() for text in widget.texts]

    def shows(self, part):
        return any(part in text for text in self.texts())

    def notices(self):
        return [notice.text for notice in self.app.notices.waiting]

    def find(self, text):
        controls = [widget for widget in self.widgets() if hasattr(widget, "activate")]
        found = [c for c in controls if text in c.texts] or [c for c in controls if any(text in t for t in c.texts)]
        assert found, f"no control shows {text!r} among {self.texts()}"
        return found[0]

    def layout_faults(self, *, whole_text=True):
        """Widgets that leave the window or overlap and, with `whole_text`, text that had to be cut."""
        widgets, faults = self.widgets(), []

        def named(widget):
            return f"{type(widget).__name__}{widget.texts} at {tuple(widget.box)}"

        for widget in widgets:
            if not self.app.area.holds(widget.box) or min(widget.box.width, widget.box.height) < 1:
                faults.append(f"{named(widget)} is cut off")
            if whole_text:
                faults += [f"{text!r} does not fit {named(widget)}" for text in widget.cut_texts]
        for under, over in itertools.combinations([widget for widget in widgets if not widget.floats], 2):
            if under.box.overlaps(over.box) and not (under.is_backing and under.box.holds(over.box)):
                faults.append(f"{named(over)} overlaps {named(under)}")
        return faults

    def each_layout(self):
        """The smallest window and the usual one with both text sizes, and 4K."""
        settings = self.app.settings
        for size, text_size in (*((size, "normal") for size in SIZES), (SIZES[0], "large"), (DEFAULT_SIZE, "large")):
            self.window.set_size(*size)
            self.app.change_settings(text_size=text_size)
            yield size, text_size
        self.app.change_settings(text_size=settings.text_size)
        self.screen.fit_window()

    def check_layout(self, *, whole_text=True):
        for size, text_size in self.each_layout():
            faults = self.layout_faults(whole_text=whole_text)
            assert not faults, f"{type(self.screen).__name__} at {size}, {text_size} text: {faults}"


@pytest.fixture
def driver():
    running = Driver()
    yield running
    running.app.close()
