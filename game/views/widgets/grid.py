"""A list or grid of any length, shown a page at a time."""

from collections.abc import Callable, Sequence
from typing import Self

from arcade.gui import UIEvent, UIMouseScrollEvent

from game.stage.system import audio
from game.views import theme
from game.views.box import Box
from game.views.input.controls import Command
from game.views.widgets.base import Control, Widget
from game.views.widgets.buttons import Button
from game.views.widgets.displays import Label

_PAGER_HEIGHT = 18


class PagedGrid(Widget):
    """`make(index, box)` builds an item's widget, or several, when its page shows. It opens at item `start`."""

    is_backing = True

    def __init__(
        self,
        box: Box,
        count: int,
        make: Callable[[int, Box], Widget | Sequence[Widget]],
        *,
        row_height: int = theme.ROW,
        columns: int = 1,
        gap: int = 2,
        start: int = 0,
    ) -> None:
        super().__init__(box)
        self.count, self._make, self._columns = count, make, max(1, columns)
        if (box.height + gap) // (row_height + gap) * self._columns < count:
            self._pager, box = box.cut_bottom(_PAGER_HEIGHT, gap)
        rows = box.rows(max(1, (box.height + gap) // (row_height + gap)), gap, row_height)
        self._cells = [cell for row in rows for cell in row.columns(self._columns, gap)]
        self.pages = max(1, -(-count // len(self._cells)))
        self.page = 0
        self._items: dict[Control, int] = {}
        self._show(start // len(self._cells))

    def inherit(self, old: Self) -> None:
        focused = next((index for control, index in old._items.items() if control.focused), None)
        page = (old.page * len(old._cells) if focused is None else focused) // len(self._cells)
        if page != self.page:
            self._show(page)

    def control_of(self, index: int) -> Control | None:
        return next((control for control, item in self._items.items() if item == index), None)

    def _show(self, page: int) -> None:
        self.clear()  # type: ignore[no-untyped-call]
        self.page, self._items = min(max(0, page), self.pages - 1), {}
        for index, cell in zip(range(self.page * len(self._cells), self.count), self._cells, strict=False):
            made = self._make(index, cell)
            for part, widget in enumerate([made] if isinstance(made, Widget) else made):
                self.add(widget if widget.key else widget.keyed(("item", index, part)))
                if isinstance(widget, Control) and not widget.is_for_mouse:
                    self._items[widget] = index
        if self.pages > 1:
            back, rest = self._pager.centered(120, _PAGER_HEIGHT).cut_left(28)
            ahead, middle = rest.cut_right(28)
            self.add(Label(middle, f"{self.page + 1} / {self.pages}", theme.MUTED, "center"))
            self.add(Button(back, "", lambda: self.turn(-1), icon="icon_arrow_left").keyed("previous page"))
            self.add(Button(ahead, "", lambda: self.turn(1), icon="icon_arrow_right").keyed("next page"))

    def turn(self, by: int, cell: int = 0) -> None:
        """Turns the page. A focus that was on an item goes to that `cell` of the new page."""
        manager, focus = self.manager, self.manager.focus
        inside = focus is not None and focus.parent is self
        self._show((self.page + by) % self.pages)
        if inside and focus is not None:
            same = next((c for c in manager.controls(self) if c.key == focus.key), None)
            target = same or self.control_of(min(self.count - 1, self.page * len(self._cells) + cell))
            manager.set_focus(target or manager.controls(self)[0])
        manager.execute_layout()

    def on_command(self, command: Command) -> bool:
        """Turns the page for the page keys, and when the focus walks off its top or bottom."""
        by = {Command.PREVIOUS: -1, Command.NEXT: 1}.get(command, 0)
        cell, focus = 0, self.manager.focus
        if focus in self._items:
            cell = self._items[focus] % len(self._cells)
            beyond = cell + {Command.UP: -self._columns, Command.DOWN: self._columns}.get(command, 0)
            if not 0 <= beyond < len(self._cells):
                by, cell = divmod(beyond, len(self._cells))
        if not by or not 0 <= self.page + by < self.pages:
            return False
        audio.play("ui_move")
        self.turn(by, cell)
        return True

    def on_event(self, event: UIEvent) -> bool | None:
        if isinstance(event, UIMouseScrollEvent) and event.scroll_y and self.rect.point_in_rect(event.pos):
            return self.on_command(Command.PREVIOUS if event.scroll_y > 0 else Command.NEXT)
        return super().on_event(event)
