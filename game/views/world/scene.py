"""Draws a world map in the window."""

import math
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from functools import lru_cache

import arcade

from game.errors import MazewickError
from game.levels.picture import ImageLayer
from game.levels.world_map import Marks, WorldMap
from game.stage.drawing.quads import Batch, Extent, Quad
from game.stage.drawing.surface import Surface
from game.stage.maps.baked import BakedLayers
from game.stage.maps.scenery import Drawn, Scenery, atlas_limit
from game.views import theme
from game.views.world.camera import Camera
from game.views.world.reveal import Beat

# Keeps what lies within a circle, whose edge is dithered in the art's own pixels.
_SPREADING = """#version 330
uniform sampler2D source;
uniform vec3 circle;
noperspective in vec2 uv;
out vec4 color;
float bayer(vec2 at) { at = floor(at); return fract(at.x / 2.0 + at.y * at.y * 0.75); }
void main() {
    vec2 pixel = floor(vec2(uv.x, 1.0 - uv.y) * vec2(textureSize(source, 0)));
    float edge = (bayer(pixel / 2.0) / 4.0 + bayer(pixel)) * 14.0;
    if (distance(pixel, circle.xy) + edge >= circle.z) discard;
    color = vec4(texture(source, uv).rgb, 1.0);
}
"""
_FIRST_REACH = 70  # Pixels that new scenery covers slowly, before it races to the edges of the view.


class Scene:
    def __init__(self, world: WorldMap) -> None:
        picture = world.picture
        self.scenery = Scenery(picture, parallax=True)
        needs = (needs for layer, needs in zip(picture.layers, world.needs, strict=True) if layer.look.opacity > 0)
        self._layers = list(zip(self.scenery.layers, needs, strict=True))
        self._background = (*picture.background[:3], 255) if picture.background else theme.INK
        self._markers = Batch(self.scenery.stamps.atlas)
        self._chosen = lru_cache(2)(self._choose)  # Before and after, while new scenery spreads.
        self._surface: Surface | None = None
        # An image is otherwise opened when it first comes into view, and by then a designer may be saving it.
        images = {layer.image for layer in picture.layers if isinstance(layer, ImageLayer)}
        for source in images | {tile.image for tile in picture.tiles.values()}:
            with suppress(MazewickError):
                self.scenery.stamps.image(source)

    def draw(self, camera: Camera, seen: Marks, beat: Beat, markers: Sequence[Quad], seconds: float) -> None:
        if self._surface is None or self._surface.size != camera.largest_view:
            self._surface = Surface(*camera.largest_view)
        surface, view = self._surface, camera.view
        size = view.right - view.left, view.bottom - view.top
        whole = Extent(0, 0, *surface.size).moved(view.left, view.top)
        with atlas_limit():
            self._markers.show(markers)
        self._paint(surface, whole, seen | beat.marks if beat.scenery == 1 else seen, seconds)
        surface.present(*size)
        if 0 < beat.scenery < 1:
            self._paint(surface, whole, seen | beat.marks, seconds)
            radius = _FIRST_REACH * beat.scenery + math.hypot(*size) * beat.scenery**6
            surface.present(*size, _SPREADING, circle=(beat.origin[0] - view.left, beat.origin[1] - view.top, radius))

    def _choose(self, marks: Marks) -> tuple[BakedLayers, list[Drawn]]:
        """The layers that show with those marks: under the hero, and over him."""
        shown, part = [layer for layer, needs in self._layers if needs <= marks], copy(self.scenery)
        part.below = [layer for layer in shown if not layer.look.above]
        return BakedLayers(part, self._background), [layer for layer in shown if layer.look.above]

    def _paint(self, surface: Surface, view: Extent, marks: Marks, seconds: float) -> None:
        milliseconds = round(seconds * 1000)
        below, above = self._chosen(marks)
        with surface.drawing(None):
            below.draw(surface, view, 1, milliseconds)
            self._markers.draw()
            self.scenery.draw(above, surface, view, milliseconds)
        window = arcade.get_window()
        window.ctx.screen.use()
        window.default_camera.use()

    def close(self) -> None:
        self._chosen.cache_clear()
        self.scenery.close()
