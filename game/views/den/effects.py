"""How each type's attack travels, and how it bursts. All are pure functions of the time."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pyglet.math import Vec2

from game.rules.battle import Element

# From where the attack starts, where it lands, how far along one missile is, and which missile it is.
Path = Callable[[Vec2, Vec2, float, int], Vec2]


def _scatter(index: int, reach: float) -> Vec2:
    """Successive golden angles, which look random and never clump."""
    return Vec2.from_polar(index * 2.4, reach * (0.5 + index % 3 / 4))


def _stream(start: Vec2, end: Vec2, along: float, index: int) -> Vec2:
    return start.lerp(end + _scatter(index, 10), along)


def _lob(start: Vec2, end: Vec2, along: float, index: int) -> Vec2:
    return _stream(start, end, along, index) - Vec2(0, 26 * math.sin(math.pi * along))


def _weave(start: Vec2, end: Vec2, along: float, index: int) -> Vec2:
    return start.lerp(end, along) + Vec2(0, 11 * math.sin(along * 9 + index * 2.1))


def _beam(start: Vec2, end: Vec2, along: float, index: int) -> Vec2:
    return start.lerp(end, along)


def _rain(start: Vec2, end: Vec2, along: float, index: int) -> Vec2:
    return end + _scatter(index, 16) - Vec2(0, 60 * (1 - along**2))


def _erupt(start: Vec2, end: Vec2, along: float, index: int) -> Vec2:
    return end + Vec2(_scatter(index, 22).x, 20 - 22 * math.sin(math.pi * along))


def _circle(start: Vec2, end: Vec2, along: float, index: int) -> Vec2:
    return end + Vec2.from_polar(index * 1.3 + along * 5, 36 * (1 - along) + 4)


def _slash(start: Vec2, end: Vec2, along: float, index: int) -> Vec2:
    return end + _scatter(index, 8) + Vec2(18, -18) * (1 - 2 * along)


class Style(NamedTuple):
    path: Path
    missiles: int
    spins: bool = False
    charges: bool = False  # The attacker runs at its target.


STYLES = {
    Element.NORMAL: Style(_circle, 3, spins=True, charges=True),
    Element.FIRE: Style(_stream, 9),
    Element.WATER: Style(_lob, 10),
    Element.ELECTRIC: Style(_rain, 7),
    Element.GRASS: Style(_weave, 8, spins=True),
    Element.ICE: Style(_stream, 6),
    Element.FIGHTING: Style(_stream, 3, charges=True),
    Element.POISON: Style(_lob, 5),
    Element.GROUND: Style(_erupt, 8),
    Element.FLYING: Style(_beam, 4),
    Element.PSYCHIC: Style(_beam, 9),
    Element.BUG: Style(_weave, 10),
    Element.ROCK: Style(_rain, 5, spins=True),
    Element.GHOST: Style(_circle, 5),
    Element.DRAGON: Style(_weave, 6),
    Element.DARK: Style(_slash, 3, charges=True),
    Element.STEEL: Style(_lob, 3, spins=True),
    Element.FAIRY: Style(_circle, 8, spins=True),
}
_FLIGHT = 0.5  # The share of the attack for which one missile flies.


def missiles(element: Element, start: Vec2, end: Vec2, progress: float) -> Iterator[tuple[Vec2, int]]:
    """Each missile in the air: where it is, and how many quarter turns it has made."""
    style = STYLES[element]
    start = start.lerp(end, 0.45) if style.charges else start
    for index in range(style.missiles):
        along = (progress - 0.15 - 0.35 * index / (style.missiles - 1)) / _FLIGHT
        if 0 <= along <= 1:
            yield style.path(start, end, along, index), int(along * 8 + index) % 4 if style.spins else 0


def burst(centre: Vec2, progress: float, count: int) -> Iterator[Vec2]:
    """Pieces that fly outwards, fast and then slowly."""
    reach = 8 + 24 * (1 - (1 - progress) ** 3)
    for index in range(count):
        yield centre + Vec2.from_polar(math.tau * index / count + 0.5, reach)
