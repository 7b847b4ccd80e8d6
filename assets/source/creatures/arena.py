"""The battle's backdrop, a ruined cloister at dusk, in pieces that repeat to fill a frame of any shape."""

import random

from PIL import Image, ImageDraw

from assets.source.canvas import blank, from_ascii, outline, stamp
from assets.source.palette import color

_BAY, _BAYS, _HEIGHT = 56, 4, 56
_SKY = ("n", "p", "v", "V", "P", "S")
_LANTERN = "...0... ..0u0.. .0uuu0. .0y7a0. .0yya0. .0aao0. .0uuu0. ..000.."


def masonry(width: int = 48, height: int = 24) -> Image.Image:
    chance = random.Random(1)
    image = blank(width, height, "1")
    pen = ImageDraw.Draw(image)
    for row, y in enumerate(range(height - 6, -6, -6)):
        for x in range(row % 2 * 4 - 8, width, 8):
            pen.rectangle((x, y, x + 6, y + 4), color("2"))
            if chance.random() < 0.4:
                pen.line((x, y, x + chance.randrange(2, 7), y), color("3"))
    return image


def arcade_wall() -> Image.Image:
    """Arches that open on the evening sky. It stands on the floor, with masonry above."""
    width = _BAY * _BAYS
    image, view = masonry(width, _HEIGHT), _evening(width)
    opening = Image.new("L", image.size)
    pen, chance = ImageDraw.Draw(image), random.Random(2)
    for left in range(0, width, _BAY):
        for grow, key in ((4, "0"), (3, "4"), (2, "3"), (1, "0")):
            pen.rounded_rectangle((left + 10 - grow, 12 - grow, left + 45 + grow, 90), 18 + grow, color(key))
        ImageDraw.Draw(opening).rounded_rectangle((left + 10, 12, left + 45, 90), 18, 255)
    image.paste(view, mask=opening)
    pen.rectangle((0, _HEIGHT - 7, width, _HEIGHT), color("2"))
    pen.line((0, _HEIGHT - 7, width, _HEIGHT - 7), color("4"))
    pen.line((0, _HEIGHT - 6, width, _HEIGHT - 6), color("3"))
    for x in range(0, width, 14):
        pen.line((x, _HEIGHT - 6, x, _HEIGHT), color("1"))
    for _ in range(26):
        x, top = chance.randrange(2, width - 2), chance.randrange(8)
        for y in range(top, top + chance.randrange(6, 20), 2):
            pen.line((x - y // 2 % 2, y, x + 1 - y // 2 % 2, y), color(chance.choice("ggG")))
            pen.point((x, y + 1), color("f"))
    for x in range(width):
        pen.line((x, _HEIGHT - chance.choice((1, 1, 2, 2, 3, 4)), x, _HEIGHT), color("f"))
    for x in range(0, width + 1, _BAY):
        image = stamp(image, from_ascii(_LANTERN), x - 4, 26)
    return image


def _evening(width: int) -> Image.Image:
    chance = random.Random(3)
    image = blank(width, _HEIGHT, _SKY[0])
    pen = ImageDraw.Draw(image)
    for band, key in enumerate(_SKY[1:]):
        top = 19 + band * 5
        pen.rectangle((0, top, width, _HEIGHT), color(key))
        pen.point([(x, top - 1) for x in range(0, width, 2)], color(key))
    pen.point([(chance.randrange(width), chance.randrange(12, 27)) for _ in range(40)], color("6"))
    pen.ellipse((86, 17, 93, 24), color("7"))
    for key, top in (("v", 40), ("p", 44)):
        for x in range(-20, width, 26):
            pen.ellipse((x, top + chance.randrange(4), x + 44, top + 26), color(key))
    pen.rectangle((138, 32, 142, 46), color("p"))
    pen.polygon(((137, 32), (140, 26), (143, 32)), color("p"))
    pen.point((140, 35), color("y"))
    return image


def lawn(width: int = 96, height: int = 48) -> Image.Image:
    chance = random.Random(4)
    image = blank(width, height, "g")
    for art, count in (
        ("f.f .f.", 14),
        ("G.G .G.", 9),
        ("ff", 10),
        (".P. PyP .f.", 1),
        (".7. 7y7 .f.", 1),
        ("ee 33", 2),
    ):
        for _ in range(count):
            image = stamp(image, from_ascii(art), chance.randrange(width - 3), chance.randrange(height - 3))
    return image


def platform() -> Image.Image:
    """The round flagstone that a creature stands on."""
    image = blank(62, 20)
    pen = ImageDraw.Draw(image)
    for area, key in (((1, 4, 60, 18), "U"), ((1, 1, 60, 15), "s"), ((2, 2, 59, 15), "W"), ((13, 5, 48, 12), "w")):
        pen.ellipse(area, color(key))
    for x in (9, 21, 35, 50):
        pen.line((x, 14 if 15 < x < 45 else 12, x - 1, 17 if 15 < x < 45 else 15), color("u"))
    for place in ((3, 12), (42, 15), (54, 11)):
        image = stamp(image, from_ascii(".G.G. GGlGG .ggg."), *place)
    return outline(image, "f")
