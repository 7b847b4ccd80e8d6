"""Performs a score as a loop: whatever rings past the end sounds at the start."""

from itertools import accumulate

import numpy as np

from assets.source.sound.instruments import play
from assets.source.sound.score import Drum, Part, Passage, Tune
from assets.source.sound.waves import RATE, Signal, band, gain, hiss, loudest_moment, loudness, times

LOUDNESS = -22.0
_KNEE, _CEILING = 0.3, 0.42
_HELD = 0.92  # The gap parts repeated notes.
_LOOSENESS_SECONDS = 0.012  # Notes that start exactly together sound mechanical, and their peaks pile up.
_ROOM_LEVEL = 0.22
_SOFT_STROKE = 0.45


def _add_round(loop: Signal, start: int, signal: Signal) -> None:
    head = signal[: len(loop) - start]
    loop[start : start + len(head)] += head
    loop[: len(signal) - len(head)] += signal[len(head) :]


def _seconds_at(tune: Tune, step: float) -> float:
    return (step + tune.swing * (1 - abs(step % 2 - 1))) * tune.step_seconds


def _stress(tune: Tune, step: float) -> float:
    in_bar = step % tune.bar_steps
    return 1.0 if in_bar == 0 else 0.9 if in_bar in set(accumulate(tune.beats)) else 0.8


def _perform(tune: Tune, passage: Passage, part: Part | Drum) -> Signal:
    dice = np.random.default_rng(len(part.line.split()))
    sounds = []
    for note, chord in passage.notes_of(part, tune.bar_steps):
        start = _seconds_at(tune, note.start)
        if isinstance(part, Drum):
            sound = part.stroke * {"x": 1, "o": _SOFT_STROKE}[note.what]
        else:
            seconds = (_seconds_at(tune, note.start + note.steps) - start) * _HELD
            sound = play(part.instrument, part.pitch_of(note, chord), round(seconds, 3))
            start += dice.uniform(0, _LOOSENESS_SECONDS)
        sounds.append((round(start * RATE), sound * _stress(tune, note.start) * dice.uniform(0.92, 1)))
    track = np.zeros(max(start + len(sound) for start, sound in sounds))
    for offset, sound in sounds:
        track[offset : offset + len(sound)] += sound
    return track * gain(passage.level + part.level - loudest_moment(track))


def _in_room(loop: Signal, seconds: float) -> Signal:
    """A circular convolution with dying noise."""
    elapsed = times(seconds)
    response = hiss(seconds, 250, 3000) * gain(-60) ** (elapsed / seconds) * (elapsed > 0.02)
    spectrum = np.fft.rfft(response, len(loop))
    room = np.fft.irfft(np.fft.rfft(loop) * spectrum, len(loop))
    return loop + room * (_ROOM_LEVEL * float(loop.std() / room.std()))


def _limited(loop: Signal) -> Signal:
    """Bends the rare peak, where several plucked notes meet, under the ceiling."""
    within = np.clip(loop, -_KNEE, _KNEE)
    room = _CEILING - _KNEE
    return within + room * np.tanh((loop - within) / room)


def render(tune: Tune) -> Signal:
    melody, backing = np.zeros((2, round(tune.seconds * RATE)))
    bars = 0
    for passage in tune.passages:
        start = round(bars * tune.bar_steps * tune.step_seconds * RATE)
        for part in passage.parts:
            _add_round(melody if part is passage.melody else backing, start, _perform(tune, passage, part))
        bars += len(passage.bars)
    delay = round(tune.echo_steps * tune.step_seconds * RATE)
    echoes = sum(np.roll(melody, delay * repeat) * tune.echo**repeat for repeat in (1, 2, 3))
    loop = band(_in_room(melody + backing + echoes, tune.room_seconds), 35, 6500)
    return _limited(loop * gain(LOUDNESS - loudness(loop)))
