"""Small grids that are laid over one another by position."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Patch(NamedTuple):
    """Values indexed [y, x], and where their first one lies."""

    values: NDArray[Any]
    left: int = 0
    top: int = 0

    def overlap(self, other: "Patch") -> tuple[NDArray[Any], NDArray[Any]]:
        """Views of the part that the two share: this one's, then the other's. They may be empty."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        width = max(0, min(self.left + self.values.shape[1], other.left + other.values.shape[1]) - left)
        height = max(0, min(self.top + self.values.shape[0], other.top + other.values.shape[0]) - top)
        return self._part(left, top, width, height), other._part(left, top, width, height)

    def _part(self, left: int, top: int, width: int, height: int) -> NDArray[Any]:
        x, y = left - self.left, top - self.top
        return self.values[y : y + height, x : x + width]

    def add(self, other: "Patch", weight: float = 1) -> None:
        mine, theirs = self.overlap(other)
        mine += theirs * np.float32(weight)

    def at(self, x: int, y: int) -> float:
        height, width = self.values.shape
        inside = 0 <= x - self.left < width and 0 <= y - self.top < height
        return float(self.values[y - self.top, x - self.left]) if inside else 0.0
