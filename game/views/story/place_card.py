"""The card under the world map, which tells of the chosen place."""

from game.levels import Pack
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.play.gauges import Reading
from game.views.story.facts import facts_of, paint_facts
from game.views.story.listing import Listed
from game.views.widgets import Widget

OPENING = "A hidden road opens"
_PICTURE = 58
_BUTTONS = 44  # Kept free at the top right.


class PlaceCard(Widget):
    is_backing = True

    def __init__(self, box: Box, pack: Pack) -> None:
        super().__init__(box)
        self._pack = pack
        self._level: Listed | None = None
        self._is_news = False

    def show(self, level: Listed) -> None:
        self._level, self._is_news = level, False
        self.trigger_render()

    def announce(self, bonus: Listed | None) -> None:
        """A secret's road and then, once it rises, its level."""
        self._level, self._is_news = bonus, True
        self.trigger_render()

    def paint(self, canvas: Canvas) -> None:
        level, box = self._level, canvas.box.inset(5)
        canvas.patch("card_gold" if self._is_news or (level and level.entry.bonus) else "card")
        if level is None or self._is_news:
            self._paint_news(canvas, box, level.title if level else OPENING)
            return
        picture, box = box.cut_left(_PICTURE, 6)
        canvas.fill(theme.INK, picture)
        if level.entry.locked:
            canvas.icon("icon_lock", picture)
        elif level.thumbnail:
            canvas.photo(level.thumbnail, picture, cover=True)
        heading, rest = box.cut_top(theme.ICON, 2)
        name = Reading("", f"{level.number}{':' if level.entry.bonus else '.'} {level.title}", theme.GOLD)
        headings = [name, Reading("icon_clock", lettering.clock(ticks))] if (ticks := level.best_ticks) else [name]
        headings += [Reading("", level.chapter.title, theme.MUTED)] if level.chapter else []
        paint_facts(canvas, headings, heading.cut_right(_BUTTONS)[1])
        paint_facts(canvas, facts_of(self._pack, level, tells_secret=level.entry.completed)[1:], rest)

    def _paint_news(self, canvas: Canvas, box: Box, text: str) -> None:
        for side in (box.cut_left(32)[0], box.cut_right(32)[0]):
            canvas.icon("icon_secret_found", side)
        middle = box.inset(32, 0)
        canvas.text(text, middle, theme.GOLD, "center", size=2 if 2 * lettering.width_of(text) <= middle.width else 1)
