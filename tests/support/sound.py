"""Measurements of the built sound files, for the tests and the benchmark."""

from functools import cache

import numpy as np

from assets.source.sound.waves import FULL_SCALE, RATE
from game.folders import ASSETS
from game.music_files import decode_music

TUNE_FILES = {path.stem: path for path in sorted((ASSETS / "music").glob("*.ogg"))}
EFFECT_FILES = {path.stem: path for path in sorted((ASSETS / "sounds").glob("*.wav"))}


@cache
def samples(path):
    recording = decode_music(path)
    assert (recording.samples.shape[1], recording.rate) == (1, RATE), path
    return recording.samples[:, 0] / FULL_SCALE


def peak(signal):
    return np.abs(signal).max()


def seam(loop, order=1):
    """The jump where the loop joins, as a multiple of its mean jump. Order 1 compares samples, and 2 slopes."""
    join = np.concatenate([loop[-order:], loop[:order]])
    return peak(np.diff(join, order)) / np.abs(np.diff(loop, order)).mean()


def treble_share(signal):
    """The share of the power that lies above 6 kHz."""
    size = 4096
    blocks = np.pad(signal, (0, -len(signal) % size)).reshape(-1, size)
    power = (np.abs(np.fft.rfft(blocks)) ** 2).sum(axis=0)
    return power[np.fft.rfftfreq(size, 1 / RATE) > 6000].sum() / power.sum()
