"""Moonlit walls, turrets and windows, for the keep on the title screen and on the world map."""

import numpy as np
from PIL import Image, ImageDraw

from assets.source.canvas import blank, from_ascii
from assets.source.tiles.paint import Mask, glaze, moved, speckle
from assets.source.title.landscape import dither, grid

SLIT = ".a. aya aya oao"
WINDOW = "..1.. .1a1. 1aya1 1y7y1 1aya1 1oao1 44444"
FLAGS = ("5RRR..... 5RoRRRR.. 5RRRRrRRr 5rr..rr.. 5 5 5", "5RR..RRr. 5RoRRRr.. 5RRRRr... 5.rrr.... 5 5 5")
_COLD = {"7": "2", "y": "1", "a": "1", "o": "0", "l": "g"}


class Mason:
    def __init__(self, width: int, height: int) -> None:
        self.image = blank(width, height)
        self.x, self.y = grid(width, height)
        self.dither = dither(width, height)

    def box(self, left: int, top: int, right: int, bottom: int) -> Mask:
        return (left <= self.x) & (right > self.x) & (top <= self.y) & (bottom > self.y)

    def polygon(self, *points: tuple[int, int]) -> Mask:
        shape = Image.new("1", self.image.size)
        ImageDraw.Draw(shape).polygon(points, fill=1)
        return np.array(shape, np.bool_)

    def edge(self, shape: Mask, light: str) -> None:
        """Moonlight on the left and top, and a dark line that parts the shape from what is behind it."""
        glaze(self.image, (moved(shape, 1, 0) | moved(shape, -1, 0)) & ~shape, "ink", 0.7)
        glaze(self.image, shape & ~(moved(shape, 1, 0) & moved(shape, 0, 1)), light, 0.8)

    def masonry(self, shape: Mask, left: int, right: int, rounded: bool) -> None:
        across = (self.x - left) / (right - left) + self.dither * 0.08
        glaze(self.image, shape, "slate" if rounded else "dusk")
        if rounded:
            glaze(self.image, shape & (across < 0.27), "stone", 0.7)
            glaze(self.image, shape & (across > 0.58), "dusk")
            glaze(self.image, shape & (across > 0.86), "night", 0.7)
        course, stone = (self.y // 4).astype(int), ((self.x + self.y // 4 % 2 * 3) // 6).astype(int)
        tones = speckle("stones", shape=self.x.shape)[course, stone]
        glaze(self.image, shape & (tones > 0.85), "ash", 0.14)
        glaze(self.image, shape & (tones < 0.15), "night", 0.25)
        glaze(self.image, shape & ((self.y % 4 == 0) | (stone != np.roll(stone, 1, 1))), "night", 0.28)
        self.edge(shape, "ash" if rounded else "stone")

    def walls(self, left: int, top: int, right: int, bottom: int, rounded: bool = True) -> None:
        """A body under an overhanging, crenellated parapet."""
        self.masonry(self.box(left, top, right, bottom), left, right, rounded)
        corbels = self.box(left, top, right, top + 2) | self.box(left, top, right, top + 4) & ((self.x - left) % 4 > 1)
        glaze(self.image, corbels, "ink", 0.55)
        merlons = self.box(left - 2, top - 9, right + 2, top) & ((top - 5 <= self.y) | ((self.x - left + 2) % 7 < 4))
        self.masonry(merlons, left - 2, right + 2, rounded)

    def turret(self, left: int, top: int, right: int, bottom: int, roof: int) -> None:
        """A round tower under a witch's hat of a roof."""
        self.masonry(self.box(left, top, right, bottom), left, right, True)
        glaze(self.image, self.box(left, top, right, top + 3), "ink", 0.55)
        middle = (left + right - 1) / 2
        down = np.clip((self.y - top + roof) / roof, 0, 1)
        half = 0.6 + (down * 0.65 + down**4 * 0.35) * ((right - left) / 2 + 5)
        across = (self.x - middle) / half
        cone = (abs(across) <= 1) & (top - roof <= self.y) & (top > self.y)
        glaze(self.image, cone, "violet")
        glaze(self.image, cone & (across < -0.45), "lilac", 0.6)
        glaze(self.image, cone & (across > 0.25), "plum")
        glaze(self.image, cone & ((self.y + (self.x // 3) % 2) % 4 == 0), "night", 0.3)
        self.edge(cone, "lilac")

    def light(self, art: str, left: int, top: int, flicker: bool) -> None:
        window = from_ascii(art, {"7": "y", "y": "a"} if flicker else None)
        reach = np.hypot(self.x - left - window.width / 2 + 0.5, self.y - top - window.height / 2) + self.dither * 2
        solid = np.array(self.image.getchannel("A")) > 0
        for spread in (1.2, 1.8):
            glaze(self.image, solid & (reach < min(window.width, 7) * spread + 1 - flicker), "orange", 0.1)
        self.image.alpha_composite(window, (left, top))

    def unlit(self, art: str, left: int, top: int) -> None:
        self.image.alpha_composite(from_ascii(art, _COLD), (left, top))
