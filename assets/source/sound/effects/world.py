"""A sound for each kind of event in a level."""

import numpy as np

from assets.source.sound.effects.recipe import FAINT, LOUD, PLAIN, QUIET, effect, notes
from assets.source.sound.instruments import CELESTA, CHIME, CLARINET, HARP, MARIMBA, PULSE, TRUMPET
from assets.source.sound.noises import (
    BUZZY,
    HOLLOW,
    PURE,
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
    whoosh,
)
from assets.source.sound.waves import Signal, after, mix


def pickups() -> dict[str, Signal]:
    return {
        "coin": effect(PLAIN - 3, notes(CHIME, "A5 E6 A6", 0.035), 0.2 * clang(2350, 0.08)),
        "key": effect(PLAIN, 0.5 * scatter(clang, 3, 0.1, 1700, 2300), after(0.08, notes(CHIME, "D5 A5 D6:3", 0.07))),
        "clock": effect(PLAIN, knock(1200), after(0.1, knock(900)), after(0.2, notes(CHIME, "A5+E6:2", 0.1))),
        "heart": effect(PLAIN, notes(HARP, "D5 F#5 A5 D6:2", 0.06), thud(0.12, 90), after(0.16, thud(0.12, 80))),
        "egg": effect(PLAIN, notes(MARIMBA, "A4 D5 r B4 F#5:2", 0.07), after(0.36, 0.5 * bubble(900))),
        "giant": effect(LOUD, notes(PULSE, "D3 A3 D4 E4 A4 D5:3", 0.07), 0.7 * glide(0.55, 70, 150)),
        "shrink": effect(PLAIN, fluttering(glide(0.5, 750, 190, tone=HOLLOW), 14)),
    }


def machinery() -> dict[str, Signal]:
    creak = fluttering(glide(0.35, 150, 230, 190, 280, tone=BUZZY), 34)
    chain = 0.35 * scatter(lambda hertz: clang(hertz, 0.07), 8, 0.36, 600, 900)
    portal = mix(fluttering(glide(0.35, 260, 1300, tone=PURE), 24), 0.6 * whoosh(0.35, 500, 2400))
    return {
        "door_open": effect(PLAIN, clang(900, 0.08), after(0.06, knock(320)), after(0.1, 0.5 * swelling(creak))),
        "locked": effect(PLAIN - 2, knock(210, 0.1), 0.3 * clang(640, 0.08), after(0.11, knock(180, 0.13))),
        "exit_open": effect(LOUD - 2, notes(CELESTA, "D5 E5 A5 F#5+D6:3", 0.11), 0.6 * rumble(0.6, 400, 13)),
        "switch_on": effect(PLAIN - 2, knock(520), after(0.06, knock(790, 0.12))),
        "switch_off": effect(PLAIN - 3, knock(700), after(0.06, knock(440, 0.12))),
        "trigger": effect(PLAIN - 2, knock(1100, 0.03), after(0.05, thud(0.2, 110)), after(0.05, 0.3 * clang(370))),
        "gate_open": effect(PLAIN - 1, chain, 0.7 * whoosh(0.42, 250, 700), after(0.38, 0.5 * clang(520, 0.2))),
        "gate_close": effect(PLAIN, 0.5 * whoosh(0.14, 800, 300), after(0.1, mix(thud(0.25, 80), clang(260, 0.4)))),
        "push": effect(PLAIN - 3, rumble(0.3, 650, 27), 0.4 * thud(0.1, 90)),
        "pit_fill": effect(LOUD, thud(0.4, 65), burst(0.3, 80, 700), 0.35 * scatter(knock, 6, 0.35, 250, 600)),
        "portal_in": effect(PLAIN - 2, portal),
        # Both ends sound on the same tick, so the way out waits for the way in.
        "portal_out": effect(PLAIN - 2, after(0.2, portal[::-1])),
        "rumble": effect(PLAIN - 2, rumble(0.45, 380, 16), 0.2 * scatter(knock, 5, 0.35, 500, 1100)),
        "crumble": effect(PLAIN, burst(0.5, 90, 1200), 0.7 * scatter(knock, 11, 0.5, 180, 700)),
        "spawn": effect(
            PLAIN - 2, swelling(fluttering(glide(0.4, 90, 260, tone=HOLLOW), 19), 0.7), after(0.3, bubble(260))
        ),
    }


def hero() -> dict[str, Signal]:
    return {
        "step": effect(FAINT, burst(0.05, 150, 900), 0.5 * thud(0.045, 130)),
        "cloak": effect(QUIET + 2, whoosh(0.3, 2400, 500, top=0.25), 0.2 * glide(0.3, 880, 440, tone=PURE)),
        "uncloak": effect(QUIET + 2, whoosh(0.22, 500, 2400, top=0.7), 0.2 * glide(0.22, 440, 880, tone=PURE)),
        "hit": effect(LOUD, thud(0.2, 100), burst(0.12, 300, 3000), 0.8 * glide(0.3, 620, 400, 150, tone=HOLLOW)),
        "hurry": effect(PLAIN, notes(PULSE, "A5 r E5 r A5 r E5 r A5:3", 0.055)),
        # A fanfare starts on the same tick as each of these, so they have no pitch to clash with it.
        "won": effect(QUIET, whoosh(0.45, 600, 3600, top=0.3)),
        "lost": effect(QUIET + 2, burst(0.55, 60, 320), 0.4 * whoosh(0.5, 1200, 200, top=0.15)),
    }


def fighting() -> dict[str, Signal]:
    # Saturating the roar makes it louder for the same peak.
    roar = np.tanh(3 * mix(thud(0.5, 52), burst(0.8, 50, 500), 0.5 * burst(0.25, 400, 2600)))
    return {
        "bomb": effect(PLAIN - 2, thud(0.12, 150), after(0.05, 0.25 * fluttering(burst(0.4, 2200, 4800), 31))),
        "blast": effect(LOUD + 2, roar, after(0.15, 0.15 * scatter(knock, 7, 0.5, 200, 600))),
        "crate_break": effect(PLAIN, burst(0.12, 500, 3500), scatter(knock, 7, 0.22, 260, 820)),
        "fire": effect(PLAIN - 4, struck(glide(0.2, 1250, 330)), 0.5 * whoosh(0.16, 2600, 900, top=0.15)),
        "impact": effect(QUIET + 1, burst(0.1, 600, 3200), 0.7 * thud(0.08, 210)),
        "suspect": effect(PLAIN - 2, notes(CLARINET, "D4", 0.08), after(0.13, glide(0.2, 330, 350, 520, tone=HOLLOW))),
        "spotted": effect(LOUD, notes(TRUMPET, "A4 D#5+A5:4", 0.07), 0.8 * burst(0.1, 600, 3500)),
        "clash": effect(PLAIN - 1, clang(1040, 0.3), 0.7 * clang(1390, 0.2), 0.6 * burst(0.04, 1200, 5000)),
        "wound": effect(PLAIN - 1, thud(0.12, 150), 0.6 * burst(0.07, 400, 2200), 0.5 * glide(0.12, 420, 260)),
        "monster_down": effect(
            PLAIN, fluttering(glide(0.32, 400, 520, 110, tone=HOLLOW), 26), after(0.25, burst(0.2, 300, 1800))
        ),
        "soldier_down": effect(
            PLAIN, thud(0.25, 90), 0.6 * scatter(lambda hertz: clang(hertz, 0.16), 5, 0.35, 380, 900)
        ),
    }


def sounds() -> dict[str, Signal]:
    return pickups() | machinery() | hero() | fighting()
