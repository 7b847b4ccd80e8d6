"""One level in the list."""

from collections.abc import Callable

from PIL import ImageOps

from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.medals import MARK_BADGES, MEDAL_BADGES, NO_MEDAL
from game.views.story.listing import Listed
from game.views.widgets import Control

_BADGE_STEP = 13


class LevelCard(Control):
    is_backing = True

    def __init__(self, box: Box, level: Listed, play: Callable[[], object]) -> None:
        super().__init__(box, play, enabled=not level.entry.locked)
        self.level, self.entry, self.title = level, level.entry, level.title

    def paint(self, canvas: Canvas) -> None:
        entry = self.entry
        resting = "card_gold" if entry.bonus else "card_locked" if entry.locked else "card"
        canvas.patch("card_focused" if self.focused else resting)
        if self.focused and entry.bonus:
            canvas.fill(theme.BRONZE, canvas.box.inset(3))
        status, rest = canvas.box.inset(5, 4).cut_bottom(theme.ICON - 1)
        title, picture = rest.cut_bottom(theme.LINE + 1, 1)
        self._paint_picture(canvas, picture.inset(-1, 0))
        if self.focused:
            slot, title = title.cut_left(9)
            canvas.icon("pointer", slot)
        canvas.text(self.title, title, theme.GOLD if entry.bonus else theme.FAINT if entry.locked else theme.TEXT)
        self._paint_status(canvas, status)

    def _paint_picture(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(theme.INK, box)
        if self.level.thumbnail:
            picture = self.level.thumbnail.convert("RGB")
            if self.entry.locked:
                picture = ImageOps.colorize(ImageOps.grayscale(picture), theme.INK[:3], theme.FAINT[:3])
            canvas.photo(picture, box, cover=True)
        if self.entry.locked or (self.level.preview and self.level.preview.problem):
            canvas.icon("icon_lock" if self.entry.locked else "icon_warning", box)
        tag = Box(box.x, box.y, lettering.width_of(self.level.number) + 6, theme.LINE)
        canvas.fill(theme.AMBER if self.entry.bonus else theme.INK, tag)
        canvas.text(self.level.number, tag, theme.INK if self.entry.bonus else theme.MUTED, "center")
        if self.entry.secret_found or (self.level.hides_secret and not self.entry.locked):
            corner = box.cut_right(theme.ICON + 2)[0].cut_top(theme.ICON + 2)[0]
            canvas.fill(theme.INK, corner)
            canvas.icon("icon_secret_found" if self.entry.secret_found else "icon_secret_hidden", corner)

    def _paint_status(self, canvas: Canvas, box: Box) -> None:
        if not self.entry.completed:
            canvas.text("Locked" if self.entry.locked else "New", box, theme.FAINT if self.entry.locked else theme.GOOD)
            return
        medals, won = self.level.medals, self.level.record.medals
        icons = [MARK_BADGES[mark].icon for mark in MARK_BADGES if mark in self.level.record.marks]
        icons += [b.icon if m in won else NO_MEDAL for m, b in MEDAL_BADGES.items() if m in medals]
        ticks = self.level.best_ticks
        best = lettering.clock(ticks) if ticks is not None else "Won"
        step = min(_BADGE_STEP, (box.width - lettering.width_of(best) - theme.ICON) // max(1, len(icons)))
        for icon in reversed(icons):
            slot, box = box.cut_right(step)
            canvas.icon(icon, slot)
        slot, box = box.cut_left(_BADGE_STEP, 1)
        canvas.icon("icon_tick", slot)
        canvas.text(best, box, theme.MUTED)


class CornerButton(Control):
    """A small button on a card's picture."""

    is_for_mouse = True

    def __init__(self, box: Box, icon: str, action: Callable[[], object]) -> None:
        super().__init__(box, action)
        self.icon = icon

    def paint(self, canvas: Canvas) -> None:
        canvas.patch("button_focused" if self.hovered else "button_normal")
        canvas.icon(self.icon)
