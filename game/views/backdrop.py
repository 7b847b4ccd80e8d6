"""What lies behind the menus."""

import arcade

from game.views import theme
from game.views.blitter import Blitter


class Backdrop:
    def __init__(self, window: arcade.Window, blitter: Blitter) -> None:
        self._window, self._blitter = window, blitter

    def draw(self, *, dimmed: bool) -> None:
        self._window.clear(theme.INK if dimmed else theme.NIGHT)
