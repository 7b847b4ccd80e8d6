"""Tiled's text objects. Tiled takes its font from the system, so the letters can differ a little from its own."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from game.errors import printable
from game.levels.picture import MapObject, Rect, Text
from game.stage.maps.stamps import Spot, Stamp, Stamps

_LARGEST_SIZE = 512
_LONGEST_TEXT = 10_000
_ALIGNMENT = {"center": 0.5, "right": 1.0, "bottom": 1.0}

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


@lru_cache(16)
def _font(family: str, size: int, bold: bool, italic: bool) -> Font:
    """Looks among the system's fonts by name. A map never gets to name a path."""
    name = re.sub(r"[^A-Za-z0-9]", "", family)[:64]
    lower = name.lower()
    usual = "DejaVuSansMono" if "mono" in lower or "courier" in lower else "DejaVuSans"
    if "times" in lower or ("serif" in lower and "sans" not in lower):
        usual = "DejaVuSerif"
    styles = ["Bold" * bold + slant * italic for slant in ("Oblique", "Italic")]
    endings = [*dict.fromkeys(f"-{style}" for style in styles if style), "", "-Regular"]
    for stem in (name, usual, "Arial"):
        for ending in endings:
            try:
                return ImageFont.truetype(f"{stem}{ending}.ttf", size)
            except OSError:
                continue
    return ImageFont.load_default(size)


def _lines(text: Text, font: Font, width: int) -> list[str]:
    lines = []
    for paragraph in printable(text.text[:_LONGEST_TEXT]).split("\n"):
        first, *words = paragraph.split(" ") if text.wrap else [paragraph]
        lines.append(first)
        for word in words:
            if font.getlength(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


@dataclass(frozen=True, slots=True)
class TextStamp:
    size: tuple[int, int]
    text: Text

    def cut(self, part: Rect, stamps: Stamps) -> Image.Image:
        text, (width, height) = self.text, self.size
        size = min(max(1, text.pixel_size), _LARGEST_SIZE)
        font = _font(text.font_family, size, text.bold, text.italic)
        ascent, descent = font.getmetrics() if isinstance(font, ImageFont.FreeTypeFont) else (size, 0)
        lines = _lines(text, font, width)
        top = (height - len(lines) * (ascent + descent)) * _ALIGNMENT.get(text.vertical_align, 0) - part.y
        mask = Image.new("L", part[2:])
        pen = ImageDraw.Draw(mask)
        for line in lines:
            if -ascent - descent < top < part.height:
                line = line[: 1 + 4 * width // size]  # The rest is beyond the box, however narrow its letters.
                length = font.getlength(line)
                left = (width - length) * _ALIGNMENT.get(text.horizontal_align, 0) - part.x
                pen.text((left, round(top)), line, fill=text.color[3], font=font)
                for wanted, y in ((text.underline, ascent + 1), (text.strike_out, ascent * 2 / 3)):
                    if wanted:
                        pen.line((left, top + y, left + length, top + y), text.color[3], max(1, size // 16))
            top += ascent + descent
        image = Image.new("RGBA", mask.size, text.color)
        image.putalpha(mask)
        return image


def place_text(item: MapObject, text: Text, x: float, y: float) -> tuple[Stamp, Spot]:
    size = math.ceil(item.width), math.ceil(item.height)
    left, top = -item.anchor[0] * item.width, -item.anchor[1] * item.height
    return TextStamp(size, text), Spot(x, y, left, top, *size, item.rotation)
