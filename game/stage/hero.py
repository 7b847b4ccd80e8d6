"""Draws the hero, his ghost and his companion."""

import math
from collections import deque

import arcade
from PIL import Image, ImageFilter

from game.levels.picture import WHITE, Rgba
from game.rules.events import EventKind
from game.rules.geometry import TICKS_PER_SECOND, UNIT, Cell, facing_name
from game.rules.world import World
from game.stage.effects import Effects
from game.stage.painter import ICE, INK, Painter
from game.stage.quads import faded
from game.stage.stamps import make_texture

_IN_CANDLELIGHT: Rgba = (224, 236, 255, 255)  # Offsets his own candle, which would bleach his face.
_HURT_TICKS = 18
_FLASH_TICKS = 6
_CAST_TICKS = 14
_CLOAK_WARNING_TICKS = 40
_GROW_TICKS = 8
_STEP_IN_TICKS = 8
_COMPANION_SIZE = 16
_COMPANION_GAP = 1.0  # In cells, along the hero's path.


def position(world: World) -> tuple[float, float]:
    return world.hero.px / UNIT, world.hero.py / UNIT


def _pose(world: World, effects: Effects) -> tuple[str, float]:
    hero, facing = world.hero, facing_name(world.hero.facing)
    if world.outcome != "playing":
        name, kind = ("hero_cheer", EventKind.WON) if world.outcome == "won" else ("hero_fall", EventKind.LOST)
        return name, effects.since(kind) / TICKS_PER_SECOND
    if (hurt := effects.since(EventKind.HIT)) < _HURT_TICKS:
        return f"hero_hurt_{facing}", hurt / TICKS_PER_SECOND
    if (cast := min(effects.since(EventKind.FIRE), effects.since(EventKind.CLOAK))) < _CAST_TICKS:
        return f"hero_cast_{facing}", cast / TICKS_PER_SECOND
    return f"hero_{'walk' if hero.moving or hero.leaning else 'idle'}_{facing}", effects.seconds


def _color(world: World, effects: Effects) -> Rgba:
    hero, tick = world.hero, world.tick
    blink = not effects.flashing or tick // 5 % 2 == 0
    if world.outcome != "playing":
        return _IN_CANDLELIGHT
    if tick < hero.cloaked_until:
        return faded(ICE, 0.7 if blink and hero.cloaked_until - tick < _CLOAK_WARNING_TICKS else 0.42)
    if tick < hero.safe_until and blink and effects.since(EventKind.HIT) >= _HURT_TICKS:
        return faded(WHITE, 0.35 if effects.flashing else 0.6)
    return faded(WHITE, 0.65) if world.flags(hero.cell) & Cell.FALSE_WALL else _IN_CANDLELIGHT


def draw_hero(painter: Painter, world: World, effects: Effects) -> None:
    (x, y), (name, seconds), color = position(world), _pose(world, effects), _color(world, effects)
    if world.exit:  # The rules stop at the exit's edge. He walks on into it.
        share = min(1, effects.since(EventKind.WON) / _STEP_IN_TICKS)
        x, y = x + (world.exit.x + 0.5 - x) * share, y + (world.exit.y + 0.5 - y) * share
    if world.hero.giant:
        scale = 1 + min(1, effects.since(EventKind.GIANT) / _GROW_TICKS)
    else:
        scale = 2 - min(1, effects.since(EventKind.SHRINK) / _GROW_TICKS)
    quad = painter.sprite(name, x, y, seconds, color=color, scale=scale)
    if effects.flashing and effects.since(EventKind.HIT) < _FLASH_TICKS:
        quad = quad._replace(texture=painter.whitened(quad.texture))
    if world.outcome != "lost":
        painter.shadow(x, y, large=scale > 1, opacity=color[3] / 255)
    painter.stand(y + 0.01, quad)


def draw_ghost(painter: Painter, ghost: World, seconds: float) -> None:
    if ghost.outcome == "playing":
        (x, y), hero = position(ghost), ghost.hero
        name = f"hero_{'walk' if hero.moving else 'idle'}_{facing_name(hero.facing)}"
        quad = painter.sprite(name, x, y, seconds, color=faded(ICE, 0.34))
        painter.stand(y - 0.01, quad._replace(texture=painter.whitened(quad.texture)), quad)


def _miniature(image: Image.Image) -> Image.Image:
    """A battle sprite at a size that can walk beside the hero, with a fresh outline."""
    image = image.crop(image.getbbox())
    if max(image.size) <= _COMPANION_SIZE:
        return image
    image.thumbnail((_COMPANION_SIZE - 2,) * 2, Image.Resampling.BOX, reducing_gap=None)
    body = image.crop((-2, -2, image.width + 2, image.height + 2))  # A filter skips the outermost pixels.
    mask = body.getchannel("A").point(lambda alpha: 255 * (alpha > 110))
    small = Image.new("RGBA", body.size)
    small.paste(INK, mask=mask.filter(ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), 1)))
    small.paste(body.convert("RGB"), mask=mask)
    return small.crop(small.getbbox())


class Companion:
    """Walks where the hero has walked. It is only drawn, and is no part of the world."""

    def __init__(self, portrait: arcade.Texture, x: float, y: float) -> None:
        self.portrait = portrait
        self._texture = make_texture(_miniature(portrait.image))
        self._faces_right = False
        self._is_moving = False
        self.jump_to(x, y)

    def jump_to(self, x: float, y: float) -> None:
        self.x, self.y = x - 0.45, y - 0.1
        self._trail = deque([(x, y)])

    def follow(self, x: float, y: float) -> None:
        step = math.dist((x, y), self._trail[-1])
        if step > 1:  # A portal.
            self.jump_to(x, y)
        elif step:
            self._trail.append((x, y))
        self._is_moving = len(self._trail) > 1 and math.dist((x, y), (self.x, self.y)) > _COMPANION_GAP
        if self._is_moving or len(self._trail) > TICKS_PER_SECOND:
            to_x, to_y = self._trail.popleft()
            self._faces_right = to_x > self.x if abs(to_x - self.x) > 0.02 else self._faces_right
            self.x, self.y = (self.x + to_x) / 2, (self.y + to_y) / 2

    def draw(self, painter: Painter, seconds: float) -> None:
        hop = round(abs(math.sin(seconds * 11)) * 2) if self._is_moving else int(seconds * 2) % 2
        quad = painter.textured(self._texture, self.x, self.y, rise=hop + self._texture.height / 2 - 7)
        painter.shadow(self.x, self.y)
        painter.stand(self.y - 0.02, quad._replace(width=-quad.width) if self._faces_right else quad)
