"""Every private name of Arcade and pyglet that the game leans on. Each has a test that fails when it goes.

Import this only after `window.load_arcade`.
"""

import sys
from collections.abc import Callable
from ctypes import byref, c_int, create_string_buffer
from functools import cache, wraps
from types import FunctionType
from typing import Any

import arcade
import pyglet
from arcade.types import Color

from game.stage.system.keyboard import MAC_CODES, SCAN_CODES, SYMBOLS, X11_CODES

_X11_TAB = 23
_X11_CORE_KEYBOARD, _X11_GROUP_SHIFT = 0x100, 13
_X11_ACCENTS = {0xFE50: "`", 0xFE51: "´", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}  # Dead keys type nothing alone.
_WINDOWS_PLACES = 0x1000  # Past every virtual key.
_WINDOWS_TEXT_KEY = 0xE7  # A program sends text with it, and no place.


def handle_events_at_once(window: arcade.Window) -> None:
    """pyglet's own loop turns the queue off. A caller that steps the frames itself has no public way to."""
    window._enable_event_queue = False


def keys_down(window: arcade.Window) -> set[int]:
    """pyglet's own record on X11. It takes the press of a key that is still in here for a repeat."""
    return getattr(window, "pressed_keys", set())


class TracksStaleness:
    """For a `UIWidget`. Arcade sets this flag when a property changes, and reads it only in its own drawing."""

    _requires_render: bool

    @property
    def is_stale(self) -> bool:
        return self._requires_render

    @is_stale.setter
    def is_stale(self, value: bool) -> None:
        self._requires_render = value


def remember_listener_signatures() -> None:
    """Arcade inspects the same few functions some twenty times a widget, which is most of the time to open a screen."""
    from arcade.gui.property import _ListenerType  # Not above: drawing a picture needs no `arcade.gui`.

    detect = _ListenerType.detect_callback_type
    remembered = cache(detect)

    def detect_once(callback: Callable[..., Any]) -> _ListenerType:
        # A closure or a bound method is not kept, since it would keep its widget alive.
        is_plain = isinstance(callback, FunctionType) and "<" not in callback.__qualname__
        return remembered(callback) if is_plain else detect(callback)

    _ListenerType.detect_callback_type = staticmethod(detect_once)  # type: ignore[method-assign]


class QuickSprite(arcade.BasicSprite):
    __slots__ = ()

    def become(
        self, texture: arcade.Texture, x: float, y: float, width: float, height: float, angle: float, color: Color
    ) -> None:
        """Sets everything in one write. The public setters each redo a hit box, which nothing here uses."""
        self._texture, self._position, self._width, self._height = texture, (x, y), width, height
        self._angle, self._color = angle, color
        for sprites in self.sprite_lists:
            sprites._update_all(self)


class _TakesDrops(pyglet.window.Window):  # type: ignore[misc]
    """Arcade does not pass this option on, so this class stands between its window and pyglet's."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, file_drops=True)


class _X11Keys:
    """pyglet names a key by what it types, and keeps its place to itself."""

    def _event_text_symbol(self: Any, event: Any) -> tuple[str | None, int | None]:
        text, symbol = super()._event_text_symbol(event)  # type: ignore[misc]
        if symbol == pyglet.window.key.user_key(_X11_TAB):  # Shift+Tab, which pyglet does not know.
            return text, pyglet.window.key.TAB
        return text, SYMBOLS.get(X11_CODES.get(event.xkey.keycode, ""), symbol)

    def typist(self: Any) -> Callable[[int], str]:
        """Tells what a key code types in the layout that is switched on. Only pyglet's input context knows."""
        from pyglet.libs.x11 import xlib

        state, text, event = create_string_buffer(64), create_string_buffer(32), xlib.XKeyEvent()
        _libx11().XkbGetState(self._x_display, _X11_CORE_KEYBOARD, state)
        event.type, event.display, event.state = xlib.KeyPress, self._x_display, state.raw[0] << _X11_GROUP_SHIFT

        def typed(code: int) -> str:
            event.keycode, symbol = code, xlib.KeySym()
            count = xlib.Xutf8LookupString(self._x_ic, event, text, len(text), byref(symbol), byref(c_int()))
            return _X11_ACCENTS.get(symbol.value) or text.raw[:count].decode(errors="ignore")

        return typed if self._x_ic else lambda code: ""


@cache
def _libx11() -> Any:
    return pyglet.lib.load_library("X11")


def windows_key(virtual_key: int, details: int) -> int:
    """What to hand pyglet for a key message: for a typing key, a number that `windows_places` has."""
    scan_code = details >> 16 & 0x1FF  # With the bit that marks the keypad's slash and the media keys.
    return _WINDOWS_PLACES + scan_code if scan_code in SCAN_CODES and virtual_key != _WINDOWS_TEXT_KEY else virtual_key


def windows_places() -> dict[int, int]:
    return {_WINDOWS_PLACES + code: SYMBOLS[place] for code, place in SCAN_CODES.items()}


def mac_places() -> dict[int, int]:
    return {code: SYMBOLS[place] for code, place in MAC_CODES.items()}


if sys.platform == "win32":
    from pyglet.libs.win32 import winkey
    from pyglet.window.win32 import Win32Window

    winkey.keymap.update(windows_places())

    class _KeysByPlace:
        @wraps(Win32Window._event_key)  # Which also copies the list of the messages that it handles.
        def _event_key(self, message: int, virtual_key: int, details: int) -> Any:
            return super()._event_key(message, windows_key(virtual_key, details), details)  # type: ignore[misc]

elif sys.platform == "darwin":
    from pyglet.libs.darwin import quartzkey

    # pyglet looks here first, and only then at the letter, which has no symbol unless it is ASCII.
    quartzkey.keymap.update(mac_places())

    class _KeysByPlace:
        pass

else:
    _KeysByPlace = _X11Keys


class GameWindow(_KeysByPlace, arcade.Window, _TakesDrops):
    """Is measured in real pixels, reports a typing key by its place, and dispatches `on_file_drop(x, y, paths)`.

    On X11, pyglet 2.1 raises TypeError for a drag that offers fewer than four types, or no file, and never tells the
    file manager that the drop is over. The methods below mend that.
    """

    def get_pixel_ratio(self) -> float:
        """Arcade multiplies its viewports by this, which on macOS is 2 even when sizes are in real pixels already."""
        return 1.0

    if sys.platform == "linux":
        from pyglet.libs.x11 import xlib
        from pyglet.window.xlib import XlibEventHandler

        def _event_drag_enter(self: Any, event: Any) -> None:
            source, flags, *offered = event.xclient.data.l
            if flags & 1:  # The types are too many for the message, and are listed elsewhere.
                super()._event_drag_enter(event)
                return
            files = self._xdnd_atoms["text/uri-list"]
            self._xdnd_source, self._xdnd_version = source, flags >> 24
            self._xdnd_format = files if files in offered else None

        def _event_drag_drop(self: Any, event: Any) -> None:
            if self._xdnd_format:
                super()._event_drag_drop(event)
            else:
                self._finish_drop(is_taken=False)

        @XlibEventHandler(xlib.SelectionNotify)
        def _event_selection_notification(self: Any, event: Any) -> None:
            super()._event_selection_notification(event)
            if event.xselection.selection == self._xdnd_atoms["XdndSelection"]:
                self._finish_drop(is_taken=True)

        def _finish_drop(self: Any, *, is_taken: bool) -> None:
            xlib, atoms = self.xlib, self._xdnd_atoms
            event = xlib.XEvent()
            message = event.xclient
            message.type, message.message_type, message.format = xlib.ClientMessage, atoms["XdndFinished"], 32
            message.window = self._xdnd_source
            message.data.l[:3] = self._window, is_taken, atoms["XdndActionCopy"] if is_taken else 0
            xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, byref(event))
            xlib.XFlush(self._x_display)
