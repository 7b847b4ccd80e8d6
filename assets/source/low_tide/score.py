"""A jig for the shore. C major, 6/8 at 100; a step is an eighth note."""

from assets.source.sound.instruments import ACCORDION, LUTE, MARIMBA, OCARINA, STEEL_PAN, TUBA
from assets.source.sound.noises import LOW_DRUM, SHAKER, TAMBOURINE
from assets.source.sound.score import Drum, Part, Passage, Tune

A_CHORDS = "C | F | C | G | C | F | G7 | C"
A = """G4 C5 E5 G5:2 E5 | A5:2 F5 C5:2 A4 | G4 C5 E5 G5 E5 C5 | D5:3 G4:2 r |
       G4 C5 E5 G5:2 C6 | A5 G5 F5 A5:2 F5 | G5 F5 D5 B4:2 D5 | C5:4 r:2"""
B_CHORDS = "Am | Em | F | C | Dm | Am | D7 | G"
B = """E5:3 A5:2 E5 | G5:3 B4:3 | A4 C5 F5 A5:2 G5 | E5:4 r:2 |
       F5:2 E5 D5:2 F5 | E5:2 C5 A4:3 | A4 D5 F#5 A5:2 F#5 | G5:4 r:2"""

BASS = Part(TUBA, "1:2 r 5:2 r", -4, "E2")
STRUM = Part(LUTE, "r a+b+c a+b+c r a+b+c a+b+c", -10, "G3")
RIPPLES = Part(MARIMBA, "a b c d c b", -8, "G3")
KIT = (Drum(LOW_DRUM, "x:3 o:2 o", -13), Drum(SHAKER, "x o o x o o", -21))
JINGLE = Drum(TAMBOURINE, "r:3 x:3", -19)

TUNE = Tune(
    beats=(3, 3),
    steps_per_minute=300,
    echo=0.1,
    room_seconds=0.8,
    passages=(
        Passage(A_CHORDS, Part(ACCORDION, A), STRUM, BASS, *KIT),
        Passage(A_CHORDS, Part(STEEL_PAN, A, 1), STRUM, BASS, JINGLE, *KIT),
        Passage(B_CHORDS, Part(OCARINA, B, -1), RIPPLES, BASS, *KIT),
        Passage(B_CHORDS, Part(ACCORDION, B), RIPPLES, STRUM, BASS, *KIT),
        Passage(A_CHORDS, Part(STEEL_PAN, A, 1), RIPPLES, STRUM, BASS, JINGLE, *KIT),
    ),
)
