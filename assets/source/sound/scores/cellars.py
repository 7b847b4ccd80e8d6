"""On tiptoe between the barrels. E minor, swung 4/4 at 104; a step is an eighth note."""

from assets.source.sound.instruments import CLARINET, MARIMBA, OCARINA, PIZZICATO, UPRIGHT
from assets.source.sound.noises import BRUSH, KICK, bubble
from assets.source.sound.score import Drum, Part, Passage, Tune

A_CHORDS = "Em | Em | Am | B7 | Em | C | Am B7 | Em"
A = """E4 r F#4 B4:2 r G4:2 | E4 G4 B4 A#4 B4:2 r:2 | C5 r B4 A4:2 r E4:2 | F#4 A4 B4 C5 B4:2 r:2 |
       E4 r F#4 B4:2 r G4 B4 | E5:3 D5 C5:2 G4:2 | A4 B4 C5 A4 F#4:2 D#4:2 | E4:4 r:4"""
A_VARIED = """E4 G4 F#4 B4:2 A4 G4 F#4 | E4 G4 B4 D5 E5:2 r:2 | E5 D5 C5 B4 A4:2 C5:2 | B4 A4 F#4 A4 B4:2 r:2 |
              E4 r F#4 B4:2 r G4 B4 | G5:3 F#5 E5:2 C5:2 | E5 D5 C5 A4 B4:2 D#5:2 | E5:2 B4 G4 E4:2 r:2"""
B_CHORDS = "C | D | G | Em | Am | Em | F#7 | B7"
B = """G5:3 E5 C5:2 E5:2 | F#5:3 D5 A4:4 | B4 C5 D5:2 G5:2 F#5:2 | E5:6 r:2 |
       E5:3 C5 A4:2 C5:2 | B4:3 G4 E4:2 G4 B4 | A#4:2 C#5:2 F#5:2 E5:2 | D#5:3 C5 B4:2 r:2"""

CREEP = Part(UPRIGHT, "1:2 r:2 5:2 r 5 | 1:2 r:2 5:2 3:2 | 1:2 r:2 1:2 r 5 | 1:2 r:2 5:2 3:2", -3, "E2")
WALK = Part(UPRIGHT, "1:2 3:2 5:2 3:2 | 1:2 5:2 8:2 5:2", -3, "E2")
OFFBEATS = Part(PIZZICATO, "r:2 a+b+c:2 r:2 a+b+c:2", -8, "G3")
REPLY = Part(MARIMBA, "r:8 | r:5 c b a", -6, "B4")
RIPPLE = Part(MARIMBA, "a c b c d c b c", -8, "G3")
KIT = (Drum(BRUSH, "o:2 x o o:2 x o", -18), Drum(KICK, "x:4 o:4", -12))
DRIPS = Drum(bubble(900), "r:8 | r:8 | r:5 x r o | r:8", -19)

TUNE = Tune(
    beats=(2, 2, 2, 2),
    steps_per_minute=208,
    swing=0.26,
    echo_steps=2,
    passages=(
        Passage(A_CHORDS, Part(CLARINET, A), OFFBEATS, REPLY, CREEP, DRIPS, *KIT),
        Passage(B_CHORDS, Part(OCARINA, B), RIPPLE, WALK, *KIT, level=-1),
        Passage(A_CHORDS, Part(CLARINET, A_VARIED), OFFBEATS, REPLY, WALK, DRIPS, *KIT),
    ),
)
