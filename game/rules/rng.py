"""A small seeded generator (SplitMix64) that gives the same numbers on every Python and platform."""

from collections.abc import MutableSequence, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
_GOLDEN = 0x9E3779B97F4A7C15


def draw(seed: int, index: int) -> int:
    """The index-th number of a seed's stream. A stream is only a counter, so it is free to copy."""
    z = (seed + (index + 1) * _GOLDEN) & _MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
    return z ^ (z >> 31)


class Rng:
    def __init__(self, seed: int) -> None:
        self._seed = draw(seed, 0)
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        return draw(self._seed, self._drawn) % limit

    def between(self, lowest: int, highest: int) -> int:
        return lowest + self.below(highest - lowest + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """The start of a shuffle. Only the swaps are kept, so that a few out of millions cost little."""
        moved: dict[int, int] = {}
        for first in range(count):
            other = self.between(first, len(options) - 1)
            moved[first], moved[other] = moved.get(other, other), moved.get(first, first)
        return [options[moved[place]] for place in range(count)]
