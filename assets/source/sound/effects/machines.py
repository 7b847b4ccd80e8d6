"""Timed switches, braziers, spells, sliding things and a designer's own things."""

from assets.source.sound.effects.recipe import FAINT, LOUD, PLAIN, QUIET, effect, notes
from assets.source.sound.instruments import CELESTA, CHIME, CHOIR, HARP
from assets.source.sound.noises import PURE, burst, clang, glide, knock, scatter, thud, whoosh
from assets.source.sound.waves import Signal, after


def sounds() -> dict[str, Signal]:
    crackle = scatter(lambda hertz: knock(hertz, 0.02), 7, 0.4, 1400, 2600)
    return {
        "tick": effect(QUIET + 2, knock(1320, 0.04), 0.3 * clang(2640, 0.08)),
        "kindle": effect(PLAIN, whoosh(0.45, 200, 1300, 600, top=0.25), 0.6 * thud(0.2, 85), after(0.1, 0.3 * crackle)),
        "gutter": effect(QUIET + 2, whoosh(0.4, 1500, 250, top=0.12), after(0.1, 0.25 * burst(0.4, 2500, 5000))),
        "torch_catch": effect(QUIET - 3, whoosh(0.25, 300, 1400, top=0.3), 0.2 * crackle),
        "spell": effect(
            LOUD - 1,
            notes(HARP, "D4 A4 D5 E5 A5 F#5:3", 0.07),
            after(0.35, notes(CELESTA, "A5+D6+F#6:4", 0.12)),
            after(0.2, 0.4 * notes(CHOIR, "D4+A4+F#5:5", 0.12)),
        ),
        "slide": effect(FAINT + 5, whoosh(0.2, 1500, 1100, top=0.3)),
        "item": effect(PLAIN, notes(CHIME, "E5 A5 C#6 E6:3", 0.06)),
        "shatter": effect(PLAIN, burst(0.12, 900, 5000), scatter(lambda hertz: clang(hertz, 0.1), 9, 0.3, 1100, 2500)),
        "appear": effect(QUIET + 3, whoosh(0.2, 500, 2000, top=0.8), 0.4 * glide(0.2, 330, 660, tone=PURE)),
        "vanish": effect(QUIET + 3, whoosh(0.24, 2000, 500, top=0.2), 0.4 * glide(0.24, 660, 330, tone=PURE)),
    }
