"""Bursts of particles that many effects are made of."""

from game.levels.picture import Rgba
from game.stage.drawing.painter import DUST
from game.stage.drawing.particles import Burst

SMOKE = ((110, 100, 124, 220), (150, 140, 160, 200))
RUBBLE = Burst(9, (DUST, *SMOKE), 2.5, jump=3.5, gravity=16, glows=False)


def once(sprite: str) -> Burst:
    return Burst(1, speed=0, seconds=0, sprite=sprite, spread=0)


def dust(count: int, speed: float = 2) -> Burst:
    return Burst(count, (DUST,), speed, jump=0.5, spread=0.35, glows=False)


def sparkles(count: int, speed: float = 2) -> Burst:
    return Burst(count, speed=speed, jump=1, seconds=0.6, sprite="sparkle", spread=0.3)


def sparks(count: int, *colors: Rgba, speed: float = 4) -> Burst:
    return Burst(count, colors, speed, jump=2.5, gravity=11)


def swirl(*colors: Rgba, inwards: bool = False) -> Burst:
    return Burst(16, colors, -3.5 if inwards else 3.5, spread=0.9 if inwards else 0.1, jump=0.8)
