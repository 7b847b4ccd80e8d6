"""Which control lies in a direction from another."""

from collections.abc import Sequence

from game.views.box import Box
from game.views.widgets.base import Control


def _apart(start: int, end: int, other_start: int, other_end: int) -> int:
    return max(0, other_start - end + 1, start - other_end + 1)


def _offset(here: Box, there: Box, dx: int, dy: int) -> tuple[int, int, int]:
    """The gap ahead (negative if `there` is not ahead), the gap sideways, and how far the near corners are off line."""
    if dx:
        ahead = there.x - here.right if dx > 0 else here.x - there.right
        return ahead, _apart(here.y, here.bottom, there.y, there.bottom), abs(there.y - here.y)
    ahead = there.y - here.bottom if dy > 0 else here.y - there.bottom
    return ahead, _apart(here.x, here.right, there.x, there.right), abs(there.x - here.x)


def neighbour(current: Control, controls: Sequence[Control], dx: int, dy: int) -> Control | None:
    """The nearest one that way, favouring those in line. Up and down wrap around."""
    offsets = {other: _offset(current.box, other.box, dx, dy) for other in controls if other is not current}
    ahead = [other for other, offset in offsets.items() if offset[0] >= 0]
    if not ahead and dy:
        ahead = [other for other in offsets if _offset(current.box, other.box, 0, -dy)[0] >= 0]
    sideways_cost = 6 if dx else 0.25

    def cost(other: Control) -> tuple[float, int]:
        gap, sideways, off_line = offsets[other]
        return gap + sideways * sideways_cost, off_line

    return min(ahead, key=cost, default=None)
