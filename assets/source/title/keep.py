"""The keep on its crag: cellars and a mine at the foot, the garrison's walls, and the tower above."""

import numpy as np
from PIL import Image, ImageDraw

from assets.source.canvas import blank, from_ascii
from assets.source.tiles.paint import Mask, clouds, glaze, moved, speckle
from assets.source.title.landscape import dither, grid

WIDTH, HEIGHT = 232, 232
_X, _Y = grid(WIDTH, HEIGHT)
_DITHER = dither(WIDTH, HEIGHT)

_SLIT = ".a. aya aya oao"
_WINDOW = "..1.. .1a1. 1aya1 1y7y1 1aya1 1oao1 44444"
_GREAT_WINDOW = "...111... ..1aya1.. .1ay1ya1. 1ay717ya1 1y77177y1 111111111 1ay717ya1 1aay1yaa1 1oaa1aao1 555555444"
_GATE = """
    ....444444.... ..4411111144.. .411a1aa1a113. .41aa1yy1aa13. 41111111111113 41aay1yy1yaa13 41ayy1771yya13
    41111111111113 41ay777777ya13 41ayy7777yya13 41aayy77yyaa13 41oaayyyyaao13 41ooaaaaaaoo13
"""
_MINE = "WWWWWWWWWw .w000000U. .w00oo00U. .w0oaao0U. .w0oyao0U. .woayyaoU. .woaaaaoU."
_GRATE = "..3333.. .3l1l13. 3Gl1l1G3 3GG1G1g3 33333333 ...tt... ...it... ...tt... ...ti... ...t...."
_BANNER = "WWWWW RRRRr RRaRr Rayar RRaRr RRRRr RRRrr RR.rr R...r"
_FLAGS = ("5RRR..... 5RoRRRR.. 5RRRRrRRr 5rr..rr.. 5 5 5", "5RR..RRr. 5RoRRRr.. 5RRRRr... 5.rrr.... 5 5 5")


def _box(left: int, top: int, right: int, bottom: int) -> Mask:
    return (left <= _X) & (right > _X) & (top <= _Y) & (bottom > _Y)


def _polygon(*points: tuple[int, int]) -> Mask:
    shape = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(shape).polygon(points, fill=1)
    return np.array(shape, np.bool_)


def _edge(image: Image.Image, shape: Mask, light: str) -> None:
    """Moonlight on the left and top, and a dark line that parts the shape from what is behind it."""
    glaze(image, (moved(shape, 1, 0) | moved(shape, -1, 0)) & ~shape, "ink", 0.7)
    glaze(image, shape & ~(moved(shape, 1, 0) & moved(shape, 0, 1)), light, 0.8)


def _masonry(image: Image.Image, shape: Mask, left: int, right: int, rounded: bool) -> None:
    across = (_X - left) / (right - left) + _DITHER * 0.08
    glaze(image, shape, "slate" if rounded else "dusk")
    if rounded:
        glaze(image, shape & (across < 0.27), "stone", 0.7)
        glaze(image, shape & (across > 0.58), "dusk")
        glaze(image, shape & (across > 0.86), "night", 0.7)
    course, stone = (_Y // 4).astype(int), ((_X + _Y // 4 % 2 * 3) // 6).astype(int)
    tones = speckle("stones", shape=(HEIGHT, WIDTH))[course, stone]
    glaze(image, shape & (tones > 0.85), "ash", 0.14)
    glaze(image, shape & (tones < 0.15), "night", 0.25)
    glaze(image, shape & ((_Y % 4 == 0) | (stone != np.roll(stone, 1, 1))), "night", 0.28)
    _edge(image, shape, "ash" if rounded else "stone")


def _walls(image: Image.Image, left: int, top: int, right: int, bottom: int, rounded: bool = True) -> None:
    """A body under an overhanging, crenellated parapet."""
    _masonry(image, _box(left, top, right, bottom), left, right, rounded)
    corbels = _box(left, top, right, top + 2) | _box(left, top, right, top + 4) & ((_X - left) % 4 > 1)
    glaze(image, corbels, "ink", 0.55)
    merlons = _box(left - 2, top - 9, right + 2, top) & ((top - 5 <= _Y) | ((_X - left + 2) % 7 < 4))
    _masonry(image, merlons, left - 2, right + 2, rounded)


def _turret(image: Image.Image, left: int, top: int, right: int, bottom: int, roof: int) -> None:
    """A round tower under a witch's hat of a roof."""
    _masonry(image, _box(left, top, right, bottom), left, right, True)
    glaze(image, _box(left, top, right, top + 3), "ink", 0.55)
    middle = (left + right - 1) / 2
    down = np.clip((_Y - top + roof) / roof, 0, 1)
    half = 0.6 + (down * 0.65 + down**4 * 0.35) * ((right - left) / 2 + 5)
    across = (_X - middle) / half
    cone = (abs(across) <= 1) & (top - roof <= _Y) & (top > _Y)
    glaze(image, cone, "violet")
    glaze(image, cone & (across < -0.45), "lilac", 0.6)
    glaze(image, cone & (across > 0.25), "plum")
    glaze(image, cone & ((_Y + (_X // 3) % 2) % 4 == 0), "night", 0.3)
    _edge(image, cone, "lilac")


def _crag(image: Image.Image) -> None:
    rock = _polygon(
        (0, 232), (10, 216), (20, 210), (24, 194), (33, 187), (36, 174), (46, 170), (186, 170), (197, 175),
        (199, 188), (208, 195), (212, 210), (223, 217), (231, 232),
    )  # fmt: skip
    glaze(image, rock, "night")
    chance = speckle("crag", shape=(70, 3))
    for across, down, size in chance[chance[:, 1].argsort()]:
        x, y, half = round(14 + across * 204), round(170 + down * 52), round(6 + size * 8)
        slab = rock & _polygon(
            (x - half, y + 20), (x - half + 2, y + 3), (x - 1, y), (x + half - 1, y + 4), (x + half, y + 20)
        )
        glaze(image, slab, "night")
        glaze(image, slab & (x + (_Y - y) * 0.2 > _X), "dusk", 1 - down * 0.6)
        glaze(image, slab & ~moved(slab, 1, 1), "slate", 1 - down * 0.7)
        glaze(image, slab & ~moved(slab, -1, 0), "ink", 0.6)
    turf = rock & (clouds("turf", shape=(HEIGHT, WIDTH)) * 6 + 172 > _Y)
    glaze(image, turf, "pine")
    glaze(image, turf & ~moved(turf, 0, 2), "moss")

    down = _Y - 170
    road = (down >= 0) & (abs(_X - 115.5 - np.sin(down / 9) * down * 0.4) < 5 + down * 0.13)
    glaze(image, moved(road, 2, 1) & (down > 0), "ink", 0.7)
    glaze(image, road, "slate")
    glaze(image, road & (down % 3 == 2), "night", 0.6)
    for reach in (9, 18, 30):
        glaze(image, road & (down + _DITHER * 5 < reach), "amber", 0.22)


def _light(image: Image.Image, art: str, left: int, top: int, flicker: bool) -> None:
    window = from_ascii(art, {"7": "y", "y": "a"} if flicker else None)
    reach = np.hypot(_X - left - window.width / 2 + 0.5, _Y - top - window.height / 2) + _DITHER * 2
    solid = np.array(image.getchannel("A")) > 0
    for spread in (1.2, 1.8):
        glaze(image, solid & (reach < min(window.width, 7) * spread + 1 - flicker), "orange", 0.1)
    image.alpha_composite(window, (left, top))


def keep(frame: int) -> Image.Image:
    """In the two frames, the flags wave and different windows dim."""
    image = blank(WIDTH, HEIGHT)
    _turret(image, 72, 104, 86, 150, 24)
    _turret(image, 146, 112, 160, 150, 22)
    _masonry(image, _box(104, 64, 130, 130), 104, 130, True)
    _turret(image, 130, 76, 140, 94, 17)
    _masonry(image, _polygon((130, 94), (139, 94), (130, 104)), 130, 140, True)
    _turret(image, 101, 44, 133, 66, 36)
    _walls(image, 101, 72, 133, 76)
    _walls(image, 85, 116, 148, 160, rounded=False)
    _walls(image, 56, 148, 176, 172, rounded=False)
    _walls(image, 42, 130, 63, 172)
    _walls(image, 168, 134, 189, 172)
    _walls(image, 101, 144, 132, 172)
    _crag(image)

    lights = [(_GREAT_WINDOW, 113, 49), (_GATE, 109, 157), (_MINE, 66, 196), (_WINDOW, 113, 84)]
    lights += [(_WINDOW, *at) for at in ((92, 123), (106, 123), (122, 123), (136, 123), (50, 140), (176, 144))]
    lights += [(_SLIT, *at) for at in ((77, 111), (151, 119), (133, 82), (118, 98), (51, 158), (177, 160))]
    for index, (art, left, top) in enumerate(lights):
        _light(image, art, left, top, index % 3 == frame)
    for art, left, top in ((_BANNER, 79, 153), (_BANNER, 148, 153), (_GRATE, 162, 188)):
        image.alpha_composite(from_ascii(art), (left, top))
    for left, top in ((116, 1), (52, 114), (178, 118)):
        image.alpha_composite(from_ascii(_FLAGS[frame]), (left, top))
    return image
