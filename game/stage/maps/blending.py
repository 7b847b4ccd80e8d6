"""Tiled's blend modes. A layer is drawn as usual over the colour that its mode ignores, and then blended in."""

from collections.abc import Callable

from pyglet import gl

from game.levels.picture import WHITE
from game.stage.drawing.quads import Extent
from game.stage.drawing.surface import BLACK, Surface

_MODES = {
    "add": (BLACK, (gl.GL_ONE, gl.GL_ONE)),
    "screen": (BLACK, (gl.GL_ONE, gl.GL_ONE_MINUS_SRC_COLOR)),
    "multiply": (WHITE, (gl.GL_DST_COLOR, gl.GL_ZERO)),
}


class Blender:
    def __init__(self) -> None:
        self._sheets: dict[tuple[int, int], Surface] = {}

    def draw(self, mode: str, surface: Surface, view: Extent, draw: Callable[[], None]) -> None:
        """`surface` is being drawn into."""
        if mode not in _MODES:
            surface.look_at(view)
            draw()
            return
        if surface.size not in self._sheets:
            # The view and its baked layers differ in size. Any older ones are from before a resize.
            self._sheets = dict([*list(self._sheets.items())[-1:], (surface.size, Surface(*surface.size))])
        sheet, (neutral, factors) = self._sheets[surface.size], _MODES[mode]
        with sheet.drawing(neutral):
            sheet.look_at(view)
            draw()
        sheet.blend_into_viewport(factors)
