"""Charges, darts and the other attacks, shields, and a boss's coming and fall."""

from assets.source.sound.effects.recipe import LOUD, PLAIN, QUIET, effect, notes
from assets.source.sound.instruments import CELESTA, CHIME, TRUMPET
from assets.source.sound.noises import (
    BUZZY,
    HOLLOW,
    burst,
    clang,
    fluttering,
    glide,
    knock,
    rumble,
    swelling,
    thud,
    timpani,
    whoosh,
)
from assets.source.sound.waves import Signal, after


def sounds() -> dict[str, Signal]:
    scrapes = (after(0.21 * count, burst(0.14, 500 + 200 * count, 2600)) for count in range(3))
    blasts = (after(0.23 * count, 0.6 * thud(0.2, 150 - 12 * count)) for count in range(5))
    growl = swelling(fluttering(glide(0.5, 90, 170, 120, tone=BUZZY), 28), 0.3)
    return {
        "paw": effect(PLAIN - 2, *scrapes),
        "dash": effect(PLAIN - 1, whoosh(0.32, 350, 1900, top=0.25), 0.5 * rumble(0.3, 500, 26)),
        "daze": effect(PLAIN, thud(0.22, 120), knock(260), after(0.14, 0.4 * notes(CHIME, "E6 C6 E6 C6", 0.08))),
        "wind_up": effect(PLAIN - 3, swelling(fluttering(glide(0.55, 220, 760, tone=HOLLOW), 22), 0.85)),
        "dart": effect(QUIET, knock(420, 0.05), 0.7 * whoosh(0.13, 2600, 1200, top=0.15)),
        "dart_hit": effect(QUIET - 3, knock(760, 0.13)),
        "slam": effect(LOUD, thud(0.45, 85), rumble(0.6, 650, 17), 0.4 * burst(0.14, 300, 2400)),
        "snuff": effect(PLAIN, whoosh(0.7, 1900, 240, top=0.15), 0.4 * clang(196, 0.7)),
        "deflect": effect(PLAIN - 3, clang(1560, 0.22), 0.5 * clang(2210, 0.12)),
        "transform": effect(LOUD - 2, growl, after(0.36, timpani(98))),
        "boss_comes": effect(LOUD, timpani(73), 0.6 * growl, after(0.2, notes(TRUMPET, "D4+A4 Eb4+Bb4:3", 0.16))),
        "boss_falls": effect(
            LOUD,
            *blasts,
            0.3 * fluttering(glide(1.2, 420, 70, tone=BUZZY), 13),
            after(1.2, rumble(0.7, 800, 15)),
            after(1.25, 0.7 * notes(CELESTA, "D5 F#5 A5 D6:3", 0.08)),
        ),
    }
