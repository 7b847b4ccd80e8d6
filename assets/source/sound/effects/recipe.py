"""Turns layers of sound into a finished effect."""

import numpy as np

from assets.source.sound.instruments import Instrument, play
from assets.source.sound.notation import read_bar, read_pitch
from assets.source.sound.waves import Signal, after, band, faded, gain, loudest_moment, mix

# At the default volumes, any three effects and the music still sum to less than full scale.
CEILING = 0.3

FAINT, QUIET, PLAIN, LOUD = -40.0, -29.0, -22.0, -18.0
_SPIKE = 1.25
_FILTER_MARGIN = 1024


def notes(instrument: Instrument, text: str, step_seconds: float) -> Signal:
    def sound(what: str, steps: float) -> Signal:
        return play(instrument, read_pitch(what), steps * step_seconds)

    return mix(*(after(note.start * step_seconds, sound(note.what, note.steps)) for note in read_bar(text)[0]))


def effect(level: float, *layers: Signal) -> Signal:
    """Its loudest moment is at `level` dB, or lower where the peak would pass the ceiling."""
    raw = mix(*layers)
    raw *= gain(level - loudest_moment(raw))
    # Rounding off a blow's first spike spares turning the whole blow down.
    if np.abs(raw).max() > CEILING * _SPIKE:
        raw = CEILING * np.tanh(raw / CEILING)
    filtered = band(np.pad(raw, (0, _FILTER_MARGIN)), 45, 7000)[:-_FILTER_MARGIN]
    signal = faded(filtered, 0.002, 0.01)
    # A short thump leans to one side; a slow hump takes the lean out and leaves the ends at zero.
    hump = np.hanning(len(signal))
    signal -= hump * signal.sum() / hump.sum()
    return signal * min(gain(level - loudest_moment(signal)), CEILING / float(np.abs(signal).max()))
