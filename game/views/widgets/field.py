"""A line of text, typed, pasted, or picked from a keyboard on the screen."""

from collections.abc import Callable
from typing import Self

from arcade import key
from arcade.gui import Property, UIEvent, UIOnClickEvent, UITextInputEvent, UITextMotionEvent

from game.errors import printable
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.input.controls import Command
from game.views.widgets.base import Control

_TYPED_COMMANDS = {"W", "A", "S", "D", "SPACE", "LEFT", "RIGHT"}


class TextField(Control):
    """Keep the text that `on_change` reports, and pass it in again when the screen is rebuilt."""

    takes_text = True
    text = Property("")
    caret = Property(0)
    repaints_on = ("text", "caret")

    def __init__(
        self,
        box: Box,
        text: str,
        on_change: Callable[[str], object],
        *,
        on_submit: Callable[[], object] | None = None,
        placeholder: str = "",
        limit: int = 64,
        secret: bool = False,
    ) -> None:
        super().__init__(box, on_submit)
        self.text, self.caret, self.on_change = text, len(text), on_change
        self.placeholder, self.limit, self.secret = placeholder, limit, secret
        self.offers_keyboard = True

    def inherit(self, old: Self) -> None:
        if old.text == self.text:
            self.caret = old.caret

    def insert(self, typed: str) -> None:
        typed = printable(typed.strip("\r\n").replace("\n", " "))[: max(0, self.limit - len(self.text))]
        self._replace(self.caret, self.caret, typed)

    def erase(self) -> None:
        self._replace(max(0, self.caret - 1), self.caret)

    def _replace(self, start: int, end: int, new: str = "") -> None:
        before = self.text
        self.text, self.caret = before[:start] + new + before[end:], start + len(new)
        if self.text != before:
            self.on_change(self.text)

    def on_press(self, name: str) -> bool:
        controls = self.app.controls
        if controls.is_shortcut(name, "V"):
            self.insert(self.app.window.get_clipboard_text())
        elif controls.is_shortcut(name, "U") or controls.is_shortcut(name, "BACKSPACE"):
            self._replace(0, self.caret)
        else:
            return name in _TYPED_COMMANDS
        return True

    def on_command(self, command: Command) -> bool:
        if command is Command.CONFIRM and self.app.controls.using_pad and self.offers_keyboard:
            self.app.open_keyboard(self)
            return True
        return super().on_command(command)

    def on_click(self, event: UIOnClickEvent) -> None:
        if self.offers_keyboard and self.local_x(event.x) > self.box.width - theme.ROW:
            self.app.open_keyboard(self)

    def on_event(self, event: UIEvent) -> bool | None:
        if not self.focused or not isinstance(event, UITextInputEvent | UITextMotionEvent):
            return super().on_event(event)
        if self.app.controls.is_echo:
            return True
        if isinstance(event, UITextInputEvent):
            self.insert(event.text.replace("\t", ""))
        elif event.motion == key.MOTION_BACKSPACE:
            self.erase()
        elif event.motion == key.MOTION_DELETE:
            self._replace(self.caret, self.caret + 1)
        else:
            places = {
                key.MOTION_LEFT: max(0, self.caret - 1),
                key.MOTION_RIGHT: min(len(self.text), self.caret + 1),
                key.MOTION_BEGINNING_OF_LINE: 0,
                key.MOTION_END_OF_LINE: len(self.text),
            }
            self.caret = places.get(event.motion, self.caret)
        return True

    def paint(self, canvas: Canvas) -> None:
        canvas.patch("input_focused" if self.focused else "input")
        box = canvas.box.inset(5, 0)
        if self.offers_keyboard:
            slot, box = box.cut_right(theme.ICON, 2)
            canvas.icon("icon_keyboard", slot, dim=not self.focused)
        shown = "*" * len(self.text) if self.secret else self.text
        caret = min(self.caret, len(shown))
        size = self.app.text_size
        size = size if lettering.line_fits(shown or self.placeholder, box.width, box.height, size) else 1
        start = max(0, caret - box.width // 2)
        while start < caret and lettering.width_of(shown[start:caret] + lettering.ELLIPSIS) > box.width:
            start += 1
        canvas.text(shown[start:] or self.placeholder, box, theme.TEXT if shown else theme.FAINT, size=size)
        if self.focused or not self.offers_keyboard:
            x, height = box.x + round(lettering.width_of(shown[start:caret]) * size) - 1, round(theme.LINE * size)
            canvas.fill(theme.GOLD, Box(x, box.center[1] - height // 2, 1, height - 1))
