"""The night around the keep. All but the moon repeat sideways and stand on the bottom of the screen."""

import math
from random import Random

import numpy as np
from PIL import Image

from assets.source.canvas import blank, from_ascii, stamp
from assets.source.tiles.paint import Field, Mask, glaze, moved, speckle

WIDTH = 640

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16
_STAR = from_ascii("..m.. ..i.. mi7im ..i.. ..m..")


def grid(width: int, height: int) -> tuple[Field, Field]:
    y, x = np.indices((height, width), np.float64)
    return x, y


def dither(width: int, height: int) -> Field:
    return np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]


def _ridge(x: Field, seed: int, waves: dict[int, int]) -> Field:
    """A skyline made of whole waves (count -> height), so that its ends meet."""
    chance = Random(seed)
    folds = [abs(np.sin(x * math.pi * count / WIDTH + chance.random() * 7)) * size for count, size in waves.items()]
    return np.asarray(np.sum(folds, axis=0))


def sky() -> Image.Image:
    """Its top is plain `ink`, which a taller screen goes on with."""
    height = 400
    _, y = grid(WIDTH, height)
    image = blank(WIDTH, height, "ink")
    altitude = height - y + dither(WIDTH, height) * 7
    for fill, top, bottom in (("night", 385, 310), ("navy", 300, 200), ("plum", 215, 150), ("violet", 160, 95)):
        for step, line in enumerate(np.linspace(top, bottom, 4)):
            glaze(image, altitude < line, fill, 1 / (4 - step))
    for line in (100, 88, 77, 67):
        glaze(image, altitude < line, "pink", 0.17)
    stars = speckle("stars", shape=(height, WIDTH)) * (1 + (y / 210) ** 6)
    glaze(image, stars < 0.005, "mist", 0.35)
    glaze(image, stars < 0.0016, "ice", 0.8)
    glaze(image, stars < 0.0005, "yellow")
    chance = Random(4)
    for left in range(10, WIDTH - 30, 37):
        image = stamp(image, _STAR, left + int(chance.random() * 20), 10 + int(chance.random() * 240))
    return image


def moon() -> Image.Image:
    size = 128
    x, y = (axis - size / 2 + 0.5 for axis in grid(size, size))
    reach = np.hypot(x, y)
    image = blank(size, size)
    for halo in (61, 50, 42):
        glaze(image, reach + dither(size, size) * 3 < halo, "ice", 0.06)
    disc = reach < 35
    glaze(image, disc, "cream")
    glaze(image, disc & (np.hypot(x + 6, y + 5) + dither(size, size) * 3 < 36), "white")
    for left, top, radius in (
        (-15, -12, 7),
        (-20, 9, 4),
        (-4, 17, 6),
        (12, -19, 4),
        (20, 4, 6),
        (-2, -2, 3),
        (14, 21, 3),
    ):
        crater = np.hypot(x - left, y - top) < radius
        glaze(image, crater, "sand", 0.3)
        glaze(image, crater & ~moved(crater, 1, 1), "ochre", 0.3)
    return image


def cloud_bank() -> Image.Image:
    height = 230
    x, y = grid(WIDTH, height)
    image = blank(WIDTH, height)
    chance = Random(11)
    for middle, base, length in ((70, 70, 52), (215, 122, 70), (345, 34, 40), (440, 92, 62), (570, 138, 48)):
        cloud: Mask = np.zeros(x.shape, np.bool_)
        for offset in range(-length, length + 1, 9):
            radius = 3 + (1 - abs(offset) / length) * (6 + chance.random() * 10)
            cloud |= np.hypot((x - middle - offset) / 1.6, y - base) < radius
        cloud &= y < base + 1
        cloud |= (abs(y - base - 1.5) < 1) & (abs(x - middle - 12) < length * 0.7)
        cloud |= (abs(y - base - 5.5) < 1) & (abs(x - middle + 20) < length * 0.35)
        glaze(image, cloud, "violet", 0.8)
        glaze(image, cloud & moved(cloud, -3, 6), "plum", 0.55)
        glaze(image, cloud & ~moved(cloud, -1, 2) & (y < base), "lilac", 0.75)
    return image


def _pines(x: Field, y: Field, ground: Field, seed: int, spacing: int, tallest: int) -> Mask:
    chance = Random(seed)
    trees: Mask = np.zeros(x.shape, np.bool_)
    for left in range(0, WIDTH, spacing):
        trunk = (left + int(chance.random() * spacing)) % WIDTH
        tall = tallest * (0.45 + 0.55 * chance.random())
        down = y - (ground[0, trunk] - tall)
        across = abs((x - trunk + WIDTH / 2) % WIDTH - WIDTH / 2)
        tier = max(3, tallest // 7)
        trees |= (down >= 0) & (across <= down * 0.2 + down % tier * 0.45) & (down < tall + 4)
    return trees


def hills() -> Image.Image:
    height = 120
    x, y = grid(WIDTH, height)
    image = blank(WIDTH, height)
    ranges = ((1, 10, "violet", "lilac", {5: 34, 11: 15, 29: 4}), (2, 44, "plum", "violet", {4: 22, 9: 11, 33: 3}))
    for seed, peak, fill, light, waves in ranges:
        skyline = peak + _ridge(x, seed, waves)
        land = y > skyline
        glaze(image, land, fill)
        glaze(image, land, "dusk", 0.45)
        glaze(image, land & ~moved(land, -7, 2), light, 0.35)
        for line in (62, 70):
            glaze(image, land & (y + dither(WIDTH, height) * 6 > line + peak * 0.4), light, 0.1)
    ground = 88 + _ridge(x, 3, {3: 10, 7: 5})
    woods = (y > ground) | _pines(x, y, ground, 5, 5, 17)
    glaze(image, woods, "night")
    glaze(image, woods, "navy", 0.45)
    return image


def foreground() -> Image.Image:
    height = 72
    x, y = grid(WIDTH, height)
    image = blank(WIDTH, height)
    ground = 52 + _ridge(x, 8, {3: 8, 8: 3})
    blades = speckle("blades", shape=(1, WIDTH)) ** 3 * 5
    trees = _pines(x, y, ground, 6, 53, 46)
    land = (y > ground - blades) | trees
    glaze(image, land, "ink")
    glaze(image, land & ~moved(land, -1, 2), "pine")
    glaze(image, land & ~moved(land, -1, 1) & ~trees, "moss", 0.5)
    fireflies = (speckle("fireflies", shape=(height, WIDTH)) < 0.0011) & (y > 28) & (y < height - 3)
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        glaze(image, moved(fireflies, dx, dy), "lime", 0.3)
    glaze(image, fireflies, "yellow")
    return image
