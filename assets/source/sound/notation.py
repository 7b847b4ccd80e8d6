"""Reads note text.

A line is bars between `|`. A bar is notes, each `WHAT` or `WHAT:STEPS`, and `+` joins those that sound together.
WHAT is a pitch (`F#4`), a rest (`r`), a drum stroke (`x`, or `o` for a soft one), or a note of the current chord:
`1 3 5 8` count from its root, and `a b c d e` are its tones in rising order, which keeps an accompaniment in place.
"""

import re
from typing import NamedTuple

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
_RISING = "abcde"


class Note(NamedTuple):
    what: str
    start: float  # In steps.
    steps: float


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    def holds(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in self.intervals

    def pitch_of(self, what: str, lowest: int) -> int:
        if what in _RISING:
            return [pitch for pitch in range(lowest, lowest + 36) if self.holds(pitch)][_RISING.index(what)]
        if what.isdigit():
            above_root = {"1": 0, "3": self.intervals[1], "5": self.intervals[2], "8": 12}[what]
            return lowest + (self.root - lowest) % 12 + above_root
        return read_pitch(what)


def _split(name: str, ending: str) -> tuple[int, str]:
    match = re.fullmatch(f"([A-G])([#b]?)({ending})", name)
    if not match:
        raise ValueError(f"cannot read {name!r}; pitches look like F#4 and chords like Bb, Em or A7")
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]], match[3]


def read_pitch(name: str) -> int:
    """The MIDI note number."""
    semitones, octave = _split(name, r"\d")
    return 12 * (int(octave) + 1) + semitones


def read_chords(text: str) -> list[list[Chord]]:
    """The chords of each bar, which share it equally."""
    bars = ([_split(name, "|".join(_QUALITIES)) for name in bar.split()] for bar in text.split("|"))
    return [[Chord(root % 12, _QUALITIES[quality]) for root, quality in bar] for bar in bars]


def read_bar(text: str) -> tuple[list[Note], float]:
    """Its notes, and its length in steps."""
    notes: list[Note] = []
    now = 0.0
    for word in text.split():
        together, _, length = word.partition(":")
        steps = float(length or 1)
        notes += [Note(what, now, steps) for what in together.split("+") if what != "r"]
        now += steps
    return notes, now


def read_line(text: str, bar_steps: int, bar_count: int) -> list[Note]:
    """A line shorter than `bar_count` repeats."""
    bars = text.split("|")
    if bar_count % len(bars):
        raise ValueError(f"{len(bars)} bars do not repeat evenly in {bar_count}: {text.strip()!r}")
    line = []
    for number, bar in enumerate(bars * (bar_count // len(bars))):
        notes, steps = read_bar(bar)
        if steps != bar_steps:
            raise ValueError(f"the bar {bar.strip()!r} has {steps:g} steps, not {bar_steps}")
        line += [note._replace(start=note.start + number * bar_steps) for note in notes]
    return line
