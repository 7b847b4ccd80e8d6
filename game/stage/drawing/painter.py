"""Collects one frame's sprites and lights. Positions are in cells and sizes in art pixels, whatever the tile size."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import arcade
from PIL import Image, ImageFilter

from game.levels.picture import WHITE, Picture, Rgba
from game.stage import art
from game.stage.camera import ART
from game.stage.drawing.quads import Extent, Quad, faded
from game.stage.maps.stamps import make_texture

INK: Rgba = (24, 18, 37, 255)
EMBER: Rgba = (240, 110, 40, 255)
AMBER: Rgba = (255, 180, 60, 255)
GOLD: Rgba = (255, 232, 130, 255)
RED: Rgba = (232, 60, 70, 255)
GREEN: Rgba = (120, 210, 90, 255)
ICE: Rgba = (150, 215, 255, 255)
VIOLET: Rgba = (190, 130, 255, 255)
DUST: Rgba = (185, 175, 170, 255)
WOOD: Rgba = (176, 120, 70, 255)
_FEET = 6  # Art pixels from the centre of a cell down to the middle of a shadow.


class Light(NamedTuple):
    x: float
    y: float
    radius: int  # In cells.
    strength: float = 1
    cool: bool = False  # Magic is blue-violet; fire is amber.
    shadows: bool = False  # Only for a light that stays in its cell.

    def dimmed(self, share: float) -> "Light":
        return self._replace(strength=self.strength * share)


class Mark(NamedTuple):
    ground: int
    standing: int
    glow: int
    lights: int


def flicker(seconds: float) -> float:
    return 1 + 0.05 * math.sin(seconds * 9.1) + 0.035 * math.sin(seconds * 23.7) + 0.04 * math.sin(seconds * 3.3)


class Painter:
    def __init__(self, picture: Picture) -> None:
        self.cell = picture.tile_width, picture.tile_height
        self.density = 1.0
        self._pixel = picture.tile_width / ART, picture.tile_height / ART
        self._solid = make_texture(Image.new("RGBA", (4, 4), WHITE))
        # Copies of its own, so that they leave memory together with this level's atlas.
        self._texture = cache(lambda name, frame: make_texture(art.image(name, frame)))
        self.whitened = lru_cache(256)(_whitened)
        self.begin(1.0)

    def begin(self, density: float) -> None:
        self.density = density
        self.ground: list[Quad] = []
        self.standing: list[tuple[float, Quad]] = []  # With the y that sorts it.
        self.glow: list[Quad] = []  # Over everything, and not darkened.
        self.lights: list[Light] = []

    def place(self, x: float, y: float) -> tuple[float, float]:
        """A position in cells as map pixels, on a whole pixel of the surface."""
        density = self.density
        return round(x * self.cell[0] * density) / density, round(y * self.cell[1] * density) / density

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        seconds: float = 0,
        *,
        color: Rgba = WHITE,
        scale: float = 1,
        angle: float = 0,
        rise: float = 0,
    ) -> Quad:
        """One of the game's sprites, standing at that position. It grows from its feet."""
        entry = art.entries()[name]
        texture = self._texture(name, entry.frame_at(seconds) if seconds else 0)
        grown = entry.height * (scale - 1) / 2 if entry.lift else 0
        return self.textured(texture, x, y, color=color, scale=scale, angle=angle, rise=entry.lift + grown + rise)

    def textured(
        self,
        texture: arcade.Texture,
        x: float,
        y: float,
        *,
        color: Rgba = WHITE,
        scale: float = 1,
        angle: float = 0,
        rise: float = 0,
    ) -> Quad:
        across, down = self._pixel[::-1] if angle % 180 == 90 else self._pixel
        x, y = self.place(x, y)
        width, height = texture.size
        return Quad(texture, x, y - rise * self._pixel[1], width * across * scale, height * down * scale, angle, color)

    def block(self, x: float, y: float, box: tuple[float, float, float, float], color: Rgba) -> Quad:
        """A plain rectangle: left, top, width and height in art pixels from that position."""
        (x, y), (across, down), (left, top, width, height) = self.place(x, y), self._pixel, box
        centre = x + (left + width / 2) * across, y + (top + height / 2) * down
        return Quad(self._solid, *centre, width * across, height * down, 0, color)

    def wash(self, view: Extent, color: Rgba) -> Quad:
        """A colour over a whole view, which is in map pixels."""
        return Quad(self._solid, *view.centre, view.right - view.left + 2, view.bottom - view.top + 2, 0, color)

    def mark(self) -> Mark:
        """How far the frame has got, for `fade_since`."""
        return Mark(len(self.ground), len(self.standing), len(self.glow), len(self.lights))

    def fade_since(self, mark: Mark, opacity: float | Callable[[float, float], float]) -> None:
        """Fades all that was added after the mark: evenly, or by where each one's centre is, in cells."""
        opacity_at = opacity if callable(opacity) else lambda x, y: opacity

        def fade(quad: Quad) -> Quad:
            return quad.faded(opacity_at(quad.x / self.cell[0], quad.y / self.cell[1]))

        self.ground[mark.ground :] = map(fade, self.ground[mark.ground :])
        self.standing[mark.standing :] = [(depth, fade(quad)) for depth, quad in self.standing[mark.standing :]]
        self.glow[mark.glow :] = map(fade, self.glow[mark.glow :])
        self.lights[mark.lights :] = [one.dimmed(opacity_at(one.x, one.y)) for one in self.lights[mark.lights :]]

    def stand(self, depth: float, *quads: Quad) -> None:
        for quad in quads:
            self.standing.append((depth, quad))

    def shadow(self, x: float, y: float, *, large: bool = False, opacity: float = 1) -> None:
        self.ground.append(self.shadow_at(x, y, large=large, opacity=opacity))

    def shadow_at(self, x: float, y: float, *, large: bool = False, opacity: float = 1) -> Quad:
        color = WHITE if opacity == 1 else faded(WHITE, opacity)
        return self.sprite("shadow_large" if large else "shadow", x, y, color=color, rise=-_FEET)


def _whitened(texture: arcade.Texture) -> arcade.Texture:
    """It keeps its outline, so that it is still a figure on a bright floor."""
    image, shape = texture.image.copy(), texture.image.getchannel("A")
    image.paste(WHITE, mask=shape.filter(ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), 1, -4 * 255)))
    return make_texture(image)
