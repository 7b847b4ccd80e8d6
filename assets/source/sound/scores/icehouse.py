"""A music box left running in the cold. B minor, 9/8 at 80; a step is an eighth note."""

from assets.source.sound.instruments import CELESTA, CELLO, FLUTE, HARP, MARIMBA, PIZZICATO, STRINGS
from assets.source.sound.noises import KICK, TAMBOURINE, WOODBLOCK
from assets.source.sound.score import Drum, Part, Passage, Tune

A_CHORDS = "Bm | G | Em | F#7 | Bm | A | G F#7 F#7 | Bm"
A = """B4:2 C#5 F#5:3 D5:3 | D5:2 E5 G5:3 B4:3 | E5:2 F#5 G5:2 F#5 E5:2 B4 | C#5:3 A#4:3 F#4:2 r |
       B4:2 C#5 F#5:3 D5:2 F#5 | E5:2 F#5 A5:3 C#5:3 | D5:2 B4 C#5:2 E5 A#4:3 | B4:6 r:3"""
A_VARIED = """B4 D5 C#5 F#5:2 E5 D5:2 F#5 | G5 F#5 E5 D5:2 G5 B5:3 | G5 A5 B5 G5:2 F#5 E5:2 G5 | F#5:3 C#5:3 A#4:2 r |
              B4 D5 F#5 B5:3 F#5:2 D5 | A5 G5 F#5 E5:2 C#5 A4:3 | B4 D5 G5 F#5:2 E5 C#5:2 A#4 | B4:6 r:3"""
B_CHORDS = "D | A | Em | Bm | G | D | C | F#7"
B = """F#5:6 A5:3 | E5:5 D5 C#5:3 | B4:3 E5:3 G5:3 | F#5:8 r |
       G5:6 B5:3 | A5:5 G5 F#5:3 | E5:3 G5:3 C5:3 | C#5:5 r A#4:3"""

COGS = Part(MARIMBA, "a c b a c b d c b", -8, "F#3")
SKATES = Part(HARP, "a b c d e d c b a", -7, "F#3")
PENDULUM = Part(PIZZICATO, "1:3 5:3 8:3", -4, "F#2")
DEEP = Part(CELLO, "1:6 5:3", -6, "E2")
BREATH = Part(STRINGS, "a+b+c:9", -11, "A3")
ESCAPEMENT = (Drum(WOODBLOCK, "x:2 o x:2 o x o o", -21), Drum(KICK, "x:6 o:3", -13))
SLEIGH = Drum(TAMBOURINE, "x:3 o:3 o:3", -21)

TUNE = Tune(
    beats=(3, 3, 3),
    steps_per_minute=240,
    echo=0.25,
    echo_steps=3,
    room_seconds=2.6,
    passages=(
        Passage(A_CHORDS, Part(CELESTA, A, 1), COGS, PENDULUM, BREATH, *ESCAPEMENT),
        Passage(B_CHORDS, Part(FLUTE, B), SKATES, DEEP, BREATH, SLEIGH, level=-1),
        Passage(A_CHORDS, Part(CELESTA, A_VARIED, 1), COGS, PENDULUM, BREATH, SLEIGH, *ESCAPEMENT),
    ),
)
