"""Two costs that Arcade 3.3 adds to each new widget. Screens are rebuilt at every change, so both add up."""

from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any

from arcade.gui.property import _ListenerType
from pyglet.event import EventDispatcher


class RegistersOnce(EventDispatcher):
    """Arcade registers its events again for each instance, and pyglet's list of them would grow for ever."""

    @classmethod
    def register_event_type(cls, name: str) -> str:
        if name not in getattr(cls, "event_types", ()):
            super().register_event_type(name)
        return name


def remember_listener_signatures() -> None:
    """Arcade inspects the same few functions some twenty times a widget, which is most of the time to open a screen."""
    detect = _ListenerType.detect_callback_type
    remembered = cache(detect)

    def detect_once(callback: Callable[..., Any]) -> _ListenerType:
        # A closure or a bound method is not kept, since it would keep its widget alive.
        is_plain = isinstance(callback, FunctionType) and "<" not in callback.__qualname__
        return remembered(callback) if is_plain else detect(callback)

    _ListenerType.detect_callback_type = staticmethod(detect_once)  # type: ignore[method-assign]
