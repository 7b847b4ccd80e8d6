"""A winding stair and a clock that limps. F sharp minor, 5/4 at 132; a step is an eighth note."""

from assets.source.sound.instruments import CELESTA, CHOIR, HARP, ORGAN, STRINGS
from assets.source.sound.noises import WOODBLOCK, timpani
from assets.source.sound.score import Drum, Part, Passage, Tune

A_CHORDS = "F#m | D | Bm | C#7 | F#m | G | C#7 | F#m"
A = """F#4:3 G#4 C#5:2 A4:4 | A4:3 B4 D5:2 F#5:4 | F#5:3 E5 D5:2 B4:2 D5:2 | C#5:6 G#4:2 r:2 |
       F#4:3 G#4 C#5:2 A4:2 C#5:2 | D5:3 B4 D5:2 G5:4 | E#5:3 D5 C#5:2 B4:2 G#4:2 | F#4:8 r:2"""
A_VARIED = """F#4 A4 F#4 G#4 C#5:2 A4:2 C#5:2 | D5 C#5 D5 E5 F#5:2 A5:4 | B5:3 A5 F#5:2 D5:2 F#5:2 |
              G#5:4 E#5:2 C#5:2 r:2 | F#5:3 G#5 A5:2 F#5:2 C#5:2 | B4 D5 G5 A5 B5:2 G5:4 |
              G#5:3 F#5 E#5:2 C#5:2 E#5:2 | F#5:8 r:2"""
B_CHORDS = "D | E | A | C#m | Bm | F#m | G#7 | C#"
B = """F#5:6 A5:4 | G#5:4 F#5:2 E5:4 | E5:3 D5 C#5:2 A5:4 | G#5:8 r:2 |
       F#5:6 B5:4 | A5:4 G#5:2 F#5:4 | D#5:3 E5 F#5:2 G#5:2 B#4:2 | C#5:6 E#5:2 r:2"""

PEDAL = Part(ORGAN, "1:6 5:4 | 1:6 8:2 5:2", -6, "D2")
STAIR = Part(HARP, "a b c d c b a c d c", -7, "F#3")
VOICES = Part(CHOIR, "a+b+c:10", -10, "G#3")
BOWS = Part(STRINGS, "a+b+c:6 a+b+c:4", -9, "G#3")
CLOCKWORK = (Drum(WOODBLOCK, "x:2 o:2 o:2 x:2 o:2", -20), Drum(timpani(92.5), "x:10 | x:6 o:2 o:2", -9))

TUNE = Tune(
    beats=(6, 4),
    steps_per_minute=264,
    echo=0.22,
    room_seconds=2.4,
    passages=(
        Passage(A_CHORDS, Part(CELESTA, A, 1, octave=1), STAIR, VOICES, PEDAL, *CLOCKWORK),
        Passage(B_CHORDS, Part(CHOIR, B), STAIR, BOWS, PEDAL, *CLOCKWORK),
        Passage(A_CHORDS, Part(ORGAN, A_VARIED, -1), STAIR, VOICES, PEDAL, *CLOCKWORK),
    ),
)
