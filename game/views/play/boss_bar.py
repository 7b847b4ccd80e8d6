"""The name and health of each boss in play. They take the title's place, so they cover nothing of the fight."""

from collections.abc import Callable

from game.stage.stage import Stage
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.widgets import Widget
from game.views.widgets.displays import paint_bar

_MOST_BARS = 3
_WIDEST = 340
_HEIGHT = 10
_NARROWEST_NOTCH = 6


class BossBar(Widget):
    def __init__(self, box: Box, paint_otherwise: Callable[[Canvas], object]) -> None:
        super().__init__(box)
        self._paint_otherwise = paint_otherwise
        self.shown: list[tuple[str, int, int, bool]] = []

    def follow(self, stage: Stage) -> None:
        shown = [boss[:4] for boss in stage.bosses.in_play.values()][:_MOST_BARS]
        if shown != self.shown:
            self.shown = shown
            self.trigger_render()

    def paint(self, canvas: Canvas) -> None:
        if not self.shown:
            self._paint_otherwise(canvas)
            return
        width = min(_WIDEST, canvas.box.width // len(self.shown))
        row = canvas.box.centered(width * len(self.shown), canvas.box.height)
        for boss in self.shown:
            box, row = row.cut_left(width)
            _paint_boss(canvas, box.inset(2, 0), *boss)


def _paint_boss(canvas: Canvas, box: Box, name: str, health: int, most: int, is_shielded: bool) -> None:
    name = lettering.one_line(name)
    icon, box = box.cut_left(theme.ICON, 2)
    label, box = box.cut_left(min(lettering.width_of(name) + 1, box.width * 3 // 5), theme.GAP)
    bar = box.centered(box.width, _HEIGHT)
    canvas.icon("icon_lock" if is_shielded else "icon_skull", icon)
    canvas.text(name, label, theme.AMBER)
    paint_bar(canvas, bar, health / most, "bar_blue" if is_shielded else "bar_red")
    if bar.width >= most * _NARROWEST_NOTCH:
        for notch in range(1, health):
            canvas.fill(theme.INK, Box(bar.x + round(bar.width * notch / most), bar.y + 2, 1, _HEIGHT - 4))
