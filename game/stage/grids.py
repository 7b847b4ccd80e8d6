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
        width = max(0, min(patch.left + patch.values.shape[1] for patch in (self, other)) - left)
        height = max(0, min(patch.top + patch.values.shape[0] for patch in (self, other)) - top)
        mine, theirs = (
            patch.values[top - patch.top :, left - patch.left :][:height, :width] for patch in (self, other)
        )
        return mine, theirs

    def add(self, other: "Patch", weight: float = 1) -> None:
        mine, theirs = self.overlap(other)
        mine += theirs * np.float32(weight)

    def at(self, x: int, y: int) -> float:
        height, width = self.values.shape
        inside = 0 <= x - self.left < width and 0 <= y - self.top < height
        return float(self.values[y - self.top, x - self.left]) if inside else 0.0
