"""Creatures at play. A Mixolydian with a minor middle, 7/8 as 2+2+3 at 135; a step is an eighth note."""

from assets.source.sound.instruments import MARIMBA, OCARINA, PIZZICATO, PULSE, RUBBER_BASS, STRINGS
from assets.source.sound.noises import HIGH_DRUM, LOW_DRUM, TAMBOURINE
from assets.source.sound.score import Drum, Part, Passage, Tune

A_CHORDS = "A | A | G | D | A | F#m | G | E"
A = """A4 B4 E5:2 C#5:3 | E5 F#5 E5 C#5 A4:3 | B4 D5 G5:2 G5 F#5 E5 | F#5:2 D5:2 A4:2 r |
       A4 B4 E5:2 C#5:3 | F#5 E5 F#5:2 A5:3 | G5:2 D5:2 B4 C#5 D5 | E5:4 B4:2 r"""
ANSWER_CHORDS = "A | A | G | D | Bm | D | G | A"
ANSWER = """A4 B4 E5:2 C#5:3 | E5 F#5 A5:2 E5:3 | G5 A5 B5:2 B5 A5 G5 | A5:2 F#5:2 D5:2 r |
            B4 C#5 F#5:2 D5:3 | F#5 G5 A5:2 F#5 E5 D5 | D5:2 B4:2 G4 A4 B4 | A4:6 r"""
UNDER_ANSWER = "E4:4 A4:3 | C#5:4 A4:3 | B4:4 D5:3 | D5:4 A4:3 | F#4:4 B4:3 | A4:7 | G4:4 D4:3 | C#4:6 r"
B_CHORDS = "F | G | Am | Em | F | C | Dm | E"
B = """A4:4 C5:3 | B4:4 D5:3 | E5:2 C5:2 A4 B4 C5 | B4:6 r |
       C5:4 F5:3 | E5:2 G5:2 E5 D5 C5 | D5:2 F5:2 A5 G5 F5 | E5:4 G#5:2 r"""

BASS = Part(RUBBER_BASS, "1:2 5:2 8 5 1 | 1:2 1:2 5:2 3", -3, "E2")
HOPS = Part(PIZZICATO, "r a+b+c r a+b+c r a+b+c a+b+c", -8, "A3")
CHASE = Part(MARIMBA, "a c b d c b a", -7, "A3")
PAD = Part(STRINGS, "a+b+c:7", -10, "G3")
DRUMS = (Drum(LOW_DRUM, "x:4 x:3", -10), Drum(HIGH_DRUM, "r:2 x:2 r o o | r:2 x o r x o", -14))
JINGLES = Drum(TAMBOURINE, "x:2 o:2 x o o", -20)

TUNE = Tune(
    beats=(2, 2, 3),
    steps_per_minute=270,
    echo_steps=2,
    room_seconds=0.9,
    passages=(
        Passage(A_CHORDS, Part(PULSE, A), HOPS, BASS, *DRUMS),
        Passage(ANSWER_CHORDS, Part(PULSE, ANSWER), CHASE, BASS, JINGLES, *DRUMS),
        Passage(B_CHORDS, Part(OCARINA, B), CHASE, PAD, BASS, *DRUMS, level=-1),
        Passage(ANSWER_CHORDS, Part(PULSE, ANSWER), Part(OCARINA, UNDER_ANSWER, -7), HOPS, BASS, JINGLES, *DRUMS),
    ),
)
