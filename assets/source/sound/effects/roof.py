"""Finding a secret: stone that slides aside, and a chime that climbs to a question."""

from assets.source.sound.effects.recipe import PLAIN, QUIET, effect, notes
from assets.source.sound.instruments import CELESTA, HARP
from assets.source.sound.noises import rumble, thud
from assets.source.sound.waves import Signal


def sounds() -> dict[str, Signal]:
    climb = notes(CELESTA, "D5 E5 A5 G#5 C#6 E6:5", 0.085)
    return {
        "room_found": effect(PLAIN, climb, 0.5 * notes(HARP, "D4:2 A4:2 F#5:5", 0.085)),
        "wall_opens": effect(QUIET - 2, rumble(0.2, 520, 22), 0.3 * thud(0.08, 110)),
    }
