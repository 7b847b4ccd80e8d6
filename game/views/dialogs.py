"""Small screens that lie over another."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.views import lettering, theme
from game.views.app import App
from game.views.box import Box
from game.views.input.controls import Command
from game.views.screen import Screen
from game.views.widgets import Button, Label, Panel, PromptBar, TextField

PADDING = 10


class Dialog(Screen):
    is_overlay = True

    def panel(self, area: Box, title: str, width: int, height: int, style: str = "panel") -> Box:
        """Adds a titled panel in the middle, and returns the `width` by `height` inside it."""
        is_roomy = 2 * lettering.width_of(title) <= width and height + 2 * (PADDING + theme.ROW) <= area.height
        size = 2 if is_roomy else 1
        heading = size * theme.LINE + theme.MARGIN
        box = area.inset(theme.GAP).centered(width + 2 * PADDING, height + heading + 2 * PADDING)
        self.add(Panel(box, style))
        top, inside = box.inset(PADDING).cut_top(size * theme.LINE, theme.MARGIN)
        self.add(Label(top, title, theme.GOLD, "center", size=size))
        return inside


class Confirm(Dialog):
    """Asks before something is done. Without `on_yes` it only tells.

    The focus starts on the safe answer, unless it `is_offer` of what the player has asked for.
    """

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        on_yes: Callable[[], object] | None = None,
        yes: str = "Yes",
        no: str = "Cancel",
        *,
        is_offer: bool = False,
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._on_yes, self._yes, self._no = title, text, on_yes, yes, no
        self._is_offer = is_offer

    def build(self, area: Box) -> None:
        width = 260 if len(self.text) < 300 else 370
        _, height = lettering.extent(self.text, width, area.height - 3 * theme.ROW, self.app.text_size)
        inside = self.panel(area, self.title, width, height + theme.ROW + PADDING)
        answers, inside = inside.cut_bottom(theme.ROW, PADDING)
        self.add(Label(inside, self.text, align="center", wrap=True))
        if self._on_yes is None:
            self.add(Button(answers.centered(100, theme.ROW), "OK", self.app.back))
            return
        left, right = answers.columns(2, theme.MARGIN)
        yes = self.add(Button(left, self._yes, partial(self._answer, self._on_yes)))
        no = self.add(Button(right, self._no, self.app.back))
        self.first_focus = yes if self._is_offer else no

    def _answer(self, action: Callable[[], object]) -> None:
        self.app.back()
        action()


class Keyboard(Dialog):
    """Fills a text field with a pad or the mouse alone."""

    LAYOUTS = (
        ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'\\", "zxcvbnm,./:_"),
        ("!@#$%^&*()~+", "QWERTYUIOP{}", 'ASDFGHJKL`"|', "ZXCVBNM<>?:_"),
    )

    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self._source, self._text, self._shifted = field, field.text, False

    def build(self, area: Box) -> None:
        source = self._source
        inside = self.panel(area, source.placeholder or "Type", 334, 7 * (theme.ROW + 2))
        top, *rows, bottom, footer = inside.rows(7, 2)
        self._field = self.add(
            TextField(top, self._text, self._keep, on_submit=self.app.back, limit=source.limit, secret=source.secret)
        )
        self._field.offers_keyboard = False
        for row, letters in zip(rows, self.LAYOUTS[self._shifted], strict=True):
            for box, letter in zip(row.columns(len(letters), 2), letters, strict=True):
                button = self.add(Button(box, letter, partial(self._field.insert, letter)))
                self.first_focus = self.first_focus or button
        actions: dict[str, Callable[[], object]] = {
            "Shift": self._shift,
            "Space": partial(self._field.insert, " "),
            "Delete": self._field.erase,
            "Done": self.app.back,
        }
        for box, (text, action) in zip(bottom.columns(len(actions), 2), actions.items(), strict=True):
            self.add(Button(box, text, action))
        prompts = ((Command.PREVIOUS, "Delete"), (Command.NEXT, "Shift"), (Command.BACK, "Done"))
        self.add(PromptBar(footer, prompts))

    def on_command(self, command: Command) -> None:
        if command is Command.PREVIOUS:
            self._field.erase()
        elif command is Command.NEXT:
            self._shift()
        else:
            super().on_command(command)

    def _keep(self, text: str) -> None:
        self._text = text
        self._source.on_change(text)

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self.refresh()
