"""The short, wordless scenes that a pack's ending can name. Each paints the picture for a moment in time."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from game.stage import art
from game.stage.hero_art import HeroArt
from game.views import theme
from game.views.backdrop import paint_scene, stand, title_art

Size = tuple[int, int]
Spot = tuple[float, float]
Glow = tuple[Spot, float]  # A light, and how far it reaches.

_FADE = 0.4  # Seconds, at each end of a shot.
_CLOSE, _WIDE = (224, 126), (400, 240)  # The least that a shot must show.
_GROUND = 112  # Where feet stand, in either set.
_BEACON = 160, _GROUND
_BEACON_FIRE = 160, _GROUND - 26
_FAR_BEACON = 70, _GROUND
_SNUFFER = 176, _GROUND + 2
_HIS_CANDLE = 175, _GROUND - 45
_PORTRAIT = 144, 56
_NIGHT, _FIRELIGHT = np.array((0.42, 0.42, 0.62)), np.array((1.16, 1.04, 0.9))


class Shot(NamedTuple):
    seconds: float
    least: Size
    paint: Callable[[Size, float, HeroArt], Image.Image]
    sounds: Sequence[tuple[float, str]] = ()


def _share(now: float, start: float, end: float) -> float:
    return min(1.0, max(0.0, (now - start) / (end - start)))


def _sprite(name: str, now: float) -> Image.Image:
    return art.image(name, art.entries()[name].frame_at(now))


def _hero(scene: Image.Image, hero: HeroArt, now: float, x: float, poses: dict[float, str]) -> Spot:
    """He walks in to `x`, and takes each pose from its time on. Returns where his candle is."""
    began, pose = max((at, pose) for at, pose in {0: "hero_walk_right", **poses}.items() if at <= now)
    x -= 64 * (1 - _share(now, 0, min(poses)))
    figure = hero.image(pose, hero.animation(pose).entry.frame_at(now - began)).copy()
    figure.thumbnail((32, 32), Image.Resampling.BOX)
    stand(scene, figure, x, _GROUND)
    return x, _GROUND - figure.height + 3


def _spark(scene: Image.Image, start: Spot, end: Spot, share: float) -> list[Glow]:
    """A flame in its leap, with a tail."""
    if not 0 < share < 1:
        return []
    draw = ImageDraw.Draw(scene)
    for behind in range(7, -1, -1):
        along = max(0, share - behind * 0.035)
        x = start[0] + (end[0] - start[0]) * along
        y = start[1] + (end[1] - start[1]) * along - 22 * math.sin(along * math.pi)
        draw.point((x, y), theme.AMBER if behind > 3 else theme.GOLD)
    stand(scene, _sprite("ending_flame", share), x, y + 3)
    return [((x, y), 26)]


def _lit(scene: Image.Image, size: Size, now: float, glows: Sequence[Glow]) -> Image.Image:
    """The middle of the set, at night but for those lights."""
    left, top = (scene.width - size[0]) // 2, (scene.height - size[1]) // 2
    down, across = np.mgrid[top : top + size[1], left : left + size[0]].astype(np.float32)
    flicker = 1 + 0.03 * math.sin(now * 9)
    light = sum(np.maximum(0, 1.3 - np.hypot(across - x, down - y) / (reach * flicker + 1)) for (x, y), reach in glows)
    steps = np.floor(np.minimum(1, light) * 6 + (across + down) % 2 * 0.4)[..., None] / 6
    pixels = np.asarray(scene.convert("RGB").crop((left, top, left + size[0], top + size[1])))
    return Image.fromarray(np.minimum(255, pixels * (_NIGHT + (_FIRELIGHT - _NIGHT) * steps)).astype(np.uint8))


def _lighting_the_beacon(size: Size, now: float, hero: HeroArt) -> Image.Image:
    scene, blaze = title_art("set_roof").copy(), _share(now, 3.2, 4.4)
    stand(scene, _sprite("ending_beacon_on" if blaze else "ending_beacon_off", now), *_BEACON)
    candle = _hero(scene, hero, now, 122, {1.7: "hero_idle_right", 2.3: "hero_cast_right", 3.5: "hero_cheer"})
    glows = [(candle, 34), *_spark(scene, candle, _BEACON_FIRE, _share(now, 2.4, 3.2))]
    return _lit(scene, size, now, [*glows, (_BEACON_FIRE, 170 * math.sqrt(blaze))] if blaze else glows)


def _the_keep_answers(size: Size, now: float, hero: HeroArt) -> Image.Image:
    return paint_scene(*size, now, round(_share(now, 0.6, 4.2), 2), is_in_front=True, is_answering=True)


def _the_portrait(size: Size, now: float, hero: HeroArt) -> Image.Image:
    scene = title_art("set_gallery").copy()
    candle = _hero(scene, hero, now, _PORTRAIT[0], {1.7: "hero_idle_up"})
    if now > 3:
        stand(scene, _sprite("inkling", now), candle[0] + 12, candle[1] + 6)
    return _lit(scene, size, now, [(candle, 36), (_PORTRAIT, 64 * _share(now, 1.2, 2.6))])


def _lighting_his_candle(size: Size, now: float, hero: HeroArt) -> Image.Image:
    scene, warmth = title_art("set_roof").copy(), _share(now, 3.6, 5.2)
    stand(scene, _sprite("ending_beacon_on", now), *_FAR_BEACON)
    stand(scene, _sprite("ending_lamplighter" if now > 4 else "person_snuffer", now), *_SNUFFER)
    candle = _hero(scene, hero, now, 140, {1.7: "hero_idle_right", 2.6: "hero_cast_right", 4.6: "hero_cheer"})
    glows = [
        (candle, 30),
        ((_FAR_BEACON[0], _BEACON_FIRE[1]), 48),
        *_spark(scene, candle, _HIS_CANDLE, _share(now, 2.7, 3.6)),
    ]
    if warmth:
        stand(scene, _sprite("ending_flame", now), _HIS_CANDLE[0] + 1, _HIS_CANDLE[1] + 1)
        glows.append((_HIS_CANDLE, 120 * math.sqrt(warmth)))
    if now > 5:
        stand(scene, _sprite("fondness", now), 152, _GROUND - 20 - 10 * _share(now, 5, 7))
    return _lit(scene, size, now, glows)


_WINDOWS = [(1 + 0.4 * count, "torch_catch") for count in range(8)]
SCENES = {
    "beacon": (
        Shot(5.2, _CLOSE, _lighting_the_beacon, ((2.4, "fire"), (3.2, "kindle"))),
        Shot(5.6, _WIDE, _the_keep_answers, _WINDOWS),
    ),
    "lamplighter": (
        Shot(4.6, _CLOSE, _the_portrait, ((1.8, "room_found"),)),
        Shot(7, _CLOSE, _lighting_his_candle, ((2.7, "fire"), (3.6, "kindle"), (5, "heart"))),
    ),
}


class ScenePlayback:
    def __init__(self, shots: Sequence[Shot], hero: HeroArt) -> None:
        self._shots, self._hero, self._now = list(shots), hero, 0.0

    @property
    def is_over(self) -> bool:
        return not self._shots

    def skip(self) -> None:
        self._shots.clear()

    def advance(self, seconds: float) -> list[str]:
        """Returns the sounds that are due."""
        shot, before = self._shots[0], self._now
        self._now += seconds
        if self._now >= shot.seconds:
            self._shots, self._now = self._shots[1:], 0
        return [sound for at, sound in shot.sounds if before < at <= before + seconds]

    def frame(self, width: int, height: int) -> tuple[Image.Image, int]:
        """A picture, and the whole zoom at which it covers a window of that size."""
        shot = self._shots[0]
        zoom = max(1, min(width // shot.least[0], height // shot.least[1]))
        picture = shot.paint((math.ceil(width / zoom), math.ceil(height / zoom)), self._now, self._hero).convert("RGBA")
        shown = min(1, self._now / _FADE, (shot.seconds - self._now) / _FADE)
        return Image.blend(Image.new("RGBA", picture.size, theme.INK), picture, shown), zoom
