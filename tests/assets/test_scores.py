"""The note text, and the synthesiser that plays it."""

import numpy as np
import pytest

from assets.source.sound import instruments
from assets.source.sound.notation import Note, read_chords, read_line, read_pitch
from assets.source.sound.score import Drum, Part
from assets.source.sound.scores import TUNES
from assets.source.sound.waves import RATE, write

every_tune = pytest.mark.parametrize("tune", TUNES.values(), ids=TUNES)


def test_a_short_line_repeats():
    notes = [Note("C4", 0, 1.5), Note("E4", 0, 1.5), Note("x", 2, 1)]
    assert read_line("C4+E4:1.5 r:.5 x", 3, 2) == notes + [note._replace(start=note.start + 3) for note in notes]


@pytest.mark.parametrize(("text", "complaint"), [("C4:4 | D4:3", "'D4:3' has 3 steps"), ("r:4 | r:4 | r:4", "evenly")])
def test_a_miscounted_line_is_refused(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_line(text, 4, 8)


def test_notes_are_taken_from_the_chord():
    [[chord]] = read_chords("F#m")
    taken = [chord.pitch_of(what, read_pitch("C4")) for what in "1358abc"]
    assert taken == [read_pitch(name) for name in ("F#4", "A4", "C#5", "F#5", "Db4", "F#4", "A4")]


@every_tune
def test_every_passage_has_bass_and_rhythm(tune):
    for passage in tune.passages:
        played = [(part, *placed) for part in passage.parts for placed in passage.notes_of(part, tune.bar_steps)]
        assert any(isinstance(part, Drum) for part, _, _ in played)
        assert min(part.pitch_of(*placed) for part, *placed in played if isinstance(part, Part)) < read_pitch("C3")


@every_tune
def test_downbeats_and_long_notes_belong_to_their_chords(tune):
    strays = [
        note
        for passage in tune.passages
        for part in passage.parts
        if isinstance(part, Part)
        for note, chord in passage.notes_of(part, tune.bar_steps)
        if (note.steps > 2 or note.start % tune.bar_steps == 0) and not chord.holds(part.pitch_of(note, chord))
    ]
    assert strays == []


@every_tune
def test_a_tune_opens_with_the_motif(tune):
    opening = tune.passages[0]
    first, *rest = [read_pitch(note.what) for note, _ in opening.notes_of(opening.melody, tune.bar_steps)[:4]]
    assert [pitch - first for pitch in rest] in ([2, 7, 3], [2, 7, 4])


@pytest.mark.parametrize(("name", "hertz"), [("A2", 110), ("A4", 440), ("A7", 3520)])
def test_a_note_is_in_tune_and_does_not_alias(name, hertz):
    note = instruments.play(instruments.ORGAN, read_pitch(name), 1.2)[:RATE]
    spectrum = np.abs(np.fft.rfft(note * np.hanning(RATE)))
    assert spectrum.argmax() == hertz
    between_harmonics = np.abs((np.arange(len(spectrum)) + 30) % hertz - 30) > 30
    assert spectrum[between_harmonics].max() < spectrum.max() / 1000


def test_a_sound_that_would_clip_is_not_written(tmp_path):
    with pytest.raises(ValueError, match="would clip"):
        write(np.array([0, 1.2, 0]), tmp_path / "loud.wav")
    assert not list(tmp_path.iterdir())
