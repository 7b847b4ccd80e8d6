"""The parts of the battle screen that change with every frame."""

from __future__ import annotations

from collections.abc import Callable

from arcade.gl import Texture2D
from arcade.gui import Property
from PIL import Image

from game.rules.battle import Side
from game.session.battle_script import BattlePlayback
from game.views import theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.den.cards import paint_badges, paint_title
from game.views.den.pictures import faded
from game.views.widgets import Widget
from game.views.widgets.displays import paint_bar
from game.views.widgets.host import Host

PLATE_WIDTH, PLATE_HEIGHT = 144, 46


class Film(Widget):
    """A small moving picture. One texture is rewritten, and the GPU enlarges it."""

    is_backing = True

    def __init__(self, box: Box, frame: Callable[[], Image.Image]) -> None:
        super().__init__(box)
        self._frame = frame
        self._inked = box._replace(x=0, y=0)

    def texture(self, app: Host) -> Texture2D:
        if self._texture is None:
            self._texture = app.blitter.upload(self._frame())
        else:
            self._texture.write(self._frame().tobytes())
        return self._texture


class HealthPlate(Widget):
    """One side's name, level, types and health."""

    health = Property(0)
    level = Property(0)
    repaints_on = ("health", "level")

    def __init__(self, box: Box, playback: BattlePlayback, side: Side) -> None:
        super().__init__(box)
        self._playback, self._side = playback, side
        self.follow()

    def follow(self) -> None:
        self.health, self.level = self._playback.health(self._side), self._playback.after[self._side].level

    def paint(self, canvas: Canvas) -> None:
        creature = self._playback.creatures[self._side]
        full = creature.stats.health
        canvas.patch("panel_dark")
        title, box = canvas.box.inset(7, 6).cut_top(theme.LINE, 1)
        bar, facts = box.cut_top(7, 2)
        paint_title(canvas, title, creature, self.level)
        share = self.health / full
        paint_bar(canvas, bar, share, "bar_green" if share > 0.5 else "bar_gold" if share > 0.2 else "bar_red")
        canvas.text(f"{self.health} / {full}", paint_badges(canvas, facts, creature.species.types), theme.MUTED)


class Caption(Widget):
    """The line being told, which fades in and out."""

    text = Property("")
    opacity = Property(0.0)
    repaints_on = ("text", "opacity")

    def __init__(self, box: Box, playback: BattlePlayback, text_size: int) -> None:
        super().__init__(box)
        self._playback, self._text_size = playback, text_size
        self.follow()

    def follow(self) -> None:
        self.text, self.opacity = self._playback.beat.text, self._playback.opacity

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.text, align="center", size=self._text_size, wrap=True)
        canvas.image = faded(canvas.image, self.opacity)
