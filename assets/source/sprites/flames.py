"""A fire of any size, as frames that loop."""

import math

from PIL import Image

from assets.source.canvas import blank, outline
from assets.source.palette import color

FRAMES = 6
_HEATS = ((0.72, "white"), (0.5, "yellow"), (0.26, "amber"), (0, "orange"))


def fire(width: int, height: int, frame: int) -> Image.Image:
    """Three tongues that sway and leap in turn. Its foot is the bottom row."""
    image, turn = blank(width, height), frame / FRAMES * math.tau
    for x in range(1, width - 1):
        for y in range(1, height):
            across, up = (x + 0.5) / width * 2 - 1, (height - y - 0.5) / height
            heat = max(_tongue(across, up, turn + index * 2.1, *shape) for index, shape in enumerate(_TONGUES))
            if heat > 0:
                image.putpixel((x, y), color(next(name for least, name in _HEATS if heat > least)))
    return outline(image, "wine")


_TONGUES = ((0, 0.62, 0.9, 1.1), (-0.42, 0.4, 0.55, 0.6), (0.42, 0.4, 0.6, 0.6))


def _tongue(across: float, up: float, turn: float, root: float, girth: float, reach: float, heat: float) -> float:
    along = up / (reach * (0.92 + 0.14 * math.sin(turn)))
    if along >= 1:
        return 0
    middle = root + 0.2 * along * math.sin(along * 5 - turn)
    return heat * (1 - along * 0.75) * (1 - abs(across - middle) / (girth * (1 - math.pow(along, 1.8)) + 0.02))
