"""The Den: an attack for each type, and the moments of a battle."""

from assets.source.sound.effects.recipe import LOUD, PLAIN, QUIET, effect, notes
from assets.source.sound.instruments import CELESTA, CHIME, HARP, PULSE, TRUMPET
from assets.source.sound.noises import (
    BUZZY,
    HOLLOW,
    PURE,
    SNARE,
    bubble,
    burst,
    clang,
    fluttering,
    glide,
    knock,
    rumble,
    scatter,
    struck,
    swelling,
    thud,
    timpani,
    whoosh,
)
from assets.source.sound.waves import Signal, after, mix


def attacks() -> dict[str, Signal]:
    punch = mix(thud(0.16, 105), 0.8 * burst(0.07, 300, 2400))
    crackle = scatter(lambda hertz: burst(0.02, hertz, 4500), 12, 0.55, 900, 2400)
    leaves = scatter(lambda hertz: whoosh(0.09, hertz, hertz * 1.4), 7, 0.4, 1700, 3000)
    wingbeats = [after(0.13 * beat, whoosh(0.12, 500, 1100, top=0.3)) for beat in range(3)]
    growl = fluttering(glide(0.75, 85, 170, 140, 70, tone=BUZZY), 29)
    wail = [swelling(glide(0.8, *(hertz * sharp for hertz in (330, 560, 470, 280)), tone=PURE)) for sharp in (1, 1.03)]
    warble = [
        swelling(fluttering(glide(0.7, *[hertz, hertz * 1.3] * 4, hertz * 2, tone=PURE), 9)) for hertz in (520, 787)
    ]
    layers = {
        "normal": (0.6 * whoosh(0.15, 600, 1500), after(0.12, punch)),
        "fire": (rumble(0.7, 900, 11), whoosh(0.6, 400, 1500, 700, top=0.3), 0.8 * crackle),
        "water": (whoosh(0.55, 2400, 700, top=0.15), 0.8 * scatter(bubble, 10, 0.5, 380, 950)),
        "electric": (fluttering(glide(0.5, 110, 480, 130, 520, 150, 440, 100, tone=BUZZY), 55), crackle),
        "grass": (leaves, after(0.36, burst(0.06, 1200, 4500)), after(0.36, 0.5 * knock(700))),
        "ice": (scatter(clang, 8, 0.4, 1600, 2700), 0.5 * whoosh(0.6, 4200, 2800, top=0.2)),
        "fighting": (0.7 * punch, after(0.13, 0.7 * punch), after(0.32, mix(punch, thud(0.25, 70)))),
        "poison": (scatter(bubble, 9, 0.55, 130, 340), 0.15 * whoosh(0.7, 2600, 3600, top=0.7)),
        "ground": (rumble(0.8, 280, 9), thud(0.35, 55), after(0.28, 0.7 * thud(0.35, 62))),
        "flying": (*wingbeats, after(0.33, whoosh(0.32, 3000, 900, top=0.3))),
        "psychic": tuple(warble),
        "bug": (
            swelling(fluttering(glide(0.5, 210, 270, 220, 300, tone=BUZZY), 42)),
            after(0.4, scatter(knock, 3, 0.12, 1300, 1700)),
        ),
        "rock": (
            scatter(lambda hertz: mix(knock(hertz, 0.12), burst(0.08, hertz, 2200)), 6, 0.45, 160, 400),
            thud(0.3, 75),
        ),
        "ghost": (*wail, 0.6 * whoosh(0.8, 700, 1300, 500)),
        "dragon": (growl, 0.9 * whoosh(0.75, 400, 1100, 350, top=0.3)),
        "dark": (
            0.6 * swelling(glide(0.4, 190, 95, tone=HOLLOW), 0.85),
            after(0.33, whoosh(0.2, 2600, 400, top=0.1)),
            after(0.35, thud(0.25, 60)),
        ),
        "steel": (
            0.4 * whoosh(0.14, 1800, 3800),
            after(0.11, mix(clang(560, 0.6), 0.6 * clang(845, 0.5), burst(0.03, 900, 4500))),
        ),
        "fairy": (notes(CHIME, "A5 C#6 E6 B5 F#6 E6 A6:2", 0.06), 0.2 * whoosh(0.5, 2500, 4200)),
    }
    return {f"attack_{element}": effect(PLAIN, *parts) for element, parts in layers.items()}


def moments() -> dict[str, Signal]:
    """The pitched ones are in A, the key of the Den's tune."""
    roll = [after(0.06 * stroke, (0.4 + 0.1 * stroke) * SNARE) for stroke in range(6)]
    return {
        "battle_start": effect(LOUD, notes(TRUMPET, "A4 A4 B4 E5+A4:4", 0.12), *roll, after(0.36, timpani(110))),
        "miss": effect(QUIET + 2, whoosh(0.3, 900, 2400, 600)),
        "critical": effect(LOUD, thud(0.35, 70), burst(0.35, 300, 3800), clang(880, 0.6)),
        "faint": effect(PLAIN, fluttering(glide(0.6, 660, 550, 110, tone=HOLLOW), 11), after(0.55, thud(0.25, 70))),
        "capture": effect(
            LOUD - 2, scatter(knock, 3, 0.18, 700, 1000), after(0.2, notes(HARP, "A4 B4 E5 C#5 E5+A5:4", 0.1))
        ),
        "level_up": effect(LOUD - 2, notes(PULSE, "A4 C#5 E5 B4 D5 F#5 E5+A5:5", 0.075)),
        "shiny": effect(PLAIN, notes(CELESTA, "E6 A6 C#6 E6 B6 A6:3", 0.06), 0.2 * struck(glide(0.4, 1760, 3520))),
    }


def sounds() -> dict[str, Signal]:
    return attacks() | moments()
