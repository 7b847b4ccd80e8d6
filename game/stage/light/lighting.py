"""Warm light and cool shade. A coarse map of the light is summed for the cells in view, and multiplies the frame."""

import math
from functools import cache, lru_cache, partial

import arcade
import numpy as np
from arcade.gl import Texture2D
from numpy.typing import NDArray

from game.stage.drawing.grids import Patch
from game.stage.drawing.painter import Light
from game.stage.drawing.quads import Extent
from game.stage.drawing.surface import cover_viewport
from game.stage.light.sight import EYESIGHT, Sight, field_of_view

SAMPLES = 4  # Across a cell.
CANDLE = 6  # The reach of the hero's light, in cells.
_LIT = 0.1  # In the dark, less light than this shows nothing.
_REMEMBERED = 0.48
_MOST_POOLS = 256
# The shade and the full firelight of each place. Floors that are warm already need less of it.
_PALETTES = {
    "cellars": ((0.80, 0.83, 0.96), (1.26, 1.05, 0.88)),
    "mines": ((0.76, 0.74, 0.92), (1.10, 1.04, 0.92)),
    "garrison": ((0.78, 0.84, 1.00), (1.26, 1.07, 0.88)),
    "tower": ((0.81, 0.80, 0.96), (1.18, 1.07, 0.84)),
    "gilded": ((0.80, 0.77, 0.88), (1.03, 0.98, 0.88)),
    "icehouse": ((0.76, 0.83, 0.96), (1.12, 1.03, 0.92)),
}
_SHADER = """#version 330
uniform sampler2D source;  // Fire, magic, and how much of the shade shows.
uniform vec3 shade;
uniform vec3 fire;
uniform float grain;  // Keeps the dither still on the map while the camera moves.
noperspective in vec2 uv;
out vec4 color;
const vec3 MAGIC = vec3(1.00, 1.06, 1.28);
const vec3 STEPS = vec3(9.0, 9.0, 13.0);
void main() {
    float dither = 0.2 + 0.6 * fract((gl_FragCoord.x + gl_FragCoord.y + grain) * 0.5 + 0.75);  // 0.35 or 0.65
    vec3 light = floor(textureLod(source, uv, 0.0).rgb * STEPS + dither) * (1.0 / STEPS);
    color = vec4(mix(mix(shade * light.b, fire, light.r), MAGIC, light.g) * 0.5, 0.5);
}
"""

Field = NDArray[np.float32]


def _soften(cells: NDArray[np.bool_]) -> Field:
    """Enlarges a mask to samples. It fades inside its own edge, so nothing shows beyond a wall."""
    field = _stretch(cells.shape[0]) @ cells.astype(np.float32) @ _stretch(cells.shape[1]).T
    softened: Field = np.clip(field * 2.6 - 1.2, 0, 1)
    return softened


@lru_cache(32)
def _stretch(cells: int) -> Field:
    samples = np.clip((np.arange(cells * SAMPLES) + 0.5) / SAMPLES - 0.5, 0, cells - 1)
    weights: Field = np.maximum(0, 1 - abs(samples[:, None] - np.arange(cells))).astype(np.float32)
    return weights


def _falloff(radius: int, dx: float = 0, dy: float = 0) -> Field:
    """Light over a square of cells, from a point that far from its centre."""
    steps = (np.arange((2 * radius + 1) * SAMPLES, dtype=np.float32) + 0.5) / SAMPLES - radius - 0.5
    near = np.maximum(0, 1 - np.hypot(steps - dx, steps[:, None] - dy) / radius)
    falloff: Field = near * near * (3 - 2 * near)
    return falloff


_round_glow = cache(_falloff)
_candle_glow = lru_cache(128)(partial(_falloff, CANDLE))


@lru_cache(16)
def _reach(surroundings: bytes, radius: int) -> Field:
    return _soften(field_of_view(surroundings, radius))


@lru_cache(256)
def _pool(surroundings: bytes, radius: int, dx: float, dy: float) -> Field:
    return _falloff(radius, dx, dy) * _soften(field_of_view(surroundings, radius))


def _square(values: Field, x: int, y: int, radius: int) -> Patch:
    return Patch(values, (x - radius) * SAMPLES, (y - radius) * SAMPLES)


def _shine(light: Light, sight: Sight) -> Patch:
    if light.shadows:
        if (place := light[:3]) not in sight.pools:
            if len(sight.pools) >= _MOST_POOLS:
                sight.pools.clear()
            x, y = sight.source_of(int(light.x), int(light.y))
            offset = (light.x - x - 0.5) / 2, (light.y - y - 0.5) / 2
            pool = _pool(sight.around(x, y, light.radius), light.radius, *offset)
            sight.pools[place] = _square(pool, x, y, light.radius)
        return sight.pools[place]
    corner = (round((along - light.radius - 0.5) * SAMPLES) for along in (light.x, light.y))
    return Patch(_round_glow(light.radius), *corner)


def _in_sight(sight: Sight, x: float, y: float, radius: int) -> Patch:
    """What the hero sees, blended between the cells that he is between, so that shadows turn smoothly."""
    column, row = int(x), int(y)
    across, down = x - column - 0.5, y - row - 0.5
    beside, below = column + int(math.copysign(1, across)), row + int(math.copysign(1, down))
    across, down = abs(across) * sight.is_open(beside, row), abs(down) * sight.is_open(column, below)
    weights = {
        (column, row): (1 - across) * (1 - down),
        (beside, row): across * (1 - down),
        (column, below): (1 - across) * down,
        (beside, below): across * down * sight.is_open(beside, below),
    }
    total, side = sum(weights.values()), (2 * radius + 1) * SAMPLES
    seen = _square(np.zeros((side, side), np.float32), column, row, radius)
    for cell, weight in weights.items():
        if weight:
            seen.add(_square(_reach(sight.around(*cell, radius), radius), *cell, radius), weight / total)
    return seen


class LightMap:
    """The light on a block of cells."""

    def __init__(self, cells: Extent, sight: Sight) -> None:
        self.cells, self._sight = cells, sight
        left, top, right, bottom = (int(edge) * SAMPLES for edge in cells)
        self.channels = np.zeros((3, bottom - top, right - left), np.float32)
        self._fire, self._magic, self._shade = (Patch(channel, left, top) for channel in self.channels)
        self._shade.values[:] = 1

    def add(self, light: Light) -> None:
        (self._magic if light.cool else self._fire).add(_shine(light, self._sight), light.strength)

    def copy(self) -> "LightMap":
        twin = LightMap(self.cells, self._sight)
        twin.channels[:2] = self.channels[:2]
        return twin

    def add_candle(self, x: float, y: float, strength: float, shadows: float) -> None:
        """`shadows` is how much of it a wall takes away, from 0 to 1."""
        seen = _in_sight(self._sight, x, y, CANDLE)
        seen.values[:] = (1 - shadows + shadows * seen.values) * _candle_glow(x % 1 - 0.5, y % 1 - 0.5)
        self._fire.add(seen, strength)

    def darken(self, x: float, y: float, remembered: Patch) -> None:
        """Leaves only the light in sight of the hero there, over a faint memory of the marked cells."""
        seen = self._fire._replace(values=np.zeros_like(self._fire.values))
        seen.add(_in_sight(self._sight, x, y, EYESIGHT))
        self.channels[:2] = np.minimum(1, self.channels[:2]) * seen.values
        left, top, right, bottom = (int(edge) for edge in self.cells)
        memory = Patch(np.zeros((bottom - top, right - left), np.bool_), left, top)
        np.copyto(*memory.overlap(remembered))
        self._shade.values[:] = _soften(memory.values) * _REMEMBERED

    def is_lit(self, x: float, y: float) -> bool:
        sample = math.floor(x * SAMPLES), math.floor(y * SAMPLES)
        return self._fire.at(*sample) + self._magic.at(*sample) > _LIT / 2


def lit_cells(lights: list[Light], sight: Sight, x: int, y: int) -> Patch:
    """Which cells round the hero's these lights, and his candle, would show."""
    block = LightMap(Extent(x, y, x + 1, y + 1).grown(EYESIGHT, EYESIGHT), sight)
    for light in (*lights, Light(x + 0.5, y + 0.5, CANDLE, shadows=True)):
        block.add(light)
    centres = block.channels[:2, SAMPLES // 2 :: SAMPLES, SAMPLES // 2 :: SAMPLES]
    return Patch(centres.sum(axis=0) > _LIT, x - EYESIGHT, y - EYESIGHT)


class Lighting:
    def __init__(self, place: str) -> None:
        self._shade, self._fire = _PALETTES[place]
        self._context = arcade.get_window().ctx
        self._texture: Texture2D | None = None

    def draw(self, light: LightMap, view: Extent, grain: int) -> None:
        """Multiplies what has been drawn by the light. `view` is in cells."""
        context, (_, height, width) = self._context, light.channels.shape
        if self._texture is None or self._texture.size != (width, height):
            clamp = context.CLAMP_TO_EDGE
            self._texture = context.texture((width, height), components=4, wrap_x=clamp, wrap_y=clamp)
        texels = np.empty((height, width, 4), np.uint8)
        for index, channel in enumerate(light.channels):
            texels[..., index] = np.minimum(channel, 1) * 255
        self._texture.write(texels.tobytes())
        self._texture.use(0)
        cells = light.cells
        left, top, right, bottom = view.moved(-cells.left, -cells.top)
        wide, tall = cells.right - cells.left, cells.bottom - cells.top
        window = left / wide, bottom / tall, (right - left) / wide, (top - bottom) / tall
        with context.enabled_only(context.BLEND):
            context.blend_func = context.DST_COLOR, context.SRC_COLOR  # Twice the product, so light can brighten.
            cover_viewport(_SHADER, window, shade=self._shade, fire=self._fire, grain=grain)
            context.blend_func = context.BLEND_DEFAULT
