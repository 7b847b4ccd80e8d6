"""What a thing wears to say what it waits for: a dial of the time left, a lamp for each switch, or a bar."""

import math

from PIL import Image

from assets.source.canvas import blank, from_ascii
from assets.source.palette import color
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import edged, layered, named

_STEPS, _MOST_LAMPS = 12, 5
_EMBLEMS = {
    "coins switch": """
        ..yyya.. ...77...
        .y7aaaa. .7777ii.
        y7ayWaaW .77iiii.
        yaayWaaW 77i00iBB
        yaayWaaW 77i00BBB
        yaayWaaW .iiiBBB.
        .aaaaaW. .iiBBBB.
        ..WWWW.. ...BB...
    """
}


def _dial(left: int) -> Image.Image:
    fill = "red" if left <= _STEPS / 4 else "amber" if left <= _STEPS / 2 else "lime"
    image = blank(8, 8)
    for x in range(8):
        for y in range(8):
            if (radius := math.hypot(x - 3.5, y - 3.5)) < 4.1:
                is_left = math.atan2(3.5 - x, 3.5 - y) % math.tau < left / _STEPS * math.tau
                image.putpixel((x, y), color("white" if radius > 3.1 else fill if is_left else "night"))
    return edged(image)


def _lamps(lit: int, count: int) -> Image.Image:
    lamps = [(from_ascii("7y ya ya" if lamp < lit else "44 33 33"), 1 + lamp * 3, 1) for lamp in range(count)]
    return layered(blank(count * 3 + 1, 5, "ink"), *lamps)


def _bar(filled: int) -> Image.Image:
    return layered(
        blank(_STEPS + 2, 4, "ink"), *((from_ascii("y a" if x < filled else "4 3"), x + 1, 1) for x in range(_STEPS))
    )


def sprites() -> Sprites:
    images = {f"waits_for_{name}": edged(image) for name, image in named(_EMBLEMS).items()}
    images |= {f"dial_{left}": _dial(left) for left in range(1, _STEPS + 1)}
    images |= {f"tally_{filled}": _bar(filled) for filled in range(_STEPS + 1)}
    images |= {f"lamps_{lit}_{of}": _lamps(lit, of) for of in range(2, _MOST_LAMPS + 1) for lit in range(of + 1)}
    return {name: Sprite([image], stands=False) for name, image in images.items()}
