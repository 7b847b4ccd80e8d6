"""Unpitched and gliding sounds, which both the drums and the effects are made of. Each peaks at about 1."""

from collections.abc import Callable

import numpy as np

from assets.source.sound.instruments import Instrument, Partials, harmonics
from assets.source.sound.waves import RATE, Signal, after, faded, hiss, mix, phase_of, times

PURE = harmonics(1)
ROUND = harmonics(0.8, 0.3, 0.12)
HOLLOW = harmonics(0.9, 0, 0.3, 0, 0.16, 0, 0.08)
BUZZY = harmonics(*(0.6 / number for number in range(1, 15)))
_WOOD = ((1, 0.7), (2.3, 0.35), (3.9, 0.15))
_METAL = ((1, 0.5), (1.51, 0.25), (2.76, 0.35), (4.07, 0.15), (5.4, 0.12))


def _curve(points: tuple[float, ...], seconds: float) -> Signal:
    along = times(seconds) / seconds * (len(points) - 1)
    return np.exp(np.interp(along, np.arange(len(points)), np.log(points)))


def struck(signal: Signal) -> Signal:
    """Loud at once, then dying away over its length."""
    return faded(signal * np.exp(-np.linspace(0, 4, len(signal))), 0.002, len(signal) / RATE / 4)


def swelling(signal: Signal, top: float = 0.5) -> Signal:
    """Loudest at the fraction `top` of its length."""
    seconds = len(signal) / RATE
    return faded(signal, seconds * top, seconds * (1 - top))


def fluttering(signal: Signal, hertz: float) -> Signal:
    return signal * (0.6 + 0.4 * np.cos(2 * np.pi * hertz * np.arange(len(signal)) / RATE))


def glide(seconds: float, *hertz: float, tone: Partials = ROUND) -> Signal:
    """A note that slides through the given pitches."""
    return Instrument(tone, release=seconds / 3).sound(_curve(hertz, seconds))


def wind(seconds: float, *hertz: float, width: float = 400) -> Signal:
    """A band of noise whose centre slides through the given pitches."""
    return 0.4 * hiss(seconds, 10, width) * np.sin(phase_of(_curve(hertz, seconds)))


def whoosh(seconds: float, *hertz: float, top: float = 0.5) -> Signal:
    return swelling(wind(seconds, *hertz), top)


def burst(seconds: float, low: float, high: float) -> Signal:
    return struck(0.4 * hiss(seconds, low, high))


def rumble(seconds: float, high: float, shake: float) -> Signal:
    return swelling(fluttering(0.4 * hiss(seconds, 70, high), shake), 0.2)


def thud(seconds: float, hertz: float) -> Signal:
    falling = hertz * (1 + 1.5 * np.exp(-times(seconds) / 0.02))
    return struck(Instrument(ROUND, attack=0.001, release=0.01).sound(falling))


def _ring(partials: Partials, seconds: float, hertz: float) -> Signal:
    body = Instrument(partials, attack=0.001, decay=seconds / 4, release=seconds / 4, damping=0.25)
    return body.sound(np.full_like(times(seconds), hertz))


def knock(hertz: float, seconds: float = 0.07) -> Signal:
    return _ring(_WOOD, seconds, hertz)


def clang(hertz: float, seconds: float = 0.35) -> Signal:
    return _ring(_METAL, seconds, hertz)


def timpani(hertz: float) -> Signal:
    return mix(thud(0.6, hertz), 0.3 * burst(0.2, 80, 500))


def bubble(hertz: float) -> Signal:
    return struck(glide(0.09, hertz, hertz * 2.2, tone=PURE))


def scatter(grain: Callable[[float], Signal], count: int, seconds: float, low: float, high: float) -> Signal:
    """Grains at uneven times and pitches, each quieter than the last: rubble, sparks, bubbles."""
    dice = np.random.default_rng([count, round(low)])
    starts = (np.arange(count) + dice.uniform(0, 0.7, count)) / count
    return mix(*(after(start * seconds, (1 - 0.75 * start) * grain(dice.uniform(low, high))) for start in starts))


KICK = thud(0.2, 62)
LOW_DRUM = mix(thud(0.2, 120), 0.2 * burst(0.04, 300, 1500))
HIGH_DRUM = mix(knock(330, 0.12), 0.3 * burst(0.03, 600, 2500))
SNARE = mix(burst(0.15, 700, 4200), 0.5 * thud(0.08, 175))
BRUSH = swelling(0.4 * hiss(0.12, 1200, 4000), 0.12)
SHAKER = swelling(0.4 * hiss(0.06, 3200, 5200), 0.25)
TAMBOURINE = fluttering(burst(0.16, 3500, 5600), 45)
WOODBLOCK = knock(880)
ANVIL = clang(1175, 0.3)
