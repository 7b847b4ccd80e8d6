"""Textured rectangles as plain values, and the Arcade sprite list that shows them. Units are map pixels, y down."""

from collections.abc import Sequence
from typing import NamedTuple

import arcade
from arcade.texture_atlas import TextureAtlasBase
from arcade.types import Color

from game.levels.picture import WHITE, Rgba
from game.stage.system.private_names import QuickSprite


def faded(color: Rgba, opacity: float) -> Rgba:
    return *color[:3], round(color[3] * min(1.0, max(0.0, opacity)))


class Extent(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def moved(self, dx: float, dy: float) -> "Extent":
        return Extent(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def grown(self, dx: float, dy: float) -> "Extent":
        return Extent(self.left - dx, self.top - dy, self.right + dx, self.bottom + dy)

    def joined(self, other: "Extent") -> "Extent":
        """The smallest that holds both."""
        return Extent(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class Quad(NamedTuple):
    texture: arcade.Texture
    x: float  # Its centre.
    y: float
    width: float
    height: float
    angle: float = 0  # Degrees clockwise.
    color: Rgba = WHITE

    def faded(self, opacity: float) -> "Quad":
        return self if opacity == 1 else self._replace(color=faded(self.color, opacity))


def _become(sprite: QuickSprite, quad: Quad) -> None:
    texture, x, y, width, height, angle, color = quad
    sprite.become(texture, x, -y, width, height, angle, arcade.color.WHITE if color is WHITE else Color(*color))


class Batch:
    """A sprite list that reuses its sprites, and touches only those that changed."""

    def __init__(self, atlas: TextureAtlasBase) -> None:
        self.sprites: arcade.SpriteList[QuickSprite] = arcade.SpriteList(atlas=atlas)
        self._quads: list[Quad] = []
        self._spare: list[QuickSprite] = []

    def put(self, quads: Sequence[Quad], start: int = 0) -> None:
        """Overwrites from that index on, and grows if need be."""
        shown = self._quads
        for index, quad in enumerate(quads, start):
            if index == len(shown):
                sprite = self._spare.pop() if self._spare else QuickSprite(quad.texture)
                _become(sprite, quad)
                self.sprites.append(sprite)
                shown.append(quad)
            elif shown[index] != quad:
                _become(self.sprites[index], quad)
                shown[index] = quad

    def trim(self, count: int) -> None:
        while len(self._quads) > count:
            self._quads.pop()
            self._spare.append(self.sprites.pop())

    def show(self, quads: Sequence[Quad]) -> None:
        self.put(quads)
        self.trim(len(quads))

    def draw(self, opacity: float = 1) -> None:
        self.sprites.alpha_normalized = opacity
        self.sprites.draw(pixelated=True)
