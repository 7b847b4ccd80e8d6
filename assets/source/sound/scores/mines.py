"""A work song with a pick for a drum. G Dorian, 6/8 at 76; a step is an eighth note."""

from assets.source.sound.instruments import ACCORDION, CELLO, FLUTE, LUTE
from assets.source.sound.noises import ANVIL, LOW_DRUM, SHAKER
from assets.source.sound.score import Drum, Part, Passage, Tune

A_CHORDS = "Gm | Gm | F | F | Gm | C | Bb F | Dm"
A = """G4:2 A4 D5:2 Bb4 | G4:2 Bb4 D5:3 | C5:2 A4 F4:2 A4 | C5 D5 C5 A4:3 |
       G4:2 A4 D5:2 Bb4 | E5:2 D5 C5:2 E5 | F5:2 D5 C5:2 A4 | D5:5 r"""
ANSWER_CHORDS = "Gm | Gm | F | F | Bb | C | Dm F | Gm"
ANSWER = """G4:2 A4 D5:2 Bb4 | G4 Bb4 D5 G5:3 | F5:2 C5 A4:2 C5 | F5 E5 D5 C5:3 |
            D5:2 C5 Bb4:2 D5 | E5:2 C5 G4:3 | A4 D5 A4 C5:2 A4 | G4:5 r"""
OVER_ANSWER = "Bb5:3 G5:3 | D5:3 Bb5:3 | A5:6 | A5 G5 F5 A5:3 | Bb5:3 F5:3 | G5:3 E5:3 | F5:3 A5:3 | G5:5 r"
B_CHORDS = "Bb | F | C | Gm | Bb | F | Eb | D"
B = """F5:3 D5:2 F5 | A5:3 F5:3 | G5:2 F5 E5:2 C5 | D5:5 r |
       F5:3 Bb5:2 A5 | A5:2 G5 F5:3 | G5:2 F5 Eb5:2 G5 | F#5:3 D5:2 r"""

BASS = Part(CELLO, "1:2 r 5:2 r | 1:2 1 5:2 r | 1:2 r 1:2 5 | 1:3 5:2 r", -3, "Eb2")
STRUM = Part(LUTE, "a+b+c:2 b a+b+c:2 b", -6, "F3")
PICKING = Part(LUTE, "a b c d c b", -6, "F3")
BELLOWS = Part(ACCORDION, "a+b+c:6", -10, "A3")
WORK = (Drum(LOW_DRUM, "x:3 o:2 o | x:3 o:3", -10), Drum(ANVIL, "r:3 x:3 | r:3 x:2 o", -16))
GRIT = Drum(SHAKER, "x o o x o o", -22)

TUNE = Tune(
    beats=(3, 3),
    steps_per_minute=228,
    echo=0.2,
    room_seconds=1.8,
    passages=(
        Passage(A_CHORDS, Part(ACCORDION, A), PICKING, BASS, *WORK),
        Passage(ANSWER_CHORDS, Part(ACCORDION, ANSWER), STRUM, BASS, GRIT, *WORK),
        Passage(B_CHORDS, Part(FLUTE, B), PICKING, BELLOWS, BASS, GRIT, level=-1),
        Passage(ANSWER_CHORDS, Part(ACCORDION, ANSWER), Part(FLUTE, OVER_ANSWER, -7), STRUM, BASS, GRIT, *WORK),
    ),
)
