"""Pitched instruments, each a sum of sine waves. Partials stop well under half the sample rate, so none aliases."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from assets.source.sound.waves import RATE, Signal, faded, hiss, phase_of, times

Partials = tuple[tuple[float, float], ...]  # (multiple of the pitch, strength)

_HIGHEST_PARTIAL = 7500
_WARMTH_HERTZ = 3200
_VIBRATO_HERTZ = 5.3


def harmonics(*strengths: float) -> Partials:
    return tuple((number, strength) for number, strength in enumerate(strengths, 1) if strength)


@dataclass(frozen=True)
class Instrument:
    """Times are in seconds."""

    partials: Partials
    attack: float = 0.004
    decay: float = math.inf
    release: float = 0.08
    damping: float = 0  # How much sooner the high partials die, as on a plucked string.
    bloom: float = 0  # How late the high partials arrive, as in brass.
    vibrato: float = 0  # In cents.
    chorus: float = 0  # A second voice, this many cents sharp.
    breath: float = 0

    def sound(self, hertz: Signal) -> Signal:
        """Follows a pitch that is given for every sample."""
        elapsed = np.arange(len(hertz)) / RATE
        # A player lets a note settle before shaking it.
        cents = self.vibrato * np.clip(elapsed * 3 - 0.4, 0, 1) * np.sin(2 * np.pi * _VIBRATO_HERTZ * elapsed)
        phase = phase_of(hertz * 2 ** (cents / 1200))
        total = np.zeros(len(hertz))
        for multiple, strength in self.partials:
            highest = multiple * hertz.max()
            if highest > _HIGHEST_PARTIAL:
                continue
            partial = np.sin(multiple * phase)
            if self.chorus:
                partial += 0.45 * np.sin(multiple * phase * 2 ** (self.chorus / 1200) + multiple)
            if self.bloom:
                partial *= 1 - np.exp(-elapsed / (self.bloom * multiple))
            dying = np.exp(-elapsed * (1 + self.damping * (multiple - 1)) / self.decay)
            total += partial * dying * strength / math.hypot(1, highest / _WARMTH_HERTZ)
        if self.breath:
            total += self.breath * np.resize(hiss(0.5, 900, 2600), len(total)) * np.exp(-elapsed / 0.1)
        return faded(total, self.attack, self.release)


@cache
def play(instrument: Instrument, pitch: int, seconds: float) -> Signal:
    """`pitch` is a MIDI note number. The release rings on past `seconds`."""
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    return instrument.sound(np.full_like(times(seconds + instrument.release), hertz))


_SAW = harmonics(*(1 / number**1.3 for number in range(1, 11)))

FLUTE = Instrument(harmonics(1, 0.3, 0.12, 0.04), attack=0.04, vibrato=16, breath=0.04)
OCARINA = Instrument(harmonics(1, 0.05, 0.09), attack=0.025, vibrato=20, breath=0.025)
CLARINET = Instrument(
    harmonics(1, 0.04, 0.55, 0.06, 0.25, 0.03, 0.1), attack=0.02, release=0.05, vibrato=8, bloom=0.004
)
ACCORDION = Instrument(harmonics(1, 0.5, 0.55, 0.22, 0.25, 0.1, 0.09), attack=0.025, release=0.05, chorus=9)
HORN = Instrument(harmonics(1, 0.6, 0.3, 0.14, 0.06, 0.03), attack=0.03, decay=3, bloom=0.014, vibrato=8)
TRUMPET = Instrument(
    harmonics(0.9, 1, 0.75, 0.5, 0.32, 0.2, 0.12, 0.06), attack=0.01, decay=2, release=0.05, bloom=0.007, vibrato=12
)
PULSE = Instrument(harmonics(1, 0.65, 0.28, 0, 0.15, 0.16, 0.08), attack=0.008, decay=1.2, damping=0.5, vibrato=18)
STRINGS = Instrument(_SAW, attack=0.2, release=0.3, vibrato=9, chorus=7)
CHOIR = Instrument(harmonics(1, 0.55, 0.3, 0.06, 0.08), attack=0.12, release=0.25, vibrato=18, chorus=6)
ORGAN = Instrument(harmonics(1, 0.7, 0.3, 0.35, 0, 0.12, 0, 0.1), attack=0.04, release=0.15)

HARP = Instrument(harmonics(1, 0.45, 0.22, 0.1, 0.06, 0.03), decay=0.7, release=0.5, damping=0.7)
LUTE = Instrument(harmonics(1, 0.8, 0.6, 0.35, 0.12, 0.2, 0.15, 0.08), decay=0.5, release=0.12, damping=0.5)
PIZZICATO = Instrument(_SAW, decay=0.2, release=0.15, damping=0.5)
MARIMBA = Instrument(((1, 1), (4, 0.35), (9.9, 0.08)), attack=0.002, decay=0.28, release=0.25, damping=1)
CELESTA = Instrument(((1, 1), (2, 0.25), (4, 0.16), (6.1, 0.05)), attack=0.002, decay=0.7, release=0.5, damping=0.6)
STEEL_PAN = Instrument(harmonics(1, 0.8, 0.35, 0.15, 0.06), decay=0.4, release=0.2, damping=0.3, bloom=0.004, chorus=5)
CHIME = Instrument(((1, 1), (2, 0.3), (3, 0.12)), attack=0.002, decay=0.14, release=0.22, damping=0.6)

# Basses are rich in low harmonics, so that small speakers still carry the line.
UPRIGHT = Instrument(harmonics(1, 0.7, 0.4, 0.2, 0.1, 0.05), attack=0.008, decay=0.7, damping=0.4)
TUBA = Instrument(harmonics(1, 0.9, 0.6, 0.35, 0.18, 0.08), attack=0.02, decay=0.8, release=0.06, bloom=0.008)
CELLO = Instrument(_SAW, attack=0.05, decay=2.5, release=0.15, vibrato=7)
RUBBER_BASS = Instrument(harmonics(1, 0.55, 0.5, 0.2, 0.25, 0.1, 0.1), decay=0.6, release=0.04, damping=1.2)
