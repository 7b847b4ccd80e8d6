"""Units, directions and what a cell can hold. Everything is a whole number, so that runs repeat exactly."""

import math
from typing import Final

TICKS_PER_SECOND: Final = 60
# Positions count this many units to a cell: every speed in hundredths of a cell a second is then whole.
UNIT: Final = 6000
HALF: Final = UNIT // 2
SPEED: Final = 5 * UNIT // TICKS_PER_SECOND  # the hero's pace
TICKS_PER_CELL: Final = UNIT // SPEED

Step = tuple[int, int]  # across and down
STILL: Final[Step] = (0, 0)
STEPS: Final[tuple[Step, ...]] = ((1, 0), (0, 1), (-1, 0), (0, -1))

DEGREES_OF: Final = {"right": 0, "up": 90, "left": 180, "down": 270}
STEP_OF: Final = {"right": (1, 0), "up": (0, -1), "left": (-1, 0), "down": (0, 1)}
DEGREES_OF_STEP: Final = {
    (1, 0): 0,
    (1, -1): 45,
    (0, -1): 90,
    (-1, -1): 135,
    (-1, 0): 180,
    (-1, 1): 225,
    (0, 1): 270,
    (1, 1): 315,
}

SINE_SCALE: Final = 10_000
# Rounded far above any platform's last-bit differences, so the table is the same everywhere.
_SINE: Final = tuple(round(math.sin(math.radians(degrees)) * SINE_SCALE) for degrees in range(360))


class Cell:
    """Bits for what fills a cell. Plain integers, as the rules test them many times a tick."""

    WALL: Final = 1
    FALSE_WALL: Final = 2
    PIT: Final = 4
    BUSH: Final = 8
    CRATE: Final = 16
    BOULDER: Final = 32
    BARRED: Final = 64  # a closed door, gate or exit
    BOMB: Final = 128
    # For pieces that stop only some of these.
    NO_FEET: Final = 1 << 8
    NO_FEET_UNLESS: Final = 1 << 9  # but the hero's, once he holds the item
    NO_WINGS: Final = 1 << 10
    NO_SIGHT: Final = 1 << 11
    NO_FIRE: Final = 1 << 12


_SOLID: Final = Cell.WALL | Cell.CRATE | Cell.BOULDER | Cell.BARRED
STOPS_SHOTS: Final = _SOLID | Cell.NO_FIRE
STOPS_FEET: Final = _SOLID | Cell.PIT | Cell.BOMB | Cell.NO_FEET | Cell.NO_FEET_UNLESS
STOPS_WINGS: Final = _SOLID | Cell.BOMB | Cell.NO_WINGS
STOPS_SIGHT: Final = _SOLID | Cell.FALSE_WALL | Cell.NO_SIGHT
OVERLAPPING: Final = ~0xFF  # These stay set while any piece in the cell has them; the others go with the first.


def velocity(degrees: int, speed: int) -> tuple[int, int]:
    """The step (y down) for an angle as seen on screen: 0 right, 90 up."""

    def scaled(sine: int) -> int:
        return sign(sine) * (abs(sine) * speed // SINE_SCALE)

    return scaled(_SINE[(degrees + 90) % 360]), -scaled(_SINE[degrees % 360])


def sign(value: int) -> int:
    return (value > 0) - (value < 0)


def bearing(dx: int, dy: int) -> int:
    """The nearest of the eight compass angles to an offset that is not zero."""
    # 5/12 is close to tan(22.5 degrees).
    across = sign(dx) if 12 * abs(dx) > 5 * abs(dy) else 0
    down = sign(dy) if 12 * abs(dy) > 5 * abs(dx) else 0
    return DEGREES_OF_STEP[across, down]


def degrees_to(dx: int, dy: int) -> int:
    """The whole angle nearest to an offset that is not zero, found in whole numbers."""
    around = range(bearing(dx, dy) - 24, bearing(dx, dy) + 25)
    return min(around, key=lambda degrees: abs(dx * _SINE[degrees % 360] + dy * _SINE[(degrees + 90) % 360])) % 360


def facing_name(degrees: int) -> str:
    """Which of the four sprite facings shows an angle. Diagonals show the side."""
    degrees %= 360
    if 45 < degrees < 135:
        return "up"
    if 225 < degrees < 315:
        return "down"
    return "left" if 135 <= degrees <= 225 else "right"
