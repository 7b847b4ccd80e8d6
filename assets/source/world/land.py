"""The sky over the keep and the earth under it. Both repeat sideways."""

import numpy as np
from PIL import Image

from assets.source.canvas import blank, from_ascii
from assets.source.sprites.drawing import edged
from assets.source.tiles.paint import clouds, glaze, moved, speckle
from assets.source.title.landscape import dither, grid
from assets.source.world.furniture import piece
from assets.source.world.plan import GROUND, HEIGHT, WIDTH

TURF = 24  # How far the earth's picture begins above the ground.

_STAR = from_ascii("..m.. ..i.. mi7im ..i.. ..m..")
_FOSSIL = """
    ...........................44
    ....4...4...4.............4444444
    ...4...4...4...4.........444144444444
    ...4...4...4...4...4....44444444444444
    4.44444444444444444444444444..4.4.4.4
    .4.3...3...3...3...3.....344
    ...3...3...3...3...3......33333333
    ....3...3...3...3
    ........3...3
"""
_BURIED = (
    ("mines:gold_ore", 30, 110), ("mines:gem_ore", 604, 96), ("cellars:bones", 590, 214), ("mines:gem_ore", 52, 170),
    ("cellars:roots", 22, 32), ("cellars:roots", 70, 36), ("cellars:roots", 574, 33), ("cellars:roots", 618, 38),
    ("mines:gold_ore", 570, 150), ("cellars:jars", 560, 296), ("mines:shards", 150, 312), ("mines:gold_ore", 470, 316),
)  # fmt: skip


def sky() -> Image.Image:
    _, y = grid(WIDTH, GROUND)
    image = blank(WIDTH, GROUND, "ink")
    altitude = GROUND - y + dither(WIDTH, GROUND) * 9
    for fill, top, bottom in (("night", 735, 660), ("navy", 640, 380), ("plum", 360, 220), ("violet", 210, 120)):
        for step, line in enumerate(np.linspace(top, bottom, 5)):
            glaze(image, altitude < line, fill, 1 / (5 - step))
    for line in (124, 110, 96, 84):
        glaze(image, altitude < line, "pink", 0.15)
    stars = speckle("stars", shape=(GROUND, WIDTH)) * (1 + (y / 480) ** 6)
    for share, fill, strength in ((0.005, "mist", 0.35), (0.0016, "ice", 0.8), (0.0005, "yellow", 1)):
        glaze(image, stars < share, fill, strength)
    for across, down in speckle("bright stars", shape=(26, 2)):
        image.alpha_composite(_STAR, (int(across * (WIDTH - 5)), int(down * 480)))
    return image


def earth() -> Image.Image:
    height = HEIGHT - GROUND + TURF
    x, y = grid(WIDTH, height)
    y -= TURF
    image = blank(WIDTH, height)
    folds = y + 5 * np.sin(x * np.pi / 160) + 2 * np.sin(x * np.pi / 40 + y / 30) + dither(WIDTH, height) * 3
    glaze(image, y >= 0, "umber")
    for depth, fill, strength in ((26, "night", 0.35), (72, "bark", 0.2), (92, "night", 0.45), (146, "night", 0.8)):
        glaze(image, folds > depth, fill, strength)
    glaze(image, (folds > 196) & (folds < 216), "dusk", 0.35)
    stones = (clouds("stones", shape=(height, WIDTH), radius=2) > 0.9) & (y > 10)
    glaze(image, moved(stones, 0, 1), "ink", 0.5)
    glaze(image, stones, "dusk", 0.7)
    glaze(image, stones & ~moved(stones, 1, 1), "slate", 0.6)
    for name, left, top in _BURIED:
        image.alpha_composite(piece(name, ""), (left, top))
    for left, top in ((24, 142), (250, 300)):
        image.alpha_composite(edged(from_ascii(_FOSSIL)), (left, top))
    glaze(image, y >= 0, "night", 0.25)
    for depth in range(272, HEIGHT - GROUND, 8):
        glaze(image, y + dither(WIDTH, height) * 8 > depth, "ink", 0.3)
    blades = speckle("blades", shape=(1, WIDTH))
    turf = (y > -2 - blades**3 * 4) & (y < 3 + np.roll(blades, 9) * 4)
    glaze(image, turf, "pine")
    glaze(image, turf & ~moved(turf, 0, 3), "moss")
    for name, left in (("pine", 4), ("bush", 26), ("pine", 50), ("pine", 62), ("flowering_bush", 566), ("pine", 606)):
        plant = piece(name, "garrison")
        image.alpha_composite(plant, (left, TURF - plant.height + 1))
    return image
