"""Arithmetic on mono signals: floats where 1 is full scale."""

import io
import wave
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 22_050
FULL_SCALE = 32_767
_MOMENT_SECONDS = 0.2
_OGG_COMPRESSION = 0.3  # Vorbis quality 7.


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def phase_of(hertz: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    """Starts and ends at zero, along curves that have no corner to click on."""
    elapsed = np.arange(len(signal)) / RATE
    ramp = np.minimum(1, elapsed / rise) * np.minimum(1, elapsed[::-1] / fall)
    curve: Signal = np.sin(ramp * np.pi / 2) ** 2
    return signal * curve


def mix(*layers: Signal) -> Signal:
    total = np.zeros(max(map(len, layers)))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(round(seconds * RATE)), signal])


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keeps `low` to `high` Hz. The signal is treated as a circle, so a loop stays seamless."""
    hertz = np.fft.rfftfreq(len(signal), 1 / RATE)
    response = hertz**2 / np.sqrt(hertz**4 + low**4) / np.sqrt(1 + (hertz / high) ** 8)
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


@cache
def hiss(seconds: float, low: float, high: float) -> Signal:
    """Noise of unit power, the same at every build."""
    white = np.random.default_rng([round(low), round(high)]).standard_normal(round(seconds * RATE))
    kept = band(white, low, high)
    return kept / float(kept.std())


def _heard(signal: Signal) -> Signal:
    """A rough model of the ear: deaf to the deepest bass, and 4 dB keener in the treble."""
    size = 1 << len(signal).bit_length()
    squared = np.fft.rfftfreq(size, 1 / RATE) ** 2
    response = squared / (squared + 60**2) * (1 + 0.58 * squared / (squared + 1500**2))
    return np.fft.irfft(np.fft.rfft(signal, size) * response)[: len(signal)]


def loudness(signal: Signal) -> float:
    """The ear-weighted mean power, in dB against full scale."""
    return float(10 * np.log10(np.mean(_heard(signal) ** 2)))


def loudest_moment(signal: Signal) -> float:
    """As `loudness`, over the loudest fifth of a second."""
    window = round(_MOMENT_SECONDS * RATE)
    energy = np.cumsum(np.pad(_heard(signal), window) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def write(signal: Signal, path: Path) -> None:
    if np.abs(signal).max() >= 1:
        raise ValueError(f"{path.name} would clip; lower its level")
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".ogg":
        _write_ogg(signal, path)
        return
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(signal * FULL_SCALE).astype(np.int16).tobytes())


def _write_ogg(signal: Signal, path: Path) -> None:
    """Leaves a file that already sounds the same, since each encoding gets a random serial number."""
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 1, format="OGG", compression_level=_OGG_COMPRESSION) as file:
        for start in range(0, len(signal), RATE):  # libsndfile overflows its stack on a whole tune.
            file.write(signal[start : start + RATE])
    encoded.seek(0)
    if not (path.is_file() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0])):
        path.write_bytes(encoded.getvalue())
