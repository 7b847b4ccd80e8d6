"""Draws the interface's lettering, icons and colours on a still picture. Measures are in UI pixels."""

from PIL import Image, ImageDraw

from game.stage import art
from game.views import lettering, theme
from game.views.theme import Color

SCALE = 2
VERDICT_COLORS = {"possible": theme.GOOD, "impossible": theme.BAD, "undecided": theme.AMBER}
KIND_SLACK = 15  # a quarter of a second


class Paper:
    def __init__(self, width: int, height: int, color: Color = theme.INK) -> None:
        self.image = Image.new("RGB", (width * SCALE, height * SCALE), color[:3])
        self.pen = ImageDraw.Draw(self.image, "RGBA")

    def box(self, x: float, y: float, width: float, height: float, color: Color) -> None:
        if width * SCALE >= 1:
            self.pen.rectangle((x * SCALE, y * SCALE, (x + width) * SCALE - 1, (y + height) * SCALE - 1), color)

    def write(self, text: str, x: float, y: float, color: Color = theme.TEXT, size: int = 1) -> None:
        baseline = y * SCALE + lettering.font(lettering.PIXEL_FONT, SCALE * size).getmetrics()[0]
        for file, run, width in lettering.runs(lettering.one_line(text)):
            self.pen.text((round(x) * SCALE, baseline), run, color, lettering.font(file, SCALE * size), "ls")
            x += width * size

    def write_before(self, text: str, right: float, y: float, color: Color = theme.TEXT) -> None:
        self.write(text, right - lettering.width_of(text), y, color)

    def icon(self, name: str, x: int, y: int) -> None:
        icon = art.image(name, scale=SCALE)
        self.image.paste(icon, (x * SCALE, y * SCALE), icon)

    def tag(self, text: str, x: float, y: float, color: Color) -> None:
        """A small label, centred on a point."""
        width = lettering.width_of(text) + 5
        left, top = round(x - width / 2), round(y - theme.LINE / 2)
        self.box(left - 1, top - 1, width + 2, theme.LINE + 2, theme.INK)
        self.box(left, top, width, theme.LINE, color)
        self.write(text, left + 3, top, theme.INK)


def slack_color(ticks: int | None) -> Color:
    return theme.FAINT if ticks is None else theme.GOOD if ticks >= KIND_SLACK else theme.BAD
