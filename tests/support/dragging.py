"""Plays a file manager's part in an X11 drag and drop, on the tests' own display."""

from contextlib import contextmanager
from ctypes import POINTER, byref, c_ubyte, c_ulong, cast, create_string_buffer

_VERSION = 5
_ATOM = 4


class FileManager:
    def __init__(self, xlib, display, target):
        self._xlib, self._display, self._target = xlib, display, target
        self._window = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)
        self._data = b""
        self.was_taken = None

    def drop(self, data, types):
        self._data, self.was_taken = data.encode(), None
        offered = [self._atom(name) for name in types]
        self._xlib.XSetSelectionOwner(self._display, self._atom("XdndSelection"), self._window, 0)
        listed = (c_ulong * len(offered))(*offered)
        self._set(self._window, self._atom("XdndTypeList"), _ATOM, 32, listed, len(offered))
        self._send("XdndEnter", _VERSION << 24 | (len(offered) > 3), *offered[:3])
        self._send("XdndPosition", 0, 50 << 16 | 50, 0, self._atom("XdndActionCopy"))
        self._send("XdndDrop")

    def answer(self):
        """Hands the data over when it is asked for. Returns whether the window has said that the drop is over."""
        xlib, event = self._xlib, self._xlib.XEvent()
        while xlib.XPending(self._display):
            xlib.XNextEvent(self._display, byref(event))
            if event.type == xlib.SelectionRequest:
                asked, reply = event.xselectionrequest, xlib.XEvent()
                data = create_string_buffer(self._data)
                self._set(asked.requestor, asked.property, asked.target, 8, data, len(self._data))
                reply.type = xlib.SelectionNotify
                for field in ("requestor", "selection", "target", "property", "time"):
                    setattr(reply.xselection, field, getattr(asked, field))
                xlib.XSendEvent(self._display, asked.requestor, False, 0, byref(reply))
            elif event.type == xlib.ClientMessage and event.xclient.message_type == self._atom("XdndFinished"):
                self.was_taken = bool(event.xclient.data.l[1])
        return self.was_taken is not None

    def _atom(self, name):
        return self._xlib.XInternAtom(self._display, name.encode(), False)

    def _set(self, window, name, kind, bits, data, count):
        self._xlib.XChangeProperty(self._display, window, name, kind, bits, 0, cast(data, POINTER(c_ubyte)), count)

    def _send(self, name, *values):
        event = self._xlib.XEvent()
        message = event.xclient
        message.type, message.message_type, message.format = self._xlib.ClientMessage, self._atom(name), 32
        message.window = self._target
        message.data.l[: len(values) + 1] = self._window, *values
        self._xlib.XSendEvent(self._display, self._target, False, 0, byref(event))
        self._xlib.XFlush(self._display)


@contextmanager
def file_manager(window):
    from pyglet.libs.x11 import xlib

    display = xlib.XOpenDisplay(None)
    try:
        yield FileManager(xlib, display, window._window)
    finally:
        xlib.XCloseDisplay(display)
