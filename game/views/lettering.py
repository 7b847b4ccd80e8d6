"""Measures, shortens and wraps text. What the pixel font lacks comes from the first other font that has it."""

import math
import unicodedata
from functools import cache, lru_cache
from itertools import groupby

import arcade
from PIL import ImageFont

from game.errors import printable
from game.stage import art
from game.views.theme import LINE

ELLIPSIS = "..."
MOST_CHARACTERS = 2000  # More than any screen can show.
PIXEL_FONT = str(art.FONT_FILE)
_FALLBACK_EM = 10
_MEASURING_SCALE = 4
# Pillow looks for a bare file name in the system's font folders.
_FALLBACKS = (
    str(arcade.resources.resolve(":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf")),
    *("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "DroidSansFallbackFull.ttf", "FreeSans.ttf"),
    *("segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf"),
    *("Arial Unicode.ttf", "PingFang.ttc", "AppleSDGothicNeo.ttc"),
)


@cache
def font(file: str, scale: int = 1) -> ImageFont.FreeTypeFont:
    if file == PIXEL_FONT:
        return ImageFont.truetype(file, LINE * scale, layout_engine=ImageFont.Layout.BASIC)
    return ImageFont.truetype(file, _FALLBACK_EM * scale)


@cache
def _probe(file: str) -> ImageFont.FreeTypeFont | None:
    try:
        return ImageFont.truetype(file, LINE, layout_engine=ImageFont.Layout.BASIC)
    except OSError:
        return None


@lru_cache(maxsize=4096)
def _font_for(character: str) -> str:
    if character.isascii():
        return PIXEL_FONT
    for file in (PIXEL_FONT, *_FALLBACKS):
        # A font draws the same box for every character that it lacks.
        if (probe := _probe(file)) and bytes(probe.getmask(character)) != bytes(probe.getmask("\U0010ffff")):
            return file
    return _FALLBACKS[0]


@lru_cache(maxsize=2048)
def runs(line: str) -> tuple[tuple[str, str, int], ...]:
    """The line in stretches of one font: its file, the text and the width."""
    found = []
    for file, characters in groupby(line, _font_for):
        text = "".join(characters)
        scale = 1 if file == PIXEL_FONT else _MEASURING_SCALE
        found.append((file, text, math.ceil(font(file, scale).getlength(text) / scale)))
    return tuple(found)


def clean(text: str) -> str:
    return printable(unicodedata.normalize("NFC", text[:MOST_CHARACTERS].replace("\r\n", "\n")))


def one_line(text: str) -> str:
    return clean(text).replace("\n", " ")


def width_of(text: str, size: float = 1) -> int:
    return math.ceil(sum(width for _, _, width in runs(one_line(text))) * size)


def _fitting(line: str, width: int) -> int:
    """How many of the first characters fit."""
    low, high = 0, min(len(line), max(0, width))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width_of(line[:middle]) <= width else (low, middle - 1)
    return low


def shorten(text: str, width: int) -> str:
    line = one_line(text)
    if width_of(line) <= width:
        return line
    return line[: _fitting(line, width - width_of(ELLIPSIS))].rstrip() + ELLIPSIS


def shorten_start(text: str, width: int) -> str:
    """For a path, whose end says the most."""
    line = one_line(text)
    if width_of(line) <= width:
        return line
    return ELLIPSIS + line[len(line) - _fitting(line[::-1], width - width_of(ELLIPSIS)) :]


@lru_cache(maxsize=256)
def wrap(text: str, width: int) -> tuple[str, ...]:
    """Breaks at spaces, and inside a word only where it is wider than a line."""
    lines = []
    for rest in clean(text).strip().split("\n"):
        while (count := max(1, _fitting(rest, width))) < len(rest):
            space = rest.rfind(" ", 0, count + 1)
            count = space if space > 0 else count
            lines.append(rest[:count].rstrip())
            rest = rest[count:].lstrip()
        lines.append(rest)
    return tuple(lines)


def height_of(text: str, width: int, size: float = 1) -> int:
    return len(wrap(text, int(width / size))) * round(LINE * size)


def size_within(text: str, width: int, height: int, wanted: float) -> float:
    """That size if the wrapped text then fits, and otherwise the plain one."""
    return wanted if height_of(text, width, wanted) <= height else 1


def line_fits(text: str, width: int, height: int, size: float) -> bool:
    return width_of(text, size) <= width and least_height(size) <= height


def least_height(size: float) -> int:
    """Of one line. Large text may give up its blank edges, so that it fits beside an icon."""
    return round(LINE * size) - (2 if size % 1 else 0)


def extent(text: str, width: int, height: int, wanted: float) -> tuple[int, int]:
    """The least room that shows as much of the wrapped text as that room would, and as large."""
    size = size_within(text, width, height, wanted)
    widest = max(map(width_of, wrap(text, int(width / size))))
    return math.ceil(widest * size), min(height, height_of(text, width, size))


def clock(ticks: int, tenths: bool = True) -> str:
    """A time in ticks, as `1:07.5`."""
    minutes, rest = divmod(ticks // 6, 600)
    return f"{minutes}:{rest // 10:02}" + (f".{rest % 10}" if tenths else "")
