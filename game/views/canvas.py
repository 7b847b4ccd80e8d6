"""What a widget paints on. Nothing painted here can leave the widget's box."""

import math
from functools import cache, lru_cache
from itertools import product
from typing import Literal

from PIL import Image, ImageDraw, ImageOps

from game.stage import art
from game.views import lettering, theme
from game.views.box import Box

Align = Literal["left", "center", "right"]
_BASELINE = 9


@cache
def _sprite(name: str, frame: int = 0) -> Image.Image:
    return art.image(name, frame)


@lru_cache(maxsize=64)
def _nine_patch(name: str, width: int, height: int) -> Image.Image:
    source, border = _sprite(name), art.entries()[name].border

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        edge = min(border, want // 2)
        return [(0, edge, 0, edge), (border, have - border, edge, want - edge), (have - edge, have, want - edge, want)]

    image = Image.new("RGBA", (width, height))
    for (left, right, x0, x1), (top, bottom, y0, y1) in product(
        spans(source.width, width), spans(source.height, height)
    ):
        if x1 > x0 and y1 > y0 and right > left and bottom > top:
            piece = source.crop((left, top, right, bottom))
            image.paste(piece.resize((x1 - x0, y1 - y0), Image.Resampling.NEAREST), (x0, y0))
    return image


class Canvas:
    """Measured in UI pixels from the widget's top left corner."""

    def __init__(self, width: int, height: int, scale: int) -> None:
        self.box = Box(0, 0, width, height)
        self.image = Image.new("RGBA", (max(1, width), max(1, height)))
        self.texts: list[str] = []
        self.cut_texts: list[str] = []  # those that did not fit whole
        self._scale = scale
        self._detail = 1

    def fill(self, color: theme.Color, box: Box | None = None) -> None:
        box = box or self.box
        self._stamp(Image.new("RGBA", (max(0, box.width), max(0, box.height)), color), box.x, box.y)

    def patch(self, name: str, box: Box | None = None) -> None:
        """Stretches a nine-patch over the box."""
        box = box or self.box
        self._stamp(_nine_patch(name, max(0, box.width), max(0, box.height)), box.x, box.y)

    def icon(self, name: str, box: Box | None = None, frame: int = 0, *, dim: bool = False, zoom: int = 1) -> None:
        """One of the game's sprites, in the middle of the box."""
        image = _sprite(name, frame)
        if dim:
            alpha = image.getchannel("A")
            image = ImageOps.colorize(image.convert("L"), theme.INK[:3], theme.FAINT[:3])
            image.putalpha(alpha)
        self.picture(image, box, zoom)

    def picture(self, image: Image.Image, box: Box | None = None, zoom: int = 1) -> None:
        """Pixel art in the middle of the box."""
        box = box or self.box
        image = image.convert("RGBA").resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
        self._stamp(image, box.x + (box.width - image.width) // 2, box.y + (box.height - image.height) // 2)

    def photo(self, image: Image.Image, box: Box | None = None, *, cover: bool = False) -> None:
        """A picture of any size at the window's full resolution: whole inside the box, or cropped to `cover` it."""
        box = box or self.box
        self._sharpen()
        width, height = box.width * self._detail, box.height * self._detail
        if cover:
            shown = min(image.width / max(1, width), image.height / max(1, height))
            image = image.crop(
                Box(0, 0, *image.size).centered(round(width * shown) or 1, round(height * shown) or 1).edges
            )
        ratio = min(width / image.width, height / image.height)
        size = max(1, round(image.width * ratio)), max(1, round(image.height * ratio))
        fitted = image.convert("RGBA").resize(size, Image.Resampling.NEAREST if ratio >= 1 else Image.Resampling.BOX)
        corner = box.x * self._detail + (width - size[0]) // 2, box.y * self._detail + (height - size[1]) // 2
        self.image.alpha_composite(fitted, corner)

    def text(
        self,
        text: str,
        box: Box | None = None,
        color: theme.Color = theme.TEXT,
        align: Align = "left",
        *,
        size: float = 1,
        wrap: bool = False,
    ) -> None:
        """Centred in height. What does not fit ends in an ellipsis."""
        box = box or self.box
        width, step = int(box.width / size), round(theme.LINE * size)
        whole = list(lettering.wrap(text, width)) if wrap else [lettering.one_line(text)]
        last = min(len(whole), max(1, box.height // step)) - 1
        lines = [*whole[:last], lettering.shorten(" ".join(whole[last:]), width)]
        self.texts.append(text)
        if lines != whole or lettering.least_height(size) > box.height:
            self.cut_texts.append(text)
        top = box.y + (box.height - len(lines) * step) // 2
        for row, line in enumerate(lines):
            spare = box.width - lettering.width_of(line, size)
            x = box.x + {"left": 0, "center": (spare + int(size)) // 2, "right": spare}[align]
            self._line(line, x, top + row * step + _BASELINE * size, color, size)

    def inked(self) -> tuple[Image.Image, Box]:
        """The part that has paint on it, and where that lies."""
        detail = self._detail
        left, top, right, bottom = self.image.getbbox() or (0, 0, 1, 1)
        x, y = left // detail, top // detail
        box = Box(x, y, math.ceil(right / detail) - x, math.ceil(bottom / detail) - y)
        return self.image.crop((x * detail, y * detail, box.right * detail, box.bottom * detail)), box

    def _line(self, line: str, x: float, baseline: float, color: theme.Color, size: float) -> None:
        runs = lettering.runs(line)
        if size % 1 or any(file != lettering.PIXEL_FONT for file, _, _ in runs):
            self._sharpen()
        draw, detail = ImageDraw.Draw(self.image), self._detail
        for file, text, width in runs:
            font = lettering.font(file, round(size * detail))
            draw.fontmode = "1" if file == lettering.PIXEL_FONT else "L"
            if color != theme.INK:
                draw.text((x * detail, (baseline + size) * detail), text, theme.INK, font, "ls")
            draw.text((x * detail, baseline * detail), text, color, font, "ls")
            x += width * size

    def _sharpen(self) -> None:
        """Pixel art is painted small and enlarged by the GPU. Anything finer needs the window's own pixels."""
        if self._detail != self._scale:
            self._detail = self._scale
            self.image = self._enlarged(self.image)

    def _enlarged(self, image: Image.Image) -> Image.Image:
        return image.resize((image.width * self._detail, image.height * self._detail), Image.Resampling.NEAREST)

    def _stamp(self, image: Image.Image, x: int, y: int) -> None:
        if image.width and image.height:
            self.image.alpha_composite(self._enlarged(image), (x * self._detail, y * self._detail))
