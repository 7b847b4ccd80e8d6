"""The replay viewer's seek bar. It is for the mouse: keys and pads seek by shortcuts."""

from collections.abc import Callable
from typing import Self

from arcade.gui import Property, UIEvent, UIMouseDragEvent, UIMousePressEvent, UIOnClickEvent

from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.widgets import Control
from game.views.widgets.displays import paint_bar

_KNOB_ROOM = 6


class SeekBar(Control):
    """The time played, a track to click or drag along, and the run's length."""

    is_for_mouse = True
    shown = Property[tuple[str, int]](("", 0))
    repaints_on = ("shown",)

    def __init__(self, box: Box, length: int, on_seek: Callable[[int], object]) -> None:
        super().__init__(box)
        self._length, self._on_seek = length, on_seek
        self._total = lettering.clock(length)
        width = lettering.width_of("".join("0" if mark.isdigit() else mark for mark in self._total)) + 2
        self._now_box, rest = Box(0, 0, box.width, box.height).cut_left(width, _KNOB_ROOM)
        self._total_box, self.track = rest.cut_right(width, _KNOB_ROOM)

    def show(self, tick: int) -> None:
        self.shown = lettering.clock(tick), self.track.width * tick // max(1, self._length)

    def inherit(self, old: Self) -> None:
        self.pressed = old.pressed

    def paint(self, canvas: Canvas) -> None:
        now, along = self.shown
        canvas.text(now, self._now_box, align="right")
        canvas.text(self._total, self._total_box, theme.MUTED)
        track = self.track.centered(self.track.width, 6)
        paint_bar(canvas, track, along / max(1, track.width), "slider_fill", "slider_track")
        knob = self.track._replace(x=track.x + along, width=0)
        canvas.icon("slider_knob_focused" if self.hovered or self.pressed else "slider_knob", knob)

    def on_click(self, event: UIOnClickEvent) -> None:
        """The press has already moved it."""

    def on_event(self, event: UIEvent) -> bool | None:
        handled = super().on_event(event)
        if self.pressed and isinstance(event, UIMousePressEvent | UIMouseDragEvent):
            self._on_seek(round(self._length * (self.local_x(event.x) - self.track.x) / max(1, self.track.width)))
            return True
        return handled
