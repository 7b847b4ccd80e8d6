"""Takes the window's input events to the screen on top."""

from contextlib import AbstractContextManager
from typing import Protocol

import arcade
from pyglet.math import Vec2

from game.stage.system.keyboard import read_letters
from game.stage.system.private_names import keys_down
from game.storage.bindings import FULL_SCREEN_KEY
from game.storage.settings import Settings
from game.views.input.controls import COMMANDS, DIRECTIONS, Controls, key_name, mouse_name
from game.views.input.layout import US_LETTERS, layout
from game.views.stacked import Stacked

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.4, 0.09
_LAYOUT_SECONDS = 1.0  # No system tells pyglet when the player switches layouts.
_PAD_EVENTS = ("on_pad_press", "on_pad_release", "on_pad_aim", "on_pad_lost")


class Receiver(Protocol):
    window: arcade.Window
    controls: Controls
    settings: Settings

    @property
    def screen(self) -> Stacked: ...

    def guard(self) -> AbstractContextManager[None]: ...

    def notify(self, text: str, icon: str) -> None: ...

    def change_settings(self, **changes: object) -> None: ...


class Router:
    def __init__(self, app: Receiver) -> None:
        self._app, self._controls = app, app.controls
        self._repeating: str | None = None
        self._repeat_in = 0.0
        self._focus_lost = False
        self._is_in_front = True
        self._layout_age = 0.0
        self._read_layout()
        for event in _PAD_EVENTS:
            if event not in app.window.event_types:
                app.window.register_event_type(event)

    def update(self, seconds: float) -> None:
        # Not at once: a window that is given the focus may be told first that it has lost it.
        if self._focus_lost:
            self._focus_lost = False
            self.forget_keys()
            self._app.screen.on_interrupt()
        self._layout_age += seconds
        if self._layout_age >= _LAYOUT_SECONDS and self._read_layout():
            self._app.screen.refresh()
        self._repeat_in -= min(seconds, _REPEAT_INTERVAL)
        if self._repeating in self._controls.held and self._repeat_in <= 0:
            self._repeat_in = _REPEAT_INTERVAL
            self._app.screen.on_repeat(self._repeating)

    def _read_layout(self) -> bool:
        """Returns whether it has changed."""
        self._layout_age = 0.0
        old, layout.letters = layout.letters, read_letters(self._app.window) or US_LETTERS
        self._controls.bind(self._app.settings)
        return layout.letters != old

    def forget_keys(self) -> None:
        """For when their release will not be reported."""
        self._controls.let_go(for_good=True)
        keys_down(self._app.window).clear()

    def _press(self, name: str) -> None:
        self._controls.press(name)
        self._repeating = name if COMMANDS.get(name) in DIRECTIONS else None
        self._repeat_in = _REPEAT_DELAY
        with self._app.guard():
            if name == FULL_SCREEN_KEY:
                self._app.change_settings(full_screen=not self._app.settings.full_screen)
            else:
                self._app.screen.on_press(name)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        self._is_in_front = True
        if symbol is not None:  # macOS has no symbol for some keys.
            self._press(key_name(symbol))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol is not None:
            self._controls.release(key_name(symbol))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._controls.pointer = x, y
        self._press(mouse_name(button))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._controls.release(mouse_name(button))

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self._controls.pointer = x, y
        self._controls.using_pad = False

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_deactivate(self) -> None:
        self._focus_lost, self._is_in_front = True, False

    def on_activate(self) -> None:
        self._focus_lost, self._is_in_front = False, True

    def on_pad_press(self, name: str) -> None:
        if self._is_in_front:  # Unlike keys, a pad is heard whatever has the focus.
            self._press(name)

    def on_pad_release(self, name: str) -> None:
        self._controls.release(name)

    def on_pad_aim(self, vector: Vec2) -> None:
        self._controls.aim_stick = vector = vector if self._is_in_front else Vec2()
        self._controls.using_pad |= vector.length() > 0

    def on_pad_lost(self) -> None:
        self._controls.using_pad = False
        self._app.notify("The controller was unplugged.", "icon_pad")
        with self._app.guard():
            self._app.screen.on_interrupt()
