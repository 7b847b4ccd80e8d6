"""The cover, and the pictures of the chapter and the ending: one beach at two times of day."""

import math
import random

from PIL import Image, ImageDraw

from assets.source.canvas import enlarge
from assets.source.low_tide import creatures, things
from assets.source.low_tide.ground import DAMP, DEEP, SAND, SHALLOW, SPECK, SWELL
from assets.source.palette import Color, color
from assets.source.sprites.drawing import layered

_WIDTH = 160
_NOON = ((110, 196, 244, 255), (140, 212, 246, 255), (176, 228, 246, 255), (214, 242, 244, 255))
_DUSK = (color("violet"), color("pink"), color("orange"), color("amber"))


def _beach(height: int, sky: tuple[Color, ...], sun: tuple[int, int]) -> Image.Image:
    image, chance = Image.new("RGBA", (_WIDTH, height)), random.Random(1)
    draw, horizon, shore = ImageDraw.Draw(image), height * 2 // 5, height * 2 // 3
    for band, shade in enumerate(sky):
        draw.rectangle((0, band * horizon // len(sky), _WIDTH, horizon), shade)
    draw.ellipse((sun[0] - 8, sun[1] - 8, sun[0] + 8, sun[1] + 8), color("yellow"), color("white"))
    for x, y in ((18, horizon // 2), (70, horizon // 3)):
        for left, top, right in ((0, 0, 26), (4, -2, 18), (8, -4, 14)):
            draw.rounded_rectangle((x + left, y + top, x + right, y + 2), 2, color("white"))
    draw.rectangle((0, horizon, _WIDTH, height), DEEP)
    for _ in range(26):
        x, y = chance.randrange(_WIDTH), chance.randrange(horizon + 2, shore)
        draw.line((x, y, x + 4, y), color("yellow") if abs(x - sun[0]) < 12 else SWELL)
    for x in range(_WIDTH):
        edge = shore + round(2 * math.sin(x / 13) + math.sin(x / 5))
        for drop, shade in ((-5, SHALLOW), (0, color("white")), (2, DAMP), (4, SAND)):
            draw.line((x, edge + drop, x, height), shade)
    draw.point([(chance.randrange(_WIDTH), chance.randrange(shore + 8, height)) for _ in range(70)], SPECK)
    return image


def drawn() -> dict[str, Image.Image]:
    art, turtle = things.drawings(), creatures.turtle()[0]
    palm, cheering = enlarge(art["palm"], 3), creatures.crab(raised=3)
    cover = layered(
        _beach(90, _NOON, (134, 16)),
        (art["sailing"], 112, 31),
        (palm, -2, 34),
        (enlarge(cheering, 2), 56, 34),
        (enlarge(art["pearl"], 2), 64, 22),
        (art["castle"], 124, 64),
        (art["shell"], 106, 68),
    )
    arrival = layered(
        _beach(56, _NOON, (134, 10)),
        (art["moored"], 116, 21),
        (art["palm"], 20, 34),
        (creatures.crab("right"), 58, 28),
        (turtle, 88, 36),
    )
    leaving = layered(
        _beach(56, _DUSK, (112, 20)),
        (art["sailing"], 90, 14),
        (art["palm"], 20, 34),
        (turtle, 56, 37),
        (art["castle"], 130, 39),
    )
    return {"cover": cover, "arrival": arrival, "leaving": leaving}
