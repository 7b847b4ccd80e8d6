"""A creature is built back to front from parts. Each is lit from the top left and lined off from those behind it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from PIL import Image

from assets.source.canvas import from_ascii, outline
from assets.source.creatures.shapes import SIDE, Mask, grown, moved
from assets.source.palette import color

# Palette keys for a material's line, shade, body and light.
MATERIALS = {
    "snow": "4677",
    "cloud": "3567",
    "stone": "2456",
    "slate": "1345",
    "coal": "0234",
    "steel": "2m67",
    "cream": "wsS7",
    "sand": "UWsS",
    "tan": "UwWs",
    "wood": "uUwW",
    "red": "urRo",
    "orange": "rRoa",
    "gold": "UWay",
    "yellow": "way7",
    "flame": "Roay",
    "leaf": "fgGl",
    "lime": "gGly",
    "pine": "0fgG",
    "teal": "fgti",
    "ice": "bBi7",
    "sky": "nbBi",
    "blue": "1nbB",
    "violet": "1pvV",
    "lilac": "pvVP",
    "pink": "rVPS",
    "rose": "rRPS",
}
_LINE, _SHADE, _BODY, _LIGHT = range(4)

BEAD = "70 00 00"
ROUND = ".00. 0770 0700 0000 .00."
BRIGHT = "700 000 000 .0."
HAPPY = ".00. 0..0"
ASLEEP = "0..0 .00."
SMILE = "0..0 .00."
GRIN = "0000 0RR0 .00."


class Figure:
    def __init__(self, swaps: Mapping[str, str]) -> None:
        self._swaps = swaps
        self._pixels = np.zeros((SIDE, SIDE, 4), np.uint8)
        self._tones = np.full((SIDE, SIDE), _BODY)
        self._last = np.zeros((SIDE, SIDE), bool)

    def part(self, material: str, shape: Mask, *, lined: bool = True) -> None:
        if lined:
            self._pixels[grown(shape) & (self._pixels[..., 3] > 0)] = self._color(material, _LINE)
        depth = int(np.clip(np.sqrt(shape.sum()) / 6, 1, 3))
        self._tones[:] = _BODY
        self._tones[~moved(shape, 0, max(1, depth - 1)) & moved(shape, -depth - 1, 0)] = _LIGHT
        self._tones[~moved(shape, -max(1, depth - 1), -depth)] = _SHADE
        self._last = shape
        self.mark(material, shape)

    def parts(self, material: str, *shapes: Mask) -> None:
        for shape in shapes:
            self.part(material, shape)

    def mark(self, material: str, shape: Mask) -> None:
        """A marking on the last part, which keeps that part's light and shade."""
        for tone in (_SHADE, _BODY, _LIGHT):
            self._pixels[shape & self._last & (self._tones == tone)] = self._color(material, tone)

    def crease(self, material: str, shape: Mask) -> None:
        """A dark line on the last part."""
        self._pixels[shape & self._last] = self._color(material, _LINE)

    def flat(self, key: str, shape: Mask) -> None:
        self._pixels[shape] = color(key)

    def dots(self, art: str, *places: tuple[int, int]) -> None:
        """Single pixels, in palette keys, with their top left at each place."""
        patch = np.asarray(from_ascii(art))
        for x, y in places:
            area = self._pixels[y : y + patch.shape[0], x : x + patch.shape[1]]
            area[patch[..., 3] > 0] = patch[patch[..., 3] > 0]

    def image(self) -> Image.Image:
        return outline(Image.fromarray(self._pixels))

    def _color(self, material: str, tone: int) -> tuple[int, int, int, int]:
        return color(MATERIALS[self._swaps.get(material, material)][tone])


@dataclass(frozen=True)
class Design:
    """A species, facing left with its feet on row 46. `shiny` says which materials its shiny form swaps."""

    draw: Callable[[Figure], None]
    shiny: Mapping[str, str]

    def image(self, *, shiny: bool = False) -> Image.Image:
        figure = Figure(self.shiny if shiny else {})
        self.draw(figure)
        return figure.image()


def design(**shiny: str) -> Callable[[Callable[[Figure], None]], Design]:
    return lambda draw: Design(draw, shiny)
