"""What a tune is made of. Levels are in dB against the melody, whatever the instrument."""

from dataclasses import dataclass

from assets.source.sound.instruments import Instrument
from assets.source.sound.notation import Chord, Note, read_chords, read_line, read_pitch
from assets.source.sound.waves import Signal


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    line: str
    level: float = 0
    lowest: str = "C4"  # Notes taken from the chord start here.
    octave: int = 0

    def pitch_of(self, note: Note, chord: Chord) -> int:
        return chord.pitch_of(note.what, read_pitch(self.lowest)) + 12 * self.octave


@dataclass(frozen=True)
class Drum:
    stroke: Signal
    line: str
    level: float


class Passage:
    def __init__(self, chords: str, melody: Part, *backing: Part | Drum, level: float = 0) -> None:
        self.bars = read_chords(chords)
        self.melody = melody
        self.parts = (melody, *backing)
        self.level = level

    def notes_of(self, part: Part | Drum, bar_steps: int) -> list[tuple[Note, Chord]]:
        """Each note with the chord that it starts in."""
        placed = []
        for note in read_line(part.line, bar_steps, len(self.bars)):
            bar, step = divmod(note.start, bar_steps)
            chords = self.bars[int(bar)]
            placed.append((note, chords[int(step * len(chords) / bar_steps)]))
        return placed


@dataclass(frozen=True)
class Tune:
    beats: tuple[int, ...]  # The steps in each beat of a bar.
    steps_per_minute: float
    passages: tuple[Passage, ...]
    swing: float = 0  # How late every second step falls, in steps.
    echo_steps: float = 3
    echo: float = 0.15
    room_seconds: float = 1.2

    @property
    def bar_steps(self) -> int:
        return sum(self.beats)

    @property
    def step_seconds(self) -> float:
        return 60 / self.steps_per_minute

    @property
    def seconds(self) -> float:
        return sum(len(passage.bars) for passage in self.passages) * self.bar_steps * self.step_seconds
