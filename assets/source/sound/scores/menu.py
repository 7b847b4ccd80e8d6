"""A waltz by candlelight. D major, 3/4 at 108; a step is an eighth note."""

from assets.source.sound.instruments import CELESTA, FLUTE, HARP, HORN, STRINGS, UPRIGHT
from assets.source.sound.noises import BRUSH, KICK
from assets.source.sound.score import Drum, Part, Passage, Tune

A_CHORDS = "D | G | D | A | Bm | G | Em | A"
A = """D5:1.5 E5:.5 A5:3 F#5 | G5:3 F#5 E5 D5 | F#5:2 D5:2 A4:2 | E5:5 r |
       D5:1.5 E5:.5 F#5:2 B5:2 | B5:3 A5 G5:2 | G5:2 F#5 E5 D5 B4 | C#5:2 E5:3 r"""
ANSWER_CHORDS = "D | G | D | F#7 | Bm | G | A7 | D"
ANSWER = """D5:1.5 E5:.5 A5:3 F#5 | G5:3 A5 B5:2 | A5:2 F#5:2 D5:2 | C#5:4 E5:2 |
            D5:1.5 E5:.5 F#5:2 B5:2 | B5:2 G5:2 D5:2 | E5:3 D5 C#5:2 | D5:5 r"""
UNDER_ANSWER = "F#4:4 A4:2 | B4:4 G4:2 | F#4:4 A4:2 | A#4:6 | B4:4 F#4:2 | G4:4 B4:2 | A4:4 G4:2 | F#4:5 r"
B_CHORDS = "G | A | F#m | Bm | Em | Gm | D | A7"
B = """B4:4 A4 G4 | A4:2 C#5:2 E5:2 | C#5:4 B4 A4 | B4:2 F#4:3 r |
       G4:2 B4:2 E5:2 | D5:3 C5 Bb4:2 | A4:3 F#4 A4 D5 | C#5:3 B4 A4 r"""

BASS = Part(UPRIGHT, "1:6 | 1:4 5:2", -4, "E2")
RIPPLE = Part(HARP, "a b c d c b", -6, "F#3")
WALTZ = Part(HARP, "r:2 a+b+c:2 a+b+c:2", -6, "F#3")
PAD = Part(STRINGS, "a+b+c:6", -10, "A3")
BRUSHES = Drum(BRUSH, "r:2 x:2 o:2 | r:2 x:2 o o", -19)
BEAT = Drum(KICK, "x:6", -13)
SPARKLE = Part(CELESTA, "r:6 | r:2 a b c:2", -9, "F#5")

TUNE = Tune(
    beats=(2, 2, 2),
    steps_per_minute=216,
    room_seconds=1.6,
    echo_steps=2,
    passages=(
        Passage(A_CHORDS, Part(FLUTE, A), RIPPLE, BASS, BRUSHES, level=-1),
        Passage(ANSWER_CHORDS, Part(FLUTE, ANSWER), RIPPLE, PAD, BASS, BRUSHES, BEAT),
        Passage(B_CHORDS, Part(HORN, B), WALTZ, SPARKLE, BASS, BRUSHES, BEAT),
        Passage(ANSWER_CHORDS, Part(FLUTE, ANSWER), Part(HORN, UNDER_ANSWER, -6), RIPPLE, PAD, BASS, BRUSHES, BEAT),
    ),
)
