"""An egg from a level rocks, and hatches. The creature is saved before the first frame."""

from __future__ import annotations

import math

from game.rules.progress import Egg
from game.stage.system import audio
from game.storage.den import Den
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.den import pictures
from game.views.dialogs import Dialog
from game.views.widgets import Button, Label, Painting

ROCKING_SECONDS = 1.4
_ZOOM = 2


class HatchDialog(Dialog):
    caption = "An egg hatches"

    def __init__(self, app: App, den: Den, egg: Egg) -> None:
        super().__init__(app)
        self._hatchling = den.hatch(egg)
        self._picture = pictures.portrait(den, self._hatchling.creature)
        self._age = 0.0
        self._is_out = False

    def build(self, area: Box) -> None:
        creature, side = self._hatchling.creature, pictures.PORTRAIT * _ZOOM
        title = f"{creature.species.name} hatched!" if self._is_out else "An egg is hatching"
        inside = self.panel(area, title, 220, side + 2 * theme.LINE + theme.ROW + 2 * theme.GAP, "panel_gold")
        top, inside = inside.cut_top(side, theme.GAP)
        text, button = inside.cut_top(2 * theme.LINE, theme.GAP)
        self._painting = self.add(Painting(top, self._paint))
        if not self._is_out:
            news = "Something is tapping on the shell."
        elif self._hatchling.is_kept:
            news = f"It joins your collection at level {creature.level}."
        else:
            news = f"It is level {creature.level}. Yours is at least as strong, so you keep yours."
        self.add(Label(text, news, align="center", wrap=True))
        self.add(Button(button.centered(100, theme.ROW), "OK" if self._is_out else "Skip", self.on_back))

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._painting.trigger_render()
        if self._age >= ROCKING_SECONDS and not self._is_out:
            self._come_out()

    def on_back(self) -> None:
        if self._is_out:
            super().on_back()
        else:
            self._come_out()

    def _come_out(self) -> None:
        self._is_out = True
        audio.play("capture")
        self.refresh()

    def _paint(self, canvas: Canvas) -> None:
        if self._is_out:
            canvas.picture(self._picture, zoom=_ZOOM)
            for index, (x, y) in enumerate(((-66, -26), (64, -12), (-58, 28), (70, 30))):
                canvas.icon("sparkle", canvas.box.moved(x, y), int(self._age * 8) + index, zoom=_ZOOM)
        else:
            sway = round(math.sin(self._age * 22) * self._age * 2)
            canvas.icon("egg", canvas.box.moved(_ZOOM * sway, 0), zoom=2 * _ZOOM)
