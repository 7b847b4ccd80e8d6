"""A duel: the motif over a galloping bass, with a chord a semitone up that will not settle. D minor, 4/4 at 160.

A step is an eighth note.
"""

from assets.source.sound.instruments import CHOIR, HORN, ORGAN, PIZZICATO, PULSE, RUBBER_BASS, STRINGS, TRUMPET
from assets.source.sound.noises import ANVIL, KICK, SNARE, timpani
from assets.source.sound.score import Drum, Part, Passage, Tune

A_CHORDS = "Dm | Eb | Dm | A7 | Dm | Bb | Eb | A"
A = """D4:1.5 E4:.5 A4 F4:3 r D4 | Eb4:1.5 F4:.5 Bb4 G4:3 r Bb4 | A4:1.5 G4:.5 F4 A4 D5:2 F5:2 | E5:3 C#5 A4:2 r:2 |
       D5:1.5 E5:.5 A5 F5:3 E5 D5 | F5:1.5 D5:.5 Bb4 D5 F5:2 Bb5:2 | G5:3 Eb5 Bb4:2 G5:2 | A5:2 E5 C#5 A4:2 r:2"""
ANSWER_CHORDS = "Dm | Eb | Dm | D7 | Gm | Eb | A7 | Dm"
ANSWER = """D4:1.5 E4:.5 A4 F4:3 A4 D5 | Eb5:1.5 D5:.5 Bb4 G4:3 Bb4 Eb5 | F5:1.5 E5:.5 D5 A4 D5:2 F5:2 | F#5:3 D5 A5:4 |
            Bb5:1.5 A5:.5 G5 D5:3 G5 A5 | Bb5:1.5 G5:.5 Eb5 Bb4:3 Eb5 G5 | A5:2 G5 F5 E5:2 C#5:2 | D5:6 r:2"""
B_CHORDS = "Bb | F | Gm | Dm | Eb | E7 | A | A7"
B = """D5:6 F5:2 | C5:6 A4:2 | Bb4:3 C5 D5:2 G5:2 | F5:6 r:2 |
       G5:6 Eb5:2 | G#5:6 E5:2 | A5:4 E5:2 C#5:2 | A4 C#5 E5 G5 A5 G5 E5 C#5"""

GALLOP = Part(RUBBER_BASS, "1 1:.5 1:.5 1 1:.5 1:.5 8 1:.5 1:.5 5 1", -3, "A1")
STABS = Part(HORN, "a+b+c r:2 a+b+c r:2 a+b+c r", -8, "F3")
SPARKS = Part(PIZZICATO, "a c b c d c b c", -9, "A3")
DRUMS = (
    Drum(KICK, "x:3 o x:2 o:2", -8),
    Drum(SNARE, "r:2 x:4 x:2 | r:2 x:4 x o | r:2 x:4 x:2 | r:2 x:2 o:.5 o:.5 x:.5 o:.5 x x", -11),
)
WAR_DRUM = Drum(timpani(73.4), "x:3 o:3 o:2 | x:6 o o", -7)

TUNE = Tune(
    beats=(2, 2, 2, 2),
    steps_per_minute=320,
    echo=0.14,
    room_seconds=1.4,
    passages=(
        Passage(A_CHORDS, Part(PULSE, A), GALLOP, STABS, *DRUMS),
        Passage(ANSWER_CHORDS, Part(TRUMPET, ANSWER), GALLOP, STABS, SPARKS, *DRUMS),
        Passage(B_CHORDS, Part(CHOIR, B), Part(ORGAN, "1+8:8", -5, "A1"), SPARKS, WAR_DRUM),
        Passage(
            ANSWER_CHORDS,
            Part(ORGAN, ANSWER),
            Part(TRUMPET, ANSWER, -5, octave=-1),
            Part(STRINGS, "a+b+c:8", -9, "A3"),
            Drum(ANVIL, "x:8 | r:6 o:2", -17),
            GALLOP,
            *DRUMS,
        ),
    ),
)
