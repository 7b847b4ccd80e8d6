"""Paints one moment of a battle, in the art's own pixels."""

import math
from collections.abc import Mapping
from itertools import product

from PIL import Image, ImageChops, ImageOps
from pyglet.math import Vec2

from game.rules.battle import Side
from game.session.battle_script import Act, BattlePlayback
from game.stage import art
from game.storage.settings import Settings
from game.views import theme
from game.views.den import effects
from game.views.den.pictures import faded, piece, tinted

SMALLEST_SCENE = (170, 84)
_BEHIND_FOE = 13  # From the foe's feet back to the wall.
_FARTHEST_APART = 170


def foe_line(height: int) -> int:
    """The row that the foe stands on, which is also the tallest that a sprite can be."""
    return max(52, height * 53 // 100)


class BattleScene:
    def __init__(self, width: int, height: int, sprites: Mapping[Side, Image.Image]) -> None:
        self._sprites = {Side.OURS: ImageOps.mirror(sprites[Side.OURS]), Side.FOE: sprites[Side.FOE]}
        apart = min(_FARTHEST_APART, width * 56 // 100)
        self.feet = {
            Side.OURS: Vec2((width - apart) // 2, height - max(12, height // 9)),
            Side.FOE: Vec2((width + apart) // 2, foe_line(height)),
        }
        self._backdrop = _backdrop(width, height, foe_line(height) - _BEHIND_FOE)
        for feet in self.feet.values():
            _stamp(self._backdrop, piece("arena", "platform"), feet)

    def paint(self, playback: BattlePlayback, clock: float, settings: Settings) -> Image.Image:
        image, beat, progress = self._backdrop.copy(), playback.beat, playback.progress
        for side in (Side.FOE, Side.OURS):
            self._paint_creature(image, side, playback, clock, settings.flashing)
        centre = self._centre(beat.side)
        missile = piece("missiles", beat.element)
        if beat.act is Act.ATTACK:
            missile = missile if beat.side is Side.OURS else ImageOps.mirror(missile)
            for place, turns in effects.missiles(beat.element, centre, self._centre(beat.side.other), progress):
                _stamp(image, missile.rotate(90 * turns), place)
        elif beat.act is Act.HIT and progress < 0.45:
            for place in effects.burst(centre, progress / 0.45, 8 if beat.is_heavy else 5):
                _stamp(image, faded(missile, min(1.0, 2 - progress / 0.225)), place)
            if beat.is_heavy and settings.shake:
                image = ImageChops.offset(image, round(math.sin(progress * 70) * (0.45 - progress) * 7), 0)
        elif beat.act in (Act.CHEER, Act.CAPTURE):
            for index, place in enumerate(effects.burst(centre, progress * 2 % 1, 7)):
                _stamp(image, art.image("sparkle", int(clock * 10) + index), place)
        return image

    def _centre(self, side: Side) -> Vec2:
        return self.feet[side] - Vec2(0, self._sprites[side].height // 2 - 2)

    def _paint_creature(
        self, image: Image.Image, side: Side, playback: BattlePlayback, clock: float, flashes: bool
    ) -> None:
        beat, progress, sprite, centre = playback.beat, playback.progress, self._sprites[side], self._centre(side)
        act = beat.act if beat.side is side else Act.REST
        forward = 1 if side is Side.OURS else -1
        if not playback.before[side].is_present and act is not Act.CAPTURE:
            return
        match act:
            case Act.REST:
                centre -= Vec2(0, math.sin(clock * 4 + forward) > 0.2)
            case Act.ENTER:
                centre += Vec2((image.width - centre.x + sprite.width) * max(0.0, 1 - 2 * progress) ** 2, 0)
            case Act.ATTACK:
                reach = 0.6 if effects.STYLES[beat.element].charges else 0.08
                centre = centre.lerp(self._centre(side.other), reach * math.sin(math.pi * progress**2) ** 2)
            case Act.HIT:
                pain = max(0.0, 1 - progress / 0.4)
                centre -= Vec2(forward * 6 * pain, 0)
                sprite = tinted(sprite, theme.TEXT, pain) if flashes else sprite
            case Act.DODGE:
                centre -= Vec2(forward * 16, 5) * math.sin(math.pi * min(1.0, 1.6 * progress))
            case Act.FAINT:
                sunk = min(sprite.height - 1, round(sprite.height * (1.3 * progress) ** 2))
                sprite = faded(sprite.crop((0, 0, sprite.width, sprite.height - sunk)), 1 - progress)
                centre += Vec2(0, sunk / 2)
            case Act.CAPTURE:
                sprite, centre = self._captured(sprite, centre, progress)
            case Act.CHEER:
                centre -= Vec2(0, 7 * abs(math.sin(progress * 3 * math.pi)))
        _stamp(image, sprite, centre)

    def _captured(self, sprite: Image.Image, centre: Vec2, progress: float) -> tuple[Image.Image, Vec2]:
        """It comes round in a golden glow, shrinks, and floats over to our side."""
        flight = max(0.0, 2 * progress - 1)
        size = max(1, round(sprite.width * (1 - flight))), max(1, round(sprite.height * (1 - flight)))
        glowing = faded(tinted(sprite, theme.GOLD, min(1.0, 0.2 + 2 * flight)), min(1.0, 5 * progress))
        place = centre.lerp(self._centre(Side.OURS), flight**2) - Vec2(0, 14 * math.sin(math.pi * flight))
        return glowing.resize(size, Image.Resampling.NEAREST), place


def _backdrop(width: int, height: int, horizon: int) -> Image.Image:
    image = Image.new("RGBA", (width, height))
    wall, masonry, lawn = (piece("arena", name) for name in ("arcade_wall", "masonry", "lawn"))
    top = horizon - wall.height
    for tile, rows in (
        (masonry, range(top - masonry.height, -masonry.height, -masonry.height)),
        (wall, range(top, top + 1)),
        (lawn, range(horizon, height, lawn.height)),
    ):
        for place in product(range(width // 2 % tile.width - tile.width * 3 // 2, width, tile.width), rows):
            image.paste(tile, place)
    for depth in (3, 7, 12):
        image.alpha_composite(Image.new("RGBA", (width, depth), theme.faded(theme.NIGHT, 45)), (0, horizon))
    return image


def _stamp(image: Image.Image, sprite: Image.Image, centre: Vec2) -> None:
    image.alpha_composite(sprite, (round(centre.x - sprite.width / 2), round(centre.y - sprite.height / 2)))
