"""The title scene behind the menus: the keep at night, and the wizard on his way to it."""

import math
from functools import cache

import arcade
from arcade.gl import Texture2D
from PIL import Image

from game.folders import ASSETS
from game.stage import art
from game.views import theme
from game.views.blitter import Blitter

_FRAMES_A_SECOND = 12
_DIMMED: theme.Color = (84, 80, 108, 255)
_FIREFLIES = 14


@cache
def title_art(name: str) -> Image.Image:
    with Image.open(ASSETS / "images" / "title" / f"{name}.png") as file:
        image: Image.Image = file.convert("RGBA")
    return image


def _band(scene: Image.Image, name: str, lift: int = 0, shift: float = 0) -> None:
    """Repeats a layer across the scene, `lift` pixels above its foot."""
    layer = title_art(name)
    for x in range(-(int(shift) % layer.width), scene.width, layer.width):
        scene.alpha_composite(layer, (x, scene.height - layer.height - lift))


def paint_scene(width: int, height: int, seconds: float, *, is_in_front: bool) -> Image.Image:
    scene = Image.new("RGBA", (width, height), theme.INK)
    keep = title_art("keep_flicker" if math.sin(seconds * 7) + math.sin(seconds * 2.3) > 0.3 else "keep")
    keep_x, keep_y = width * 72 // 100 - keep.width // 2, height - keep.height - 2
    _band(scene, "sky", lift=-10)
    if is_in_front:  # Behind a screen, slivers of it would shine between the panels.
        scene.alpha_composite(title_art("moon"), (keep_x + 22, keep_y - 14))
    _band(scene, "clouds", lift=40, shift=seconds * 4)
    _band(scene, "hills")
    scene.alpha_composite(keep, (keep_x, keep_y))
    _band(scene, "foreground", lift=-12)
    if is_in_front:
        hero = art.image("hero_idle_right", art.entries()["hero_idle_right"].frame_at(seconds))
        scene.alpha_composite(hero, (keep_x + 44, height - hero.height - 3))
    for fly in range(_FIREFLIES):
        x = int(fly * 67 + 9 * math.sin(seconds * 0.6 + fly)) % width
        y = height - 1 - int(22 + fly * 13 % 44 + 7 * math.sin(seconds * 0.9 + fly * 2)) % height
        if math.sin(seconds * 1.7 + fly * 5) > -0.3:
            scene.putpixel((x, y), theme.GOLD)
    return scene


class Backdrop:
    def __init__(self, window: arcade.Window, blitter: Blitter) -> None:
        self._window, self._blitter = window, blitter
        self._painted: tuple[object, Texture2D] | None = None

    def draw(self, *, dimmed: bool) -> None:
        width, height = self._window.get_size()
        zoom = theme.ui_scale(width, height, large_text=True)
        width, height = math.ceil(max(1, width) / zoom), math.ceil(max(1, height) / zoom)
        seconds = int(self._window.time * _FRAMES_A_SECOND) / _FRAMES_A_SECOND
        wanted = width, height, seconds, dimmed
        if self._painted is None or self._painted[0] != wanted:
            self._painted = wanted, self._blitter.upload(paint_scene(width, height, seconds, is_in_front=not dimmed))
        place = arcade.LBWH(0, 0, width * zoom, height * zoom)
        self._blitter.draw([(self._painted[1], place)], _DIMMED if dimmed else theme.WHITE)
