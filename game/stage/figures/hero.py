"""Draws the hero and his ghost."""

from game.levels.picture import WHITE, Rgba
from game.rules.events import EventKind
from game.rules.geometry import TICKS_PER_SECOND, UNIT, Cell, facing_name
from game.rules.world import World
from game.stage.camera import ART
from game.stage.drawing.effects import Effects
from game.stage.drawing.painter import ICE, Painter
from game.stage.drawing.quads import Quad, faded
from game.stage.hero_art import HeroArt

_IN_CANDLELIGHT: Rgba = (224, 236, 255, 255)  # Offsets his own candle, which would bleach his face.
CLOAKED = faded(ICE, 0.56)
_HURT_TICKS = 18
_FLASH_TICKS = 6
_CAST_TICKS = 14
_CLOAK_WARNING_TICKS = 40
_GROW_TICKS = 8
_STEP_IN_TICKS = 8
_PEEK = 8  # Art pixels by which he rises in a bush, so that his eyes show over it.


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
        return faded(ICE, 0.85) if blink and hero.cloaked_until - tick < _CLOAK_WARNING_TICKS else CLOAKED
    if tick < hero.safe_until and blink and effects.since(EventKind.HIT) >= _HURT_TICKS:
        return faded(WHITE, 0.35 if effects.flashing else 0.6)
    return _IN_CANDLELIGHT


def _peek(world: World, x: float, y: float) -> int:
    if not world.flags(world.hero.cell) & Cell.BUSH:
        return 0
    to_edge = 0.5 - max(abs(x % 1 - 0.5), abs(y % 1 - 0.5))
    return round(_PEEK * min(1, to_edge * 4))


def _figure(
    painter: Painter,
    hero: HeroArt,
    pose: tuple[str, float],
    spot: tuple[float, float],
    color: Rgba,
    scale: float = 1,
    rise: int = 0,
) -> Quad:
    name, seconds = pose
    texture, scale = hero.animation(name).at(seconds), scale * hero.size_on(painter.cell[1])
    return painter.textured(texture, *spot, color=color, scale=scale, rise=(texture.height * scale - ART) / 2 + rise)


def draw_hero(painter: Painter, hero: HeroArt, world: World, effects: Effects) -> None:
    (x, y), color = position(world), _color(world, effects)
    if world.exit:  # The rules stop at the exit's edge. He walks on into it.
        share = min(1, effects.since(EventKind.WON) / _STEP_IN_TICKS)
        x, y = x + (world.exit.x + 0.5 - x) * share, y + (world.exit.y + 0.5 - y) * share
    if world.hero.giant:
        scale = 1 + min(1, effects.since(EventKind.GIANT) / _GROW_TICKS)
    else:
        scale = 2 - min(1, effects.since(EventKind.SHRINK) / _GROW_TICKS)
    quad = _figure(painter, hero, _pose(world, effects), (x, y), color, scale, _peek(world, x, y))
    if effects.flashing and effects.since(EventKind.HIT) < _FLASH_TICKS:
        quad = quad._replace(texture=painter.whitened(quad.texture))
    if world.outcome != "lost":
        painter.shadow(x, y, large=scale > 1, opacity=color[3] / 255)
    painter.stand(y + 0.01, quad)


def draw_ghost(painter: Painter, hero: HeroArt, ghost: World, seconds: float) -> None:
    if ghost.outcome == "playing":
        x, y = position(ghost)
        name = f"hero_{'walk' if ghost.hero.moving else 'idle'}_{facing_name(ghost.hero.facing)}"
        quad = _figure(painter, hero, (name, seconds), (x, y), faded(ICE, 0.34))
        painter.stand(y - 0.01, quad._replace(texture=painter.whitened(quad.texture)), quad)
