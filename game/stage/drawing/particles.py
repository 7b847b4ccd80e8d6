"""Short-lived specks and sprites. Each is a function of its age, so there is nothing to update."""

import math
import random
from collections import deque
from typing import NamedTuple

from game.levels.picture import WHITE, Rgba
from game.rules.geometry import TICKS_PER_SECOND
from game.stage import art
from game.stage.drawing.painter import Light, Painter
from game.stage.drawing.quads import faded

MOST_PARTICLES = 320


class Burst(NamedTuple):
    """A handful of particles. Speeds are in cells a second."""

    number: int
    colors: tuple[Rgba, ...] = (WHITE,)
    speed: float = 2
    jump: float = 0  # Upwards.
    gravity: float = 0
    seconds: float = 0.45  # 0 for the length of its sprite's animation.
    sprite: str = ""  # Without one, a speck.
    size: int = 2
    spread: float = 0.15  # How far from the point each one starts.
    glows: bool = True  # Otherwise it is lit like everything else.
    lies: bool = False  # On the floor, under everything.
    angle: int = 0
    delay: int = 0  # In ticks.
    below: float = 0  # How far under the point it starts, in cells.


class _Particle(NamedTuple):
    burst: Burst
    born: int
    seconds: float
    x: float
    y: float
    dx: float
    dy: float
    jump: float
    color: Rgba


class Particles:
    def __init__(self) -> None:
        self._random = random.Random(0)  # Never the world's: looks must not change the rules.
        self._alive: deque[_Particle] = deque(maxlen=MOST_PARTICLES)
        self._flashes: deque[tuple[int, Light]] = deque(maxlen=16)

    def __len__(self) -> int:
        return len(self._alive)

    def clear(self) -> None:
        self._alive.clear()
        self._flashes.clear()

    def emit(self, burst: Burst, x: float, y: float, now: int) -> None:
        chance = self._random
        for _ in range(burst.number):
            angle, speed = chance.uniform(0, math.tau), burst.speed * chance.uniform(0.45, 1)
            dx, dy = math.cos(angle), math.sin(angle) * 0.75
            seconds = burst.seconds * chance.uniform(0.7, 1.1) or sum(art.entries()[burst.sprite].durations) / 1000
            start = x + dx * burst.spread, y + burst.below + dy * burst.spread
            jump, color = burst.jump * chance.uniform(0.7, 1), chance.choice(burst.colors)
            self._alive.append(
                _Particle(burst, now + burst.delay, seconds, *start, dx * speed, dy * speed, jump, color)
            )

    def flash(self, light: Light, now: int) -> None:
        self._flashes.append((now, light))

    def lights(self, now: int) -> list[Light]:
        left = [(1 - (now - born) / (0.4 * TICKS_PER_SECOND), light) for born, light in self._flashes]
        return [light._replace(strength=light.strength * share) for share, light in left if share > 0]

    def draw(self, painter: Painter, now: int) -> None:
        alive = [one for one in self._alive if now - one.born < one.seconds * TICKS_PER_SECOND]
        if len(alive) < len(self._alive):
            self._alive = deque(alive, MOST_PARTICLES)
        for burst, born, seconds, x, y, dx, dy, jump, color in alive:
            if now < born:
                continue
            age = (now - born) / TICKS_PER_SECOND
            spent = age / seconds
            travelled = age * (1 - spent / 2)  # It slows to a stop.
            x, y = x + dx * travelled, y + dy * travelled
            lifted = y - max(0.0, jump * age - burst.gravity * age * age / 2)
            color = faded(color, 3 - 3 * spent) if burst.seconds else color
            if burst.sprite:
                quad = painter.sprite(burst.sprite, x, lifted, age, color=color, angle=burst.angle)
            else:
                size = burst.size if spent < 0.6 else 1
                quad = painter.block(x, lifted, (-(size // 2), -(size // 2), size, size), color)
            if burst.lies:
                painter.ground.append(quad)
            elif burst.glows:
                painter.glow.append(quad)
            else:
                painter.stand(y - 0.4, quad)
