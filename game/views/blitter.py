"""Draws finished pictures on the window, one quad each, so that a frame costs only the pixels that widgets cover."""

import arcade
from arcade.gl import Texture2D, geometry
from PIL import Image

from game.views.theme import WHITE, Color

_VERTEX = """
#version 330
uniform vec4 place;
in vec2 in_uv;
out vec2 uv;
void main() {
    uv = vec2(in_uv.x, 1.0 - in_uv.y);
    gl_Position = vec4((place.xy + in_uv * place.zw) * 2.0 - 1.0, 0.0, 1.0);
}
"""
_FRAGMENT = """
#version 330
uniform sampler2D picture;
uniform vec4 tint;
in vec2 uv;
out vec4 color;
void main() { color = texture(picture, uv) * tint; }
"""


class Blitter:
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._program = window.ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._quad = geometry.quad_2d_fs()
        self._plain = self.upload(Image.new("RGBA", (1, 1), WHITE))

    def upload(self, image: Image.Image) -> Texture2D:
        ctx = self._window.ctx
        return ctx.texture(image.size, data=image.convert("RGBA").tobytes(), filter=(ctx.NEAREST, ctx.NEAREST))

    def draw(self, pictures: list[tuple[Texture2D, arcade.Rect]], tint: Color = WHITE) -> None:
        """Each over the one before. The rectangles are in window pixels."""
        ctx = self._window.ctx
        width, height = (max(1, side) for side in self._window.get_size())
        ctx.screen.use()
        self._window.default_camera.use()
        ctx.blend_func = ctx.BLEND_DEFAULT
        self._program["tint"] = tuple(channel / 255 for channel in tint)
        with ctx.enabled_only(ctx.BLEND):
            for texture, rect in pictures:
                place = rect.left / width, rect.bottom / height, rect.width / width, rect.height / height
                self._program["place"] = place
                texture.use(0)
                self._quad.render(self._program)

    def veil(self, color: Color) -> None:
        """Covers the whole window with a see-through colour."""
        self.draw([(self._plain, self._window.rect)], color)
