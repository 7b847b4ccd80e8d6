"""The HUD's widgets. Each reads a small value from the world, and is painted again only when that changes."""

from collections import Counter
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from PIL import Image

from game.rules import World
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.widgets import Control, Widget
from game.views.widgets.displays import paint_bar
from game.views.widgets.prompts import input_width, paint_input

T = TypeVar("T")
HEART_STEP = 14
_PADDING = 4
_BAR = 22


class Gauge(Widget, Generic[T]):
    def __init__(
        self, box: Box, read: Callable[[World], T], painter: Callable[[Canvas, T], None], world: World
    ) -> None:
        super().__init__(box)
        self._read, self._painter = read, painter
        self.value = read(world)

    def follow(self, world: World) -> None:
        if (value := self._read(world)) != self.value:
            self.value = value
            self.trigger_render()

    def paint(self, canvas: Canvas) -> None:
        self._painter(canvas, self.value)


class Reading(NamedTuple):
    icon: str
    text: str = ""
    color: theme.Color = theme.TEXT
    input: str = ""  # the key or button that uses it
    charge: float | None = None
    bar: str = "bar_blue"
    size: float = 1  # of its letters
    picture: Image.Image | None = None  # in place of the icon
    name: str = ""  # goes before the text, where there is room

    @property
    def words(self) -> str:
        return f"{self.name} {self.text}".strip()

    @property
    def parts(self) -> tuple[int, int, int]:
        """The widths of the text, the bar and the input."""
        bar = 0 if self.charge is None else _BAR
        text = lettering.width_of(self.words, self.size)
        return text, bar, input_width(self.input, self.size) if self.input else 0

    @property
    def width(self) -> int:
        return (theme.ICON if self.icon or self.picture else -2) + sum(part + 2 for part in self.parts if part)


def paint_reading(canvas: Canvas, reading: Reading, box: Box | None = None) -> None:
    box = box or canvas.box
    text, bar, cap = reading.parts
    if reading.icon:
        slot, box = box.cut_left(theme.ICON, 2)
        canvas.icon(reading.icon, slot, dim=reading.bar == "bar_blue" and (reading.charge or 1) < 1)
    elif picture := reading.picture:
        slot, box = box.cut_left(theme.ICON, 2)
        if max(picture.size) <= theme.ICON:
            canvas.picture(picture, slot)
        else:
            canvas.photo(picture, slot.centered(theme.ICON, theme.ICON))
    if text:
        slot, box = box.cut_left(text, 2)
        canvas.text(reading.words, slot, reading.color, size=reading.size)
    if reading.charge is not None:
        slot, box = box.cut_left(bar, 2)
        paint_bar(canvas, slot.centered(bar, 6), reading.charge, reading.bar)
    if reading.input:
        paint_input(canvas, reading.input, box.cut_left(cap)[0], size=reading.size)


def chips_width(readings: tuple[Reading, ...]) -> int:
    return sum(reading.width + 2 * _PADDING + 1 for reading in readings)


def enlarged(readings: tuple[Reading, ...], size: float, width: int) -> tuple[Reading, ...]:
    """In letters of that size, if their chips then all fit."""
    if size == 1:
        return readings
    large = tuple(reading._replace(size=size) for reading in readings)
    return large if chips_width(large) <= width else readings


def paint_chips(canvas: Canvas, readings: tuple[Reading, ...], row: Box | None = None) -> None:
    """Each on a plate of its own. Where the row is too long, names are left out, then inputs, then the last plates."""
    rest = row or canvas.box
    if chips_width(readings) > rest.width:
        readings = tuple(reading._replace(name="") for reading in readings)
    if chips_width(readings) > rest.width:
        readings = tuple(reading._replace(input="") for reading in readings)
    for reading in readings:
        if reading.width + 2 * _PADDING > rest.width:
            break
        box, rest = rest.cut_left(reading.width + 2 * _PADDING, 1)
        canvas.patch("panel_dark", box)
        paint_reading(canvas, reading, box.inset(_PADDING, 0))


def paint_lives(canvas: Canvas, lives: tuple[int, int]) -> None:
    left, places = lives
    for place in range(places):
        slot = Box(place * HEART_STEP, 0, theme.ICON, canvas.box.height)
        canvas.icon("icon_heart" if place < left else "icon_heart_empty", slot)


def paint_keys(canvas: Canvas, keys: tuple[str, ...]) -> None:
    slot = canvas.box.cut_left(theme.ICON)[0]
    if not keys:
        canvas.icon("icon_key_gold", slot, dim=True)
        canvas.text("0", slot.moved(theme.ICON + 1, 0), theme.FAINT)
    for place, (color, count) in enumerate(Counter(keys).items()):
        here = slot.moved(place * theme.ICON, 0)
        canvas.icon(f"icon_key_{color}", here)
        if count > 1:
            canvas.text(str(count), here.cut_bottom(theme.LINE)[0], align="right")


class PauseButton(Control):
    is_for_mouse = True

    def paint(self, canvas: Canvas) -> None:
        canvas.patch("button_focused" if self.hovered else "button_normal")
        canvas.icon("icon_pause")
