"""A dialog that asks for one line of text."""

from __future__ import annotations

from collections.abc import Callable

from game.errors import MazewickError
from game.session.typed_path import MAX_PATH_LENGTH
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.dialogs import Dialog
from game.views.widgets import Button, Label, TextField


class Ask(Dialog):
    """Stays open, with the error under the field, until `use` takes the text without raising."""

    def __init__(
        self, app: App, title: str, hint: str, verb: str, use: Callable[[str], object], text: str = "", *, limit: int
    ) -> None:
        super().__init__(app)
        self.title, self._hint, self._verb, self._use, self.text, self._limit = title, hint, verb, use, text, limit
        self._error = ""

    def build(self, area: Box) -> None:
        # A path needs a wider field than a name, and more lines for an error that quotes it.
        width, lines = (364, 4) if self._limit == MAX_PATH_LENGTH else (260, 2)
        inside = self.panel(area, self.title, width, 2 * theme.ROW + lines * theme.LINE + 2 * theme.MARGIN)
        field, inside = inside.cut_top(theme.ROW, theme.MARGIN)
        answers, inside = inside.cut_bottom(theme.ROW, theme.MARGIN)
        self.add(TextField(field, self.text, self._keep, on_submit=self._submit, limit=self._limit))
        self.add(
            Label(inside, self._error or self._hint, theme.BAD if self._error else theme.MUTED, "center", wrap=True)
        )
        left, right = answers.columns(2, theme.MARGIN)
        self.add(Button(left, self._verb, self._submit, gold=True))
        self.add(Button(right, "Cancel", self.app.back))

    def _keep(self, text: str) -> None:
        self.text = text

    def _submit(self) -> None:
        try:
            self._use(self.text)
        except MazewickError as error:
            self._error = str(error)
            self.refresh()
        else:
            self.app.back()
