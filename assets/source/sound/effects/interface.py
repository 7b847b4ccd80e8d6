"""Menus and fanfares. All are in D, the menu's key, so a medal agrees with the fanfare that it follows."""

from assets.source.sound.effects.recipe import LOUD, PLAIN, QUIET, effect, notes
from assets.source.sound.instruments import CELESTA, CHIME, CLARINET, HARP, HORN, MARIMBA, STRINGS, TRUMPET, TUBA
from assets.source.sound.noises import fluttering, glide, knock, swelling, timpani, whoosh
from assets.source.sound.waves import Signal, after, faded, mix


def menus() -> dict[str, Signal]:
    return {
        "ui_move": effect(QUIET - 4, knock(880, 0.06)),
        "ui_confirm": effect(QUIET + 2, notes(MARIMBA, "D5 A5", 0.055)),
        "ui_back": effect(QUIET, notes(MARIMBA, "A4 D4", 0.055)),
        "ui_deny": effect(QUIET + 2, notes(CLARINET, "D3+Eb3 r D3+Eb3:2", 0.06)),
        "notice": effect(QUIET + 2, notes(CHIME, "F#5 B5:2", 0.1)),
        # Played every half second while rewinding; each swells as the last one fades.
        "rewind": effect(QUIET, swelling(fluttering(glide(0.7, 350, 800), 16)), whoosh(0.7, 900, 2200)),
        "medal": effect(PLAIN, notes(CELESTA, "A5 D6 F#6 D6+A6:4", 0.07)),
    }


def _fanfare(level: float, *voices: Signal) -> Signal:
    """The last chord dies away."""
    return effect(level, faded(mix(*voices), 0.002, 0.6))


def fanfares() -> dict[str, Signal]:
    """Each is the hero's motif: bright, strange, or drooping. A win reaches its last chord as the medal sounds."""
    return {
        "fanfare_win": _fanfare(
            LOUD + 1,
            notes(TRUMPET, "D5 E5 A5:2 F#5 A5 D6:8", 0.11),
            0.5 * notes(HORN, "F#4+A4:2 E4+C#5:2 E4+A4:2 F#4+A4+D5:8", 0.11),
            0.7 * notes(TUBA, "D3:2 A2:4 D3:8", 0.11),
            after(0.66, timpani(73.4)),
        ),
        "fanfare_secret": _fanfare(
            LOUD + 1,
            notes(CELESTA, "D5 E5 A5 F#5 F5 G5 C6 A5 G5 C6 E6 D6+F#6:14", 0.06),
            0.3 * notes(STRINGS, "D4+F#4+A4:4 C4+F4+A4:4 C4+E4+G4:3 D4+F#4+A4:18", 0.06),
            0.7 * notes(HARP, "D3:4 F3:4 C3:3 D3+A3:14", 0.06),
        ),
        "fanfare_lose": _fanfare(
            LOUD - 1,
            notes(CLARINET, "r D4 E4 A4:2 F4:2 E4:2 D4:5", 0.14),
            0.5 * notes(HORN, "r F3+A3:4 D3+Bb3:2 C#3+A3:2 F3+A3:5", 0.14),
            0.6 * notes(TUBA, "r D2:4 Bb2:2 A2:2 D2:5", 0.14),
        ),
    }


def sounds() -> dict[str, Signal]:
    return menus() | fanfares()
