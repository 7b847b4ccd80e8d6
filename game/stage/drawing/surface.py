"""An off-screen picture at art resolution, which sprite lists are drawn into."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import arcade
from arcade.gl import Geometry, Program, geometry
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4

from game.levels.picture import Rect, Rgba
from game.stage.drawing.quads import Extent

BLACK: Rgba = (0, 0, 0, 255)
# In pixels. An edge that falls on a pixel's very centre then rounds as it does in Tiled, on every driver.
NUDGE = 1 / 128
_UNMOVED = Mat4()

_VERTEX_SHADER = """#version 330
uniform vec4 window;  // The part of the texture that fills the viewport: corner and size.
in vec2 in_vert;
in vec2 in_uv;
noperspective out vec2 uv;  // The picture is flat, and this spares a division at each pixel.
void main() {
    gl_Position = vec4(in_vert, 0.0, 1.0);
    uv = window.xy + in_uv * window.zw;
}
"""
_COPY_SHADER = """#version 330
uniform sampler2D source;
noperspective in vec2 uv;
out vec4 color;
void main() {
    color = vec4(textureLod(source, uv, 0.0).rgb, 1.0);
}
"""
_OVERLAY_SHADER = """#version 330
uniform sampler2D source;
uniform float opacity;
noperspective in vec2 uv;
out vec4 color;
void main() {
    color = vec4(texture(source, uv).rgb, uv == clamp(uv, 0.0, 1.0) ? opacity : 0.0);
}
"""


@cache
def _shader(context: arcade.ArcadeContext, fragment_shader: str) -> tuple[Program, Geometry]:
    return context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=fragment_shader), geometry.quad_2d_fs()


def cover_viewport(fragment_shader: str, window: tuple[float, float, float, float], **uniforms: object) -> None:
    """Runs a shader, which reads the texture in unit 0, over the whole viewport."""
    program, quad = _shader(arcade.get_window().ctx, fragment_shader)
    for name, value in {"window": window, **uniforms}.items():
        program[name] = value
    quad.render(program)


class Surface:
    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self._context = context = arcade.get_window().ctx
        clamp, nearest = context.CLAMP_TO_EDGE, context.NEAREST
        self._texture = context.texture(self.size, wrap_x=clamp, wrap_y=clamp, filter=(nearest, nearest))
        self._framebuffer = context.framebuffer(color_attachments=[self._texture])
        self._looking_at: Extent | None = None

    @contextmanager
    def drawing(self, background: Rgba | None, part: Rect | None = None) -> Iterator[None]:
        """Sends drawing to it, or a part, cleared to any background. The window's camera is put back afterwards."""
        context, framebuffer = self._context, self._framebuffer
        projection, view = context.projection_matrix, context.view_matrix
        box = (part.x, self.size[1] - part.y - part.height, part.width, part.height) if part else None
        self._looking_at = None
        try:
            with framebuffer.activate():
                if background:
                    framebuffer.clear(color=background, viewport=box)
                framebuffer.scissor = box
                if view != _UNMOVED:
                    context.view_matrix = _UNMOVED
                yield
                framebuffer.scissor = None
        finally:
            context.projection_matrix = projection
            if view != _UNMOVED:
                context.view_matrix = view

    def look_at(self, box: Extent) -> None:
        """Makes that part of the map fill the surface."""
        if box != self._looking_at:
            self._looking_at = box
            nudge = NUDGE * (box.right - box.left) / self.size[0]
            left, top, right, bottom = box.moved(-nudge, -nudge)
            self._context.projection_matrix = Mat4.orthogonal_projection(left, right, -bottom, -top, -1, 1)

    def copy_from(self, other: "Surface", left: int, top: int) -> None:
        """Covers it with the part of another that has that corner. It must be being drawn into."""
        (width, height), bottom = self.size, other.size[1] - top - self.size[1]
        # Far cheaper than a shader on a software renderer. Arcade can copy only a whole framebuffer.
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, other._framebuffer.glo)  # type: ignore[attr-defined]
        part = left, bottom, left + width, bottom + height
        gl.glBlitFramebuffer(*part, 0, 0, width, height, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer.glo)  # type: ignore[attr-defined]

    def blend_from(self, other: "Surface", left: int, top: int, opacity: float) -> None:
        """Lays the part of another that has that corner over it, as far as that reaches."""
        (width, height), (wide, tall) = self.size, other.size
        other._texture.use(0)
        with self._context.enabled_only(self._context.BLEND):
            self._context.blend_func = self._context.BLEND_DEFAULT
            window = left / wide, 1 - (top + height) / tall, width / wide, height / tall
            cover_viewport(_OVERLAY_SHADER, window, opacity=opacity)

    def present(self, width: float, height: float, shader: str = _COPY_SHADER, **uniforms: object) -> None:
        """Fills the viewport with its top left `width` by `height` pixels, unsmoothed."""
        across, down = width / self.size[0], height / self.size[1]
        self._texture.use(0)
        with self._context.enabled_only():
            cover_viewport(shader, (0, 1 - down, across, down), **uniforms)
        self._context.flush()  # The driver can start on this while the HUD is made.

    def blend_into_viewport(self, factors: tuple[int, int]) -> None:
        """With OpenGL's factors for itself and for what is there."""
        context, usual = self._context, self._context.blend_func
        self._texture.use(0)
        with context.enabled_only(context.BLEND):
            context.blend_func = factors
            cover_viewport(_COPY_SHADER, (0, 0, 1, 1))
        context.blend_func = usual

    def read(self) -> Image.Image:
        pixels = self._framebuffer.read(components=4)
        return Image.frombuffer("RGBA", self.size, pixels, "raw", "RGBA", 0, -1).convert("RGB")
