"""Buttons, and the rows that change a value."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Generic, Self, TypeVar

from arcade.gui import Property, UIEvent, UIMouseDragEvent, UIMousePressEvent, UIOnClickEvent

from game.stage.system import audio
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Align, Canvas
from game.views.input.controls import DIRECTIONS, Command
from game.views.widgets.base import Control
from game.views.widgets.displays import paint_bar

T = TypeVar("T")
_PADDING = 6
_POINTER = 9


class Button(Control):
    """Its text, with an icon before it and a `detail` at its right edge if given."""

    text = Property("")
    detail = Property("")
    repaints_on: ClassVar[tuple[str, ...]] = ("text", "detail")

    def __init__(
        self,
        box: Box,
        text: str,
        action: Callable[[], object] | None,
        *,
        icon: str | None = None,
        detail: str = "",
        align: Align = "center",
        gold: bool = False,
        enabled: bool = True,
    ) -> None:
        super().__init__(box, action, enabled=enabled)
        self.text, self.detail, self.icon, self.gold = text, detail, icon, gold
        self.align: Align = "left" if detail else align
        self.letter_size: float = 1  # as last painted

    @property
    def ink(self) -> theme.Color:
        return theme.FAINT if not self.enabled else theme.GOLD if self.focused else theme.TEXT

    def paint(self, canvas: Canvas) -> None:
        resting = "button_disabled" if not self.enabled else "button_gold" if self.gold else "button_normal"
        canvas.patch("button_pressed" if self.pressed else "button_focused" if self.focused else resting)
        size = self.letter_size = self._text_size()
        box, needed = self._room(canvas), self._needed(size)
        # The focus is told by a pointer as well as by colour, wherever there is room for one.
        if self.align == "left" or needed + 2 * _POINTER <= box.width:
            slot, rest = box.cut_left(_POINTER)
            box = rest if self.align == "left" else box
            if self.focused:
                canvas.icon("pointer", slot.moved(-1, 0))
        if self.align == "center":
            box = box.centered(needed, box.height)
        if self.icon:
            slot, box = box.cut_left(theme.ICON, theme.GAP)
            canvas.icon(self.icon, slot, dim=not self.enabled)
        if self.text:
            canvas.text(self.text, box, self.ink, size=size)

    def _room(self, canvas: Canvas) -> Box:
        return self.paint_value(canvas, canvas.box.inset(_PADDING if canvas.box.width > 2 * theme.ROW else 1, 0))

    def _needed(self, size: float) -> int:
        icon = theme.ICON + (theme.GAP if self.text else 0) if self.icon else 0
        return lettering.width_of(self.text, size) + icon

    def _text_size(self) -> float:
        """Buttons of one shape grow together or not at all, so that a menu stays even."""
        size = self.app.text_size
        alike = (w for w in self.manager.widgets() if isinstance(w, Button) and w.box.is_shaped_like(self.box))
        return size if size > 1 and all(button.can_hold(size) for button in alike) else 1

    def can_hold(self, size: float) -> bool:
        blank, painted, self.letter_size = Canvas(self.box.width, self.box.height, 1), self.letter_size, size
        room, self.letter_size = self._room(blank), painted
        self._room(blank)  # A value's place, which clicks go by, is again that of the picture.
        pointer = _POINTER if self.align == "left" else 0
        return self._needed(size) + pointer <= room.width and theme.LINE * size <= room.height

    def width_of(self, text: str) -> int:
        return lettering.width_of(text, self.letter_size)

    def paint_value(self, canvas: Canvas, box: Box) -> Box:
        """Paints the right-hand side, and returns what is left for the text."""
        if not self.detail:
            return box
        slot, box = box.cut_right(min(box.width * 2 // 3, self.width_of(self.detail)), theme.GAP)
        canvas.text(self.detail, slot, theme.MUTED, "right", size=self.letter_size)
        return box


class MouseButton(Button):
    """The focus passes it by."""

    is_for_mouse = True


class Toggle(Button):
    def __init__(self, box: Box, text: str, value: bool, on_change: Callable[[bool], object]) -> None:
        super().__init__(box, text, self._flip, align="left")
        self.value, self._on_change = value, on_change

    def _flip(self) -> None:
        self.value = not self.value
        self.trigger_render()
        self._on_change(self.value)

    def paint_value(self, canvas: Canvas, box: Box) -> Box:
        switch, box = box.cut_right(26, 2)
        word, box = box.cut_right(self.width_of("Off") + 2, theme.GAP)
        canvas.icon("toggle_on" if self.value else "toggle_off", switch)
        canvas.text(
            "On" if self.value else "Off",
            word,
            theme.GOOD if self.value else theme.MUTED,
            "right",
            size=self.letter_size,
        )
        return box


class Choice(Button, Generic[T]):
    """One of a few named values. Left and right step through them; a press takes the next."""

    def __init__(
        self, box: Box, text: str, options: Mapping[T, str], value: T, on_change: Callable[[T], object]
    ) -> None:
        super().__init__(box, text, None, align="left")
        self.options, self.value, self._on_change = options, value, on_change
        self._value_box = box

    def _step(self, by: int) -> None:
        values = list(self.options)
        self._choose(values[(values.index(self.value) + by) % len(values)] if self.value in values else values[0])

    def _choose(self, value: T) -> None:
        if value != self.value:
            self.value = value
            self.trigger_render()
            self._on_change(value)
            audio.play("ui_move")  # Afterwards, so that it is heard at a volume that has just been chosen.

    def activate(self) -> None:
        self._step(1)

    def on_command(self, command: Command) -> bool:
        if command in (Command.LEFT, Command.RIGHT):
            self._step(DIRECTIONS[command][0])
            return True
        return super().on_command(command)

    def on_click(self, event: UIOnClickEvent) -> None:
        self._step(-1 if 0 <= self.local_x(event.x) - self._value_box.x < theme.ICON else 1)

    def paint_value(self, canvas: Canvas, box: Box) -> Box:
        width = max(map(self.width_of, self.options.values())) + 2 * theme.ICON + theme.GAP
        self._value_box, box = box.cut_right(min(width, box.width * 2 // 3), theme.GAP)
        canvas.icon("icon_arrow_left", self._value_box.cut_left(theme.ICON)[0], dim=not self.focused)
        canvas.icon("icon_arrow_right", self._value_box.cut_right(theme.ICON)[0], dim=not self.focused)
        canvas.text(
            self.options.get(self.value, ""),
            self._value_box.inset(theme.ICON, 0),
            align="center",
            size=self.letter_size,
        )
        return box


class Slider(Choice[int]):
    """A percentage out of `values`, also set by clicking or dragging."""

    def __init__(self, box: Box, text: str, values: range, value: int, on_change: Callable[[int], object]) -> None:
        super().__init__(box, text, {}, value, on_change)
        self.values = values

    def _step(self, by: int) -> None:
        self._choose(min(self.values[-1], max(self.values[0], self.value + by * self.values.step)))

    def inherit(self, old: Self) -> None:
        """A drag goes on even if each change rebuilds the screen."""
        self.pressed, self._value_box = old.pressed, old._value_box

    def on_click(self, event: UIOnClickEvent) -> None:
        """The press has already set it."""

    def on_event(self, event: UIEvent) -> bool | None:
        handled = super().on_event(event)
        if self.pressed and isinstance(event, UIMousePressEvent | UIMouseDragEvent):
            along = self.local_x(event.x) - self._value_box.x
            if along >= -theme.GAP or isinstance(event, UIMouseDragEvent):
                fraction = min(1.0, max(0.0, along / max(1, self._value_box.width)))
                self._choose(self.values[round(fraction * (len(self.values) - 1))])
            return True
        return handled

    def paint_value(self, canvas: Canvas, box: Box) -> Box:
        number, box = box.cut_right(self.width_of(f"{self.values[-1]}%") + 2, _PADDING)
        canvas.text(f"{self.value}%", number, align="right", size=self.letter_size)
        track, box = box.cut_right(box.width * 2 // 5, _PADDING) if self.text else (box.inset(_POINTER, 0), box)
        self._value_box = track
        fraction = (self.value - self.values[0]) / max(1, self.values[-1] - self.values[0])
        paint_bar(canvas, track.centered(track.width, 6), fraction, "slider_fill", "slider_track")
        knob = track._replace(x=track.x + round(fraction * track.width), width=0)
        canvas.icon("slider_knob_focused" if self.focused else "slider_knob", knob)
        return box
