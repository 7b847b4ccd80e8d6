"""The keep on its crag: cellars and a mine at the foot, the garrison's walls, and the tower above."""

import numpy as np
from PIL import Image

from assets.source.canvas import from_ascii
from assets.source.tiles.paint import clouds, glaze, moved, speckle
from assets.source.title.landscape import dither, grid
from assets.source.title.masonry import FLAGS, SLIT, WINDOW, Mason

WIDTH, HEIGHT = 232, 232
_X, _Y = grid(WIDTH, HEIGHT)
_DITHER = dither(WIDTH, HEIGHT)

_GREAT_WINDOW = "...111... ..1aya1.. .1ay1ya1. 1ay717ya1 1y77177y1 111111111 1ay717ya1 1aay1yaa1 1oaa1aao1 555555444"
_GATE = """
    ....444444.... ..4411111144.. .411a1aa1a113. .41aa1yy1aa13. 41111111111113 41aay1yy1yaa13 41ayy1771yya13
    41111111111113 41ay777777ya13 41ayy7777yya13 41aayy77yyaa13 41oaayyyyaao13 41ooaaaaaaoo13
"""
_MINE = "WWWWWWWWWw .w000000U. .w00oo00U. .w0oaao0U. .w0oyao0U. .woayyaoU. .woaaaaoU."
_GRATE = "..3333.. .3l1l13. 3Gl1l1G3 3GG1G1g3 33333333 ...tt... ...it... ...tt... ...ti... ...t...."
_BANNER = "WWWWW RRRRr RRaRr Rayar RRaRr RRRRr RRRrr RR.rr R...r"
_BEACON = 117, 53
_LIGHTS = [
    (_GREAT_WINDOW, 113, 49), (_GATE, 109, 157), (_MINE, 66, 196), (WINDOW, 113, 84),
    *((WINDOW, *at) for at in ((92, 123), (106, 123), (122, 123), (136, 123), (50, 140), (176, 144))),
    *((SLIT, *at) for at in ((77, 111), (151, 119), (133, 82), (118, 98), (51, 158), (177, 160))),
]  # fmt: skip


def _crag(mason: Mason, is_lit: bool) -> None:
    image = mason.image
    rock = mason.polygon(
        (0, 232), (10, 216), (20, 210), (24, 194), (33, 187), (36, 174), (46, 170), (186, 170), (197, 175),
        (199, 188), (208, 195), (212, 210), (223, 217), (231, 232),
    )  # fmt: skip
    glaze(image, rock, "night")
    chance = speckle("crag", shape=(70, 3))
    for across, down, size in chance[chance[:, 1].argsort()]:
        x, y, half = round(14 + across * 204), round(170 + down * 52), round(6 + size * 8)
        slab = rock & mason.polygon(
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
    for reach in (9, 18, 30) if is_lit else ():
        glaze(image, road & (down + _DITHER * 5 < reach), "amber", 0.22)


def keep(frame: int | None) -> Image.Image:
    """In the two frames, the flags wave and different windows dim. With none, every light is out."""
    mason = Mason(WIDTH, HEIGHT)
    mason.turret(72, 104, 86, 150, 24)
    mason.turret(146, 112, 160, 150, 22)
    mason.masonry(mason.box(104, 64, 130, 130), 104, 130, True)
    mason.turret(130, 76, 140, 94, 17)
    mason.masonry(mason.polygon((130, 94), (139, 94), (130, 104)), 130, 140, True)
    mason.turret(101, 44, 133, 66, 36)
    mason.walls(101, 72, 133, 76)
    mason.walls(85, 116, 148, 160, rounded=False)
    mason.walls(56, 148, 176, 172, rounded=False)
    mason.walls(42, 130, 63, 172)
    mason.walls(168, 134, 189, 172)
    mason.walls(101, 144, 132, 172)
    _crag(mason, frame is not None)

    if frame is not None:
        _beams(mason, frame)
    for index, (art, left, top) in enumerate(_LIGHTS):
        if frame is None:
            mason.unlit(art, left, top)
        else:
            mason.light(art, left, top, index % 3 == frame)
    for art, left, top in ((_BANNER, 79, 153), (_BANNER, 148, 153), (_GRATE, 162, 188)):
        mason.image.alpha_composite(from_ascii(art), (left, top))
    for left, top in ((116, 1), (52, 114), (178, 118)):
        mason.image.alpha_composite(from_ascii(FLAGS[frame or 0]), (left, top))
    return mason.image


def _beams(mason: Mason, frame: int) -> None:
    across, down = abs(_X - _BEACON[0]), abs(_Y - _BEACON[1])
    for length in (112, 84, 56, 30):
        glaze(
            mason.image, (down < 2 + across * (0.1 + 0.01 * frame)) & (across + _DITHER * 14 < length), "yellow", 0.12
        )


def lighting_order() -> Image.Image:
    """How far, from 1 to 255, the story must be for each pixel to be lit: window by window upwards, the beacon last."""
    windows = sorted(
        ((left + 3, top + 3 + 6 * (art is _GATE)) for art, left, top in _LIGHTS[1:]),
        key=lambda at: (-at[1], abs(at[0] - 116)),
    )
    nearest = np.argmin([np.hypot(_X - x, _Y - y) for x, y in windows], axis=0)
    nearest[(_Y > 169) & (_X > 95)] = 1  # The gate's light falls down the road.
    order = np.where(_Y < 72, 255, 1 + nearest * 240 // len(windows))
    return Image.fromarray(order.astype(np.uint8))
