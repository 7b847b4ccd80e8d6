"""The strip under a watched level: what the check found, what is under the pointer, and the overlay's switch."""

from collections.abc import Callable, Sequence
from functools import partial

from game.session.watch.findings import Finding
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.screen import Screen
from game.views.watch.overlay import BADGES
from game.views.widgets import Control, Label, Panel
from game.views.widgets.prompts import input_width, paint_input

OVERLAY_INPUTS = ("F1", "PAD_RIGHTSTICK")
_EDGE = 3
_MOST_ROWS = 3
_MOST_LINES = 4  # of one finding


class FindingRow(Control):
    is_for_mouse = True

    def __init__(self, box: Box, finding: Finding, action: Callable[[], object] | None) -> None:
        super().__init__(box, action)
        self._finding = finding

    def paint(self, canvas: Canvas) -> None:
        icon, ink = BADGES[self._finding.grade]
        slot, box = canvas.box.cut_left(theme.ICON, 3)
        canvas.icon(icon, slot)
        canvas.text(self._finding.message, box, theme.GOLD if self.hovered and self.action else ink, wrap=True)


class OverlaySwitch(Control):
    is_for_mouse = True
    WIDTH = 96

    def __init__(self, box: Box, is_on: bool, action: Callable[[], object]) -> None:
        super().__init__(box, action)
        self._is_on = is_on

    def paint(self, canvas: Canvas) -> None:
        key, box = canvas.box.cut_left(input_width(OVERLAY_INPUTS[0]), 3)
        switch, box = box.cut_right(26, 2)
        paint_input(canvas, OVERLAY_INPUTS[0], key)
        canvas.text("Overlay", box, theme.GOLD if self.hovered else theme.MUTED)
        canvas.icon("toggle_on" if self._is_on else "toggle_off", switch)


class Footer:
    """`findings` has the worst first. As many are listed as leave most of the window to the level."""

    def __init__(self, area: Box, findings: Sequence[Finding]) -> None:
        self._area = area
        self._rows: list[tuple[Finding, int]] = []
        troubles = [found for found in findings if found.grade != "beatable"]
        width, used = area.width - 2 * theme.MARGIN - theme.ICON - 3, 0
        for found in troubles[:_MOST_ROWS]:
            height = min(max(theme.ICON, lettering.height_of(found.message, width)), _MOST_LINES * theme.LINE)
            if self._rows and used + height > area.height // 6:
                break
            self._rows.append((found, height))
            used += height
        self._unlisted = len(troubles) - len(self._rows)
        self.height = used + theme.ICON + 2 * _EDGE

    def build(
        self,
        screen: Screen,
        status: Finding,
        is_overlay_on: bool,
        toggle: Callable[[], object],
        visit: Callable[[int, int], object],
    ) -> Label:
        """Returns the label for the cell under the pointer."""
        rest = screen.add(Panel(self._area.cut_bottom(self.height)[0], "panel_dark")).box.inset(theme.MARGIN, _EDGE)
        for found, height in self._rows:
            row, rest = rest.cut_top(height)
            action = None if found.x is None or found.y is None else partial(visit, found.x, found.y)
            screen.add(FindingRow(row, found, action))
        slot, rest = rest.cut_right(OverlaySwitch.WIDTH, theme.MARGIN)
        screen.add(OverlaySwitch(slot, is_overlay_on, toggle))
        text = status.message + (f" (+{self._unlisted} more)" if self._unlisted else "")
        icon, ink = BADGES[status.grade]
        slot, rest = rest.cut_left(min(rest.width - 1, theme.ICON + 3 + lettering.width_of(text)), theme.MARGIN)
        screen.add(Label(slot, text, ink, icon=icon))
        return screen.add(Label(rest, "", theme.MUTED, "right"))
