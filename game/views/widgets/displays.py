"""Widgets that only show something."""

from collections.abc import Callable

from arcade.gui import Property
from PIL import Image

from game.stage import art
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Align, Canvas
from game.views.widgets.base import Widget


class Panel(Widget):
    is_backing = True

    def __init__(self, box: Box, style: str = "panel") -> None:
        super().__init__(box)
        self.style = style

    def paint(self, canvas: Canvas) -> None:
        canvas.patch(self.style)


class Label(Widget):
    text = Property("")
    color = Property(theme.TEXT)
    icon = Property[str | None](None)
    repaints_on = ("text", "color", "icon")

    def __init__(
        self,
        box: Box,
        text: str,
        color: theme.Color = theme.TEXT,
        align: Align = "left",
        *,
        size: int = 1,
        wrap: bool = False,
        icon: str | None = None,
    ) -> None:
        super().__init__(box)
        self.text, self.color, self.icon = text, color, icon
        self.align, self.text_size, self.wrap = align, size, wrap

    def paint(self, canvas: Canvas) -> None:
        box, size = canvas.box, self._line_size()
        if self.icon:
            width = min(box.width, theme.ICON + 3 + lettering.width_of(self.text, size))
            box = {"left": box, "center": box.centered(width, box.height), "right": box.cut_right(width)[0]}[self.align]
            slot, box = box.cut_left(theme.ICON, 3)
            canvas.icon(self.icon, slot)
        if self.wrap and size == 1:
            size = lettering.size_within(self.text, box.width, box.height, self.app.text_size)
        canvas.text(self.text, box, self.color, self.align, size=size, wrap=self.wrap)

    def _line_size(self) -> float:
        """Labels of one shape grow together or not at all, so that a list stays even."""
        size = self.app.text_size
        if size == 1 or self.wrap or self.text_size != 1:
            return self.text_size
        alike = (w for w in self.manager.widgets() if isinstance(w, Label) and w.box.is_shaped_like(self.box))
        return size if all(label.can_hold(size) for label in alike) else 1

    def can_hold(self, size: float) -> bool:
        return lettering.line_fits(
            self.text, self.box.width - (theme.ICON + 3 if self.icon else 0), self.box.height, size
        )


class Icon(Widget):
    """One of the game's sprites, animated if it has frames."""

    name = Property("")
    frame = Property(0)
    repaints_on = ("name", "frame")

    def __init__(self, box: Box, name: str, zoom: int = 1) -> None:
        super().__init__(box)
        self.name, self.zoom = name, zoom
        self._age = 0.0

    def on_update(self, dt: float) -> None:
        self._age += dt
        self.frame = art.entries()[self.name].frame_at(self._age)

    def paint(self, canvas: Canvas) -> None:
        canvas.icon(self.name, frame=self.frame, zoom=self.zoom)


class Picture(Widget):
    """A Pillow image: pixel art at a whole `zoom`."""

    def __init__(self, box: Box, image: Image.Image, zoom: int) -> None:
        super().__init__(box)
        self.image, self.zoom = image, zoom

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.image, zoom=self.zoom)


class Painting(Widget):
    """Shows whatever a function paints."""

    def __init__(self, box: Box, painter: Callable[[Canvas], object]) -> None:
        super().__init__(box)
        self._painter = painter

    def paint(self, canvas: Canvas) -> None:
        self._painter(canvas)


def paint_bar(canvas: Canvas, box: Box, fraction: float, fill: str, track: str = "bar_track") -> None:
    canvas.patch(track, box)
    if fraction > 0:
        canvas.patch(fill, box.cut_left(max(3, round(box.width * min(1.0, fraction))))[0])


class Bar(Widget):
    fraction = Property(0.0)
    style = Property("bar_green")
    repaints_on = ("fraction", "style")

    def __init__(self, box: Box, fraction: float, style: str = "bar_green") -> None:
        super().__init__(box)
        self.fraction, self.style = fraction, style

    def paint(self, canvas: Canvas) -> None:
        paint_bar(canvas, canvas.box, self.fraction, self.style)
