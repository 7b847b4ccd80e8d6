"""The guards' march, with a trio for the fife. C minor, 2/4 at 116; a step is a sixteenth note."""

from assets.source.sound.instruments import FLUTE, HORN, STRINGS, TRUMPET, TUBA
from assets.source.sound.noises import KICK, SNARE
from assets.source.sound.score import Drum, Part, Passage, Tune

A_CHORDS = "Cm | Cm | Fm | G | Cm | Ab | Fm | G"
A = """C4:3 D4 G4:2 Eb4:2 | C4:2 C4 C4 G4:4 | Ab4:3 G4 F4:2 Ab4:2 | G4:4 D4:2 r:2 |
       C4:3 D4 G4:2 Eb4:2 | C5:3 Bb4 Ab4:2 Eb4:2 | F4:3 G4 Ab4:2 C5:2 | B4:4 G4:2 r:2"""
ANSWER_CHORDS = "Cm | Cm | Fm | Bb | Eb | Fm | G7 | Cm"
ANSWER = """C4:3 D4 G4:2 Eb4:2 | G4:2 G4 G4 C5:4 | C5:3 Bb4 Ab4:2 C5:2 | D5:4 Bb4:2 r:2 |
            Eb5:3 D5 Bb4:2 G4:2 | Ab4:3 G4 F4:2 Ab4:2 | G4:3 A4 B4:2 D5:2 | C5:4 C4:2 r:2"""
B_CHORDS = "Eb | Eb | Ab | Eb | Fm | Cm | F7 | Bb | Eb | Eb7 | Ab | Fm | Cm | Ab | D7 | G"
B = """G5:6 F5 Eb5 | Bb4:4 Eb5:4 | C5:2 Eb5:2 Ab5:3 G5 | G5:6 r:2 |
       Ab5:6 G5 F5 | G5:4 Eb5:4 | F5:2 Eb5:2 C5:2 A4:2 | Bb4:6 r:2 |
       G5:6 F5 Eb5 | Bb5:4 G5:4 | Ab5:3 G5 Ab5:2 Eb5:2 | F5:6 r:2 |
       Eb5:3 F5 G5:2 Eb5:2 | C5:4 Eb5:4 | D5:3 E5 F#5:2 A5:2 | G5:4 D5 C5 B4:2"""

BASS = Part(TUBA, "1:2 r:2 5:2 r:2 | 1:2 r:2 5:2 r:2 | 1:2 r:2 5:2 r:2 | 1:2 r:2 5:2 3:2", -3, "D2")
AFTERBEATS = Part(HORN, "r:2 a+b+c r:3 a+b+c r", -8, "F3")
DRUMS = (
    Drum(SNARE, "x:2 o o x:2 o:2 | x:2 o o x:2 o:2 | x:2 o o x o o o | x:4 o:.5 o:.5 o:.5 o:.5 x:2", -12),
    Drum(KICK, "x:4 o:4", -10),
)
BAND = (BASS, AFTERBEATS, *DRUMS)
DESCANT = Part(FLUTE, "r:4 c b a:2 | b:2 c:2 b:4", -8, "Eb5")
PAD = Part(STRINGS, "a+b+c:8", -8, "G3")

TUNE = Tune(
    beats=(4, 4),
    steps_per_minute=464,
    echo_steps=4,
    echo=0.1,
    room_seconds=1.0,
    passages=(
        Passage(A_CHORDS, Part(HORN, A), *BAND),
        Passage(ANSWER_CHORDS, Part(TRUMPET, ANSWER), *BAND),
        Passage(B_CHORDS, Part(FLUTE, B), PAD, BASS, Drum(SNARE, "x:4 o:2 o o", -16), level=-1),
        Passage(A_CHORDS, Part(TRUMPET, A), DESCANT, *BAND),
        Passage(ANSWER_CHORDS, Part(TRUMPET, ANSWER), Part(FLUTE, ANSWER, -7, octave=1), *BAND),
    ),
)
