"""A calypso in the treasure room. F major, 8/8 as 3+3+2 at 144; a step is an eighth note."""

from assets.source.sound.instruments import CELESTA, LUTE, MARIMBA, STEEL_PAN, TRUMPET, UPRIGHT
from assets.source.sound.noises import HIGH_DRUM, KICK, SHAKER, WOODBLOCK
from assets.source.sound.score import Drum, Part, Passage, Tune

A_CHORDS = "F | Bb | C7 | F | Dm | Gm | G7 | C"
A = """F4 G4:2 C5:3 A4:2 | Bb4 D5:2 F5:3 D5:2 | E5 E5 D5 C5:2 G4 Bb4:2 | A4:3 C5:3 r:2 |
       D5 E5:2 A5:3 F5:2 | G5 F5 D5 Bb4:3 D5:2 | B4 D5:2 G5:2 F5 D5:2 | E5:3 C5:3 r:2"""
ANSWER_CHORDS = "F | Bb | C | A7 | Dm | Bb | C7 | F"
ANSWER = """F4 G4:2 C5:3 A4:2 | Bb4 D5:2 F5:3 Bb5:2 | G5 G5 F5 E5:2 C5 G5:2 | E5:3 C#5:3 r:2 |
            D5 E5:2 A5:3 F5:2 | F5 G5 F5 D5:3 Bb4:2 | C5 E5:2 G5:2 F5 E5:2 | F5:3 F4:3 r:2"""
B_CHORDS = "Bb | Bbm | F | D7 | Gm | C | Am D7 | Gm C7"
B = """D5:3 F5:3 Bb5:2 | Bb5:3 F5:3 Db5:2 | C5:3 F5:3 A5:2 | A5:3 F#5:3 r:2 |
       G5:3 D5:3 Bb4:2 | C5 D5 E5 G5:3 E5:2 | A5:2 E5:2 F#5:2 D5:2 | G5:2 D5:2 E5:2 r:2"""

BASS = Part(UPRIGHT, "1:3 3:3 5:2 | 1:3 5:3 8 5", -3, "E2")
EVEN_BASS = Part(UPRIGHT, "1:3 5 1:2 5:2", -3, "E2")
SKANK = Part(LUTE, "r a+b+c r a+b+c r a+b+c r a+b+c", -9, "A3")
TUMBLE = Part(MARIMBA, "a b c a b d c b", -7, "A3")
COINS = Part(CELESTA, "r:8 | r:8 | r:8 | r:4 a b c d", -9, "F5")
KIT = (Drum(KICK, "x:4 x:4", -10), Drum(SHAKER, "o x o x o x o x", -20), Drum(HIGH_DRUM, "r:3 x:3 x o", -14))
CLAVE = Drum(WOODBLOCK, "x:3 x:3 x:2 | r:2 x:2 x:4", -17)

TUNE = Tune(
    beats=(3, 3, 2),
    steps_per_minute=288,
    echo=0.12,
    room_seconds=0.9,
    passages=(
        Passage(A_CHORDS, Part(STEEL_PAN, A, 1), SKANK, BASS, *KIT),
        Passage(ANSWER_CHORDS, Part(STEEL_PAN, ANSWER, 1), SKANK, COINS, BASS, CLAVE, *KIT),
        Passage(B_CHORDS, Part(TRUMPET, B, -1), TUMBLE, EVEN_BASS, *KIT),
        Passage(ANSWER_CHORDS, Part(STEEL_PAN, ANSWER, 1), SKANK, TUMBLE, COINS, BASS, CLAVE, *KIT),
    ),
)
