"""Damage, stats and experience. Every result is exact, so it is the same on every platform."""

from bisect import bisect_right
from math import isqrt

TOP_LEVEL = 100
LOWEST_ROLL, HIGHEST_ROLL = 85, 100


def damage(
    *, level: int, power: int, attack: int, defense: int, stab: bool, effectiveness: float, critical: bool, roll: int
) -> int:
    """The health that one hit takes. `stab` is the same-type bonus and `roll` runs from 85 to 100."""
    if effectiveness == 0:
        return 0
    amount = (2 * level // 5 + 2) * power * attack // defense // 50 + 2
    if critical:
        amount = amount * 3 // 2
    amount = amount * roll // 100
    if stab:
        amount = amount * 3 // 2
    return max(1, int(amount * effectiveness))


def health_stat(base: int, level: int) -> int:
    return 2 * base * level // 100 + level + 10


def other_stat(base: int, level: int) -> int:
    return 2 * base * level // 100 + 5


def experience_for(level: int) -> int:
    """The total experience at which a level begins."""
    return 0 if level <= 1 else 6 * level**3 // 5 - 15 * level**2 + 100 * level - 140


_THRESHOLDS = tuple(experience_for(level) for level in range(1, TOP_LEVEL + 1))
TOP_EXPERIENCE = _THRESHOLDS[-1]


def level_at(experience: int) -> int:
    return max(1, bisect_right(_THRESHOLDS, experience))


def experience_earned(*, base_experience: int, foe_level: int, winner_level: int) -> int:
    """floor(worth * ratio ** 2.5) + 1, squared under a whole-number root so that no float rounds it."""
    worth = max(1, base_experience * foe_level // 5)
    above, below = 2 * foe_level + 10, foe_level + winner_level + 10
    return isqrt(worth**2 * above**5 // below**5) + 1
