"""The title scene behind the menus: the keep at night, lit as far as the story is won, and the wizard on his way."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, lru_cache

import arcade
from arcade.gl import Texture2D
from PIL import Image

from game import folders
from game.errors import MazewickError
from game.levels import load_pack
from game.rules.progress import PackOutline, Progress, story_list
from game.stage.outfits import Outfit, dressed
from game.views import theme
from game.views.blitter import Blitter

_FRAMES_A_SECOND = 12
_DIMMED: theme.Color = (84, 80, 108, 255)
_FIREFLIES = 14


@cache
def title_art(name: str) -> Image.Image:
    with Image.open(folders.ASSETS / "images" / "title" / f"{name}.png") as file:
        image: Image.Image = file.convert("RGBA")
    return image


def stand(scene: Image.Image, figure: Image.Image, x: float, y: float) -> None:
    """With its feet on that spot."""
    scene.alpha_composite(figure, (round(x) - figure.width // 2, round(y) - figure.height))


def _band(scene: Image.Image, name: str, lift: int = 0, shift: float = 0) -> None:
    """Repeats a layer across the scene, `lift` pixels above its foot."""
    layer = title_art(name)
    for x in range(-(int(shift) % layer.width), scene.width, layer.width):
        scene.alpha_composite(layer, (x, scene.height - layer.height - lift))


@lru_cache(maxsize=4)
def _keep(frame: str, lit: float, is_answering: bool) -> Image.Image:
    """The lights come on window by window from the foot, and the beacon only at 1. In answer to it, from the top."""
    is_lit = (
        title_art("keep_order")
        .convert("L")
        .point(lambda rank: 255 * ((255 - rank if is_answering else rank) <= lit * 255))
    )
    return Image.composite(title_art(frame), title_art("keep_dark"), is_lit)


def paint_scene(
    width: int,
    height: int,
    seconds: float,
    lit: float,
    *,
    is_in_front: bool,
    is_answering: bool = False,
    outfit: Outfit | None = None,
) -> Image.Image:
    scene = Image.new("RGBA", (width, height), theme.INK)
    keep = _keep("keep_flicker" if math.sin(seconds * 7) + math.sin(seconds * 2.3) > 0.3 else "keep", lit, is_answering)
    keep_x, keep_y = width * (50 if is_answering else 72) // 100 - keep.width // 2, height - keep.height - 2
    _band(scene, "sky", lift=-10)
    if is_in_front:  # Behind a screen, slivers of it would shine between the panels.
        scene.alpha_composite(title_art("moon"), (keep_x + 22, keep_y - 14))
    _band(scene, "clouds", lift=40, shift=seconds * 4)
    _band(scene, "hills")
    scene.alpha_composite(keep, (keep_x, keep_y))
    _band(scene, "foreground", lift=-12)
    if is_in_front and outfit:
        hero = dressed("hero_idle_right", outfit).at(seconds).image
        scene.alpha_composite(hero, (keep_x + 44, height - hero.height - 3))
    for fly in range(_FIREFLIES):
        x = int(fly * 67 + 9 * math.sin(seconds * 0.6 + fly)) % width
        y = height - 1 - int(22 + fly * 13 % 44 + 7 * math.sin(seconds * 0.9 + fly * 2)) % height
        if math.sin(seconds * 1.7 + fly * 5) > -0.3:
            scene.putpixel((x, y), theme.GOLD)
    return scene


class Backdrop:
    def __init__(self, window: arcade.Window, blitter: Blitter, progress: Callable[[], Progress]) -> None:
        self._window, self._blitter, self._progress = window, blitter, progress
        self._lit: tuple[Progress | None, float] = None, 0
        self._painted: tuple[object, Texture2D] | None = None

    @cached_property
    def _story(self) -> PackOutline | None:
        with suppress(MazewickError):  # The menu says what is wrong.
            return load_pack(folders.STORY).outline
        return None

    @property
    def lit(self) -> float:
        """How much of the keep is alight: the share of the story that is won, and 1 once its last level is."""
        if (progress := self._progress()) is not self._lit[0]:
            entries = story_list(progress, self._story) if self._story else []
            won = [entry.completed for entry in entries if not entry.bonus] or [False]
            self._lit = progress, 1 if won[-1] else sum(won) / len(won)
        return self._lit[1]

    def draw(self, *, dimmed: bool) -> None:
        width, height = self._window.get_size()
        zoom = theme.ui_scale(width, height, large_text=True)
        width, height = math.ceil(max(1, width) / zoom), math.ceil(max(1, height) / zoom)
        seconds = int(self._window.time * _FRAMES_A_SECOND) / _FRAMES_A_SECOND
        wanted = width, height, seconds, dimmed, self.lit
        if self._painted is None or self._painted[0] != wanted:
            scene = paint_scene(
                width, height, seconds, self.lit, is_in_front=not dimmed, outfit=Outfit.of(self._progress())
            )
            self._painted = wanted, self._blitter.upload(scene)
        place = arcade.LBWH(0, 0, width * zoom, height * zoom)
        self._blitter.draw([(self._painted[1], place)], _DIMMED if dimmed else theme.WHITE)
