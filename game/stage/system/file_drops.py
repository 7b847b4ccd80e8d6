"""An Arcade window that files can be dropped on. Import it only after `window.load_arcade`."""

import sys
from ctypes import byref
from typing import Any

import arcade
import pyglet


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
