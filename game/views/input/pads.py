"""Controllers, plugged in or out at any time, reported to the window as named inputs."""

from contextlib import suppress

import pyglet
from pyglet.event import EventDispatcher
from pyglet.input import Controller
from pyglet.math import Vec2

# An axis lets go later than it takes hold, so that a stick at the edge does not stutter.
_PRESS, _RELEASE = 0.45, 0.35


class Pads:
    """Dispatches `on_pad_press(name)`, `on_pad_release(name)`, `on_pad_aim(vector)` and `on_pad_lost()`."""

    def __init__(self, window: EventDispatcher) -> None:
        self._window = window
        self._down: dict[Controller, set[str]] = {}
        self._last_used: Controller | None = None
        # A system that has no input devices to list (no /dev/input) simply has no pads.
        with suppress(OSError):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for pad in self._manager.get_controllers():
                self.on_connect(pad)

    def rumble(self, strength: float, seconds: float) -> None:
        if self._last_used is not None:
            with suppress(OSError):
                self._last_used.rumble_play_strong(strength, seconds)

    def on_connect(self, pad: Controller) -> None:
        if pad in self._down:
            return
        with suppress(OSError, pyglet.input.DeviceException):
            pad.open()
            self._down[pad] = set()
            pad.push_handlers(self)

    def on_disconnect(self, pad: Controller) -> None:
        if pad not in self._down:
            return
        pad.remove_handlers(self)
        for name in self._down.pop(pad):
            self._window.dispatch_event("on_pad_release", name)
        if pad is self._last_used or not self._down:
            self._last_used = None
            self._window.dispatch_event("on_pad_aim", Vec2())
            self._window.dispatch_event("on_pad_lost")

    def on_button_press(self, pad: Controller, button: str) -> None:
        self._set(pad, f"PAD_{button.upper()}", 1)

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._set(pad, f"PAD_{button.upper()}", 0)

    def on_trigger_motion(self, pad: Controller, trigger: str, value: float) -> None:
        self._set(pad, f"PAD_{trigger.upper()}", value)

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        self._set_directions(pad, "PAD", vector)

    def on_stick_motion(self, pad: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._set_directions(pad, "PAD_STICK", vector)
        else:
            self._window.dispatch_event("on_pad_aim", vector if vector.length() > _RELEASE else Vec2())

    def _set_directions(self, pad: Controller, prefix: str, vector: Vec2) -> None:
        for direction, value in (("UP", vector.y), ("DOWN", -vector.y), ("LEFT", -vector.x), ("RIGHT", vector.x)):
            self._set(pad, f"{prefix}_{direction}", value)

    def _set(self, pad: Controller, name: str, value: float) -> None:
        down = self._down[pad]
        if name not in down and value >= _PRESS:
            down.add(name)
            self._last_used = pad
            self._window.dispatch_event("on_pad_press", name)
        elif name in down and value < _RELEASE:
            down.remove(name)
            self._window.dispatch_event("on_pad_release", name)
