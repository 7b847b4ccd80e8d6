"""Ways to turn drawings into frames. Drawings leave out their dark outline, which is added here."""

from collections.abc import Mapping, Sequence
from functools import cache

from PIL import Image

from assets.source.canvas import TILE, blank, from_ascii, outline, stamp


def several(art: str, swap: Mapping[str, str] | None = None) -> list[Image.Image]:
    """Drawings that stand side by side, parted by spaces. They are shared: copy one before changing it."""
    return list(_parsed(art, tuple((swap or {}).items())))


@cache
def _parsed(art: str, swap: tuple[tuple[str, str], ...]) -> list[Image.Image]:
    columns = zip(*(line.split() for line in art.strip().splitlines()), strict=True)
    return [from_ascii(" ".join(rows), dict(swap)) for rows in columns]


def named(drawings: Mapping[str, str], swap: Mapping[str, str] | None = None) -> dict[str, Image.Image]:
    """Like `several`, for drawings that are keyed by their names in the same order."""
    return {
        name: image
        for names, art in drawings.items()
        for name, image in zip(names.split(), several(art, swap), strict=True)
    }


def centred(image: Image.Image) -> Image.Image:
    """The drawn part of an image, in the middle of a frame."""
    drawn = image.crop(image.getbbox())
    return stamp(blank(TILE, TILE), drawn, (TILE - drawn.width) // 2, (TILE - drawn.height) // 2)


def standing(image: Image.Image, rise: int = 0, height: int = TILE, width: int = TILE) -> Image.Image:
    """Outlined, with the outline `rise` pixels above the bottom of the frame."""
    return outline(stamp(blank(width, height), image, (width - image.width) // 2, height - image.height - 1 - rise))


def layered(base: Image.Image, *parts: tuple[Image.Image, int, int]) -> Image.Image:
    for image, x, y in parts:
        base = stamp(base, image, x, y)
    return base


def edged(image: Image.Image, fill: str = "ink") -> Image.Image:
    """Outlined, and a pixel bigger on every side."""
    return outline(stamp(blank(image.width + 2, image.height + 2), image, 1, 1), fill)


def shifted(image: Image.Image, x: int = 0, y: int = 0) -> Image.Image:
    return stamp(blank(*image.size), image, x, y)


def turned(frames: Sequence[Image.Image]) -> dict[str, list[Image.Image]]:
    """Frames that point right, for each facing."""
    turns = {"right": 0, "up": 90, "left": 180, "down": 270}
    return {way: [frame.rotate(turn) for frame in frames] for way, turn in turns.items()}
