"""Short messages that lie over any screen for a few seconds."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from functools import partial

from game.stage.system import audio
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.widgets import Painting
from game.views.widgets.base import Manager
from game.views.widgets.host import Host

_TEXT_WIDTH = 340
_MOST_LINES = 8
_SHOWN = 2
_PADDING = 7


@dataclass
class Notice:
    text: str
    icon: str
    seconds_left: float


class Notices:
    def __init__(self, app: Host) -> None:
        self.ui = Manager(app)
        self.waiting: deque[Notice] = deque(maxlen=12)
        self._built_for: tuple[object, ...] = ()

    def add(self, text: str, icon: str) -> None:
        if all(notice.text != text for notice in self.waiting):
            audio.play("notice")
            self.waiting.append(Notice(text, icon, min(14, 3 + len(text) / 18)))

    def keep(self, text: str, icon: str) -> None:
        """Shows it for as long as this is called in every frame."""
        self.add(text, icon)
        next(notice for notice in self.waiting if notice.text == text).seconds_left = 0.15

    def update(self, seconds: float) -> None:
        for notice in list(self.waiting)[:_SHOWN]:
            notice.seconds_left -= min(seconds, 0.1)
            if notice.seconds_left <= 0:
                self.waiting.remove(notice)

    def draw(self, area: Box) -> None:
        shown = list(self.waiting)[:_SHOWN]
        if self._built_for != (wanted := (area, self.ui.app.text_size, *(notice.text for notice in shown))):
            self._built_for = wanted
            self._build(shown, area)
        if shown:
            self.ui.draw()

    def _build(self, shown: list[Notice], area: Box) -> None:
        self.ui.clear()
        area = area.cut_bottom(theme.ROW + 2)[1]
        for notice in shown:
            width, height = lettering.extent(notice.text, _TEXT_WIDTH, _MOST_LINES * theme.LINE, self.ui.app.text_size)
            width += theme.ICON + theme.GAP + 2 * _PADDING
            strip, area = area.cut_bottom(height + 2 * _PADDING, 2)
            self.ui.add(Painting(strip.centered(width, strip.height), partial(self._paint, notice)))

    def _paint(self, notice: Notice, canvas: Canvas) -> None:
        canvas.patch("panel_dark")
        slot, box = canvas.box.inset(_PADDING).cut_left(theme.ICON, theme.GAP)
        canvas.icon(notice.icon, slot)
        size = lettering.size_within(notice.text, box.width, box.height, self.ui.app.text_size)
        canvas.text(notice.text, box, size=size, wrap=True)
