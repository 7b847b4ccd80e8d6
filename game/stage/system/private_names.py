"""Every private name of Arcade and pyglet that the game leans on. Each has a test that fails when it goes.

Import this only after `window.load_arcade`.
"""

import sys
from collections.abc import Callable
from ctypes import byref
from functools import cache
from types import FunctionType
from typing import Any

import arcade
import pyglet
from arcade.types import Color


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


class DropWindow(arcade.Window, _TakesDrops):
    """Dispatches `on_file_drop(x, y, paths)`.

    On X11, pyglet 2.1 raises TypeError for a drag that offers fewer than four types, or no file, and never tells the
    file manager that the drop is over. The methods below mend that.
    """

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
