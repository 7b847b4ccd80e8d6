"""Distances along a line of points."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.levels.picture import Point


class Path:
    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points if len(points) > 1 else [points[0]] * 2
        self._reached = [0.0, *accumulate(math.dist(*leg) for leg in pairwise(self.points))]
        self.length = self._reached[-1]

    def _leg(self, distance: float) -> int:
        return min(len(self.points) - 1, max(1, bisect_right(self._reached, distance))) - 1

    def at(self, distance: float) -> Point:
        leg = self._leg(distance)
        (x, y), (to_x, to_y), (start, end) = self.points[leg], self.points[leg + 1], self._reached[leg : leg + 2]
        share = min(1.0, (distance - start) / (end - start)) if end > start else 0
        return x + (to_x - x) * share, y + (to_y - y) * share

    def facing(self, distance: float) -> str:
        (x, y), (to_x, to_y) = self.points[(leg := self._leg(distance))], self.points[leg + 1]
        if abs(to_x - x) >= abs(to_y - y):
            return "right" if to_x > x else "left"
        return "down" if to_y > y else "up"

    def rest(self, distance: float) -> list[Point]:
        return [self.at(distance), *self.points[self._leg(distance) + 1 :]]

    def dots(self, gap: float) -> list[Point]:
        """Evenly spaced, on whole pixels, and none on either end."""
        count = max(1, round(self.length / gap))
        return [(round(x), round(y)) for x, y in (self.at(self.length * dot / count) for dot in range(1, count))]
