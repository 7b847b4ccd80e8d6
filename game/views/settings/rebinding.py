"""One place in the table of keys or pad buttons, and the dialog that waits for its new input."""

from collections.abc import Callable
from typing import NamedTuple

from game.errors import MazewickError
from game.stage.system import audio
from game.stage.system.keyboard import SYMBOLS
from game.storage.bindings import PAUSE_INPUTS, Action, Bindings, as_stored, is_pad, rebind, unbind
from game.views import lettering, theme
from game.views.app import App
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.dialogs import Dialog
from game.views.input.controls import COMMANDS, Command
from game.views.input.names import spoken
from game.views.widgets import Bar, Control, Label, MouseButton
from game.views.widgets.host import Host
from game.views.widgets.prompts import paint_input

PATIENCE = 8  # seconds; then the dialog closes, so that no device is needed to leave it
_BAR_STEPS = 40


class Slot(NamedTuple):
    table: str  # the field of `Settings`: keys or pad
    action: Action
    place: int

    def bindings(self, app: Host) -> Bindings:
        return app.controls.pad if self.table == "pad" else app.controls.keys

    def input(self, app: Host) -> str:
        return next(iter(self.bindings(app)[self.action][self.place :]), "")

    def can_clear(self, app: App) -> bool:
        return bool(self.input(app)) and len(self.bindings(app)[self.action]) > 1

    def clear(self, app: App) -> None:
        self.store(app, unbind(self.bindings(app), self.action, self.place))

    def store(self, app: App, bindings: Bindings) -> None:
        app.change_settings(**{self.table: as_stored(bindings, SYMBOLS)})


class SlotButton(Control):
    def __init__(self, box: Box, slot: Slot, action: Callable[[], object]) -> None:
        super().__init__(box, action)
        self.slot, self.key = slot, slot

    def paint(self, canvas: Canvas) -> None:
        canvas.patch("card_focused" if self.focused else "card")
        if name := self.slot.input(self.app):
            box, size = canvas.box.inset(2, 0), self.app.text_size
            size = size if lettering.line_fits(spoken(name), box.width - 8, box.height - 4, size) else 1
            paint_input(canvas, name, box, in_words=name.startswith("MOUSE_"), size=size)
        else:
            canvas.text("Add", color=theme.GOLD if self.focused else theme.FAINT, align="center")


class RebindDialog(Dialog):
    caption = "Rebinding"

    def __init__(self, app: App, slot: Slot) -> None:
        super().__init__(app)
        self._slot, self._for_pad = slot, slot.table == "pad"
        self._refusal = ""
        self._seconds_left: float = PATIENCE

    def build(self, area: Box) -> None:
        inside = self.panel(area, self._slot.action.capitalize(), 280, 4 * theme.LINE + theme.ROW + 22)
        ask, inside = inside.cut_top(4 * theme.LINE, theme.GAP)
        bar, inside = inside.cut_top(6)
        device = "Press a pad button or push the left stick." if self._for_pad else "Press a key or a mouse button."
        hint = "Start or Esc keeps it as it is." if self._for_pad else "Esc keeps it as it is."
        text, color = (self._refusal, theme.BAD) if self._refusal else (device, theme.TEXT)
        self.add(Label(ask, f"{text}\n{hint}", color, "center", wrap=True))
        self._bar = self.add(Bar(bar, self._seconds_left / PATIENCE, "bar_gold"))
        answers = {"Cancel": self.app.back} | ({"Remove": self._clear} if self._slot.can_clear(self.app) else {})
        row = inside.cut_bottom(theme.ROW)[0].centered(110 * len(answers), theme.ROW)
        for box, (text, action) in zip(row.columns(len(answers), theme.GAP), answers.items(), strict=True):
            self.add(MouseButton(box, text, action))  # Enter and A are about to be bound, not to choose.

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        self._bar.fraction = round(self._seconds_left / PATIENCE * _BAR_STEPS) / _BAR_STEPS
        if self._seconds_left <= 0:
            self.app.back()

    def on_press(self, name: str) -> None:
        if name in PAUSE_INPUTS:
            audio.play("ui_back")
            self.app.back()
        elif is_pad(name) == self._for_pad:
            self._bind(name)
        elif COMMANDS.get(name) is Command.BACK:
            self.app.back()

    def on_interrupt(self) -> None:
        self.app.back()

    def _bind(self, name: str) -> None:
        slot, before = self._slot, self._slot.bindings(self.app)
        try:
            after = rebind(before, slot.action, slot.place, name)
        except MazewickError as error:
            audio.play("ui_deny")
            self._refusal, self._seconds_left = str(error), PATIENCE
            self.refresh()
            return
        slot.store(self.app, after)
        audio.play("ui_confirm")
        for other in Action:
            if other is not slot.action and after[other] != before[other]:
                self.app.notify(f"{other.capitalize()} is now {' or '.join(map(spoken, after[other]))}.", "icon_gear")
        self.app.back()

    def _clear(self) -> None:
        self._slot.clear(self.app)
        self.app.back()
