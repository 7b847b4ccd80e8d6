"""Layout: a screen cuts its area into boxes, so nothing can overlap or leave the window."""

from itertools import pairwise
from typing import NamedTuple

from arcade import LBWH, Rect


class Box(NamedTuple):
    """A rectangle in whole UI pixels, y down."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def center(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def edges(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.right, self.bottom

    def in_window(self, scale: int, window_height: int) -> Rect:
        """In window pixels, y up."""
        return LBWH(self.x * scale, window_height - self.bottom * scale, self.width * scale, self.height * scale)

    def inset(self, x: int, y: int | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, max(0, self.width - 2 * x), max(0, self.height - 2 * y))

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def centered(self, width: int, height: int) -> "Box":
        """A box of that size in the middle of this one, but never larger than it."""
        width, height = min(width, self.width), min(height, self.height)
        return Box(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def cut_top(self, size: int, gap: int = 0) -> tuple["Box", "Box"]:
        """The strip that is cut off, and the rest."""
        size, used = min(size, self.height), min(size + gap, self.height)
        return self._replace(height=size), self._replace(y=self.y + used, height=self.height - used)

    def cut_bottom(self, size: int, gap: int = 0) -> tuple["Box", "Box"]:
        size, used = min(size, self.height), min(size + gap, self.height)
        return self._replace(y=self.bottom - size, height=size), self._replace(height=self.height - used)

    def cut_left(self, size: int, gap: int = 0) -> tuple["Box", "Box"]:
        size, used = min(size, self.width), min(size + gap, self.width)
        return self._replace(width=size), self._replace(x=self.x + used, width=self.width - used)

    def cut_right(self, size: int, gap: int = 0) -> tuple["Box", "Box"]:
        size, used = min(size, self.width), min(size + gap, self.width)
        return self._replace(x=self.right - size, width=size), self._replace(width=self.width - used)

    def rows(self, count: int, gap: int = 0, height: int | None = None) -> list["Box"]:
        """Equal rows from the top. They share the box, but are no taller than `height`."""
        share = (self.height - gap * (count - 1)) // max(1, count)
        size = share if height is None else min(height, share)
        return [self._replace(y=self.y + row * (size + gap), height=size) for row in range(count)]

    def columns(self, count: int, gap: int = 0) -> list["Box"]:
        """They fill the box to its right edge, so their widths may differ by a pixel."""
        edges = [self.x + column * (self.width + gap) // max(1, count) for column in range(count + 1)]
        return [self._replace(x=left, width=right - gap - left) for left, right in pairwise(edges)]

    def is_shaped_like(self, other: "Box") -> bool:
        """As the columns of one row are."""
        return self.height == other.height and abs(self.width - other.width) <= 1

    def holds(self, other: "Box") -> bool:
        return self.x <= other.x and self.y <= other.y and other.right <= self.right and other.bottom <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
