"""Sets of cells as Python integers: bit `n` is the board's cell `n`, and one shift moves a whole set a step."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from game.rules.board import Board

Cells = int


def cells_of(numbers: Iterable[int]) -> Cells:
    return sum(1 << number for number in set(numbers))


def union(sets: Iterable[Cells]) -> Cells:
    return reduce(or_, sets, 0)


def number_of(cell: Cells) -> int:
    return cell.bit_length() - 1


def each(cells: Cells) -> Iterator[Cells]:
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


def shift(cells: Cells, offset: int) -> Cells:
    return cells << offset if offset > 0 else cells >> -offset


class Grid:
    def __init__(self, board: Board) -> None:
        self.stride, self.steps = board.stride, board.steps
        self._flags = board.flags[: board.stride * board.level.height]
        self.inside = cells_of(row * self.stride for row in range(board.level.height)) * ((1 << self.stride - 1) - 1)

    def flagged(self, bits: int) -> Cells:
        """The cells that have any of these `Cell` bits as the level starts."""
        return int("".join(["1" if flags & bits else "0" for flags in reversed(self._flags)]), 2) & self.inside

    def beside(self, cells: Cells) -> Cells:
        return (cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride) & self.inside

    def near(self, cells: Cells) -> Cells:
        """All within two steps."""
        cells |= self.beside(cells)
        return cells | self.beside(cells)

    def flood(self, start: Cells, floor: Cells) -> Cells:
        """`start`, and all of `floor` that is joined to it."""
        stride, floor = self.stride, floor | start
        while True:
            # The carry of a sum runs along a whole row at once.
            grown = (floor + start ^ floor | start | start >> 1 | start << stride | start >> stride) & floor
            if grown == start:
                return start
            start = grown

    def areas(self, floor: Cells) -> Iterator[Cells]:
        """Its separate parts."""
        while floor:
            yield (area := self.flood(floor & -floor, floor))
            floor ^= area

    def route(self, start: Cells, end: Cells, floor: Cells) -> list[int] | None:
        """The steps of a shortest walk, as offsets."""
        rings, floor = [end], (floor | start) & ~end
        while not rings[-1] & start:
            rings.append(self.beside(rings[-1]) & floor)
            floor ^= rings[-1]
            if not rings[-1]:
                return None
        route: list[int] = []
        for ring in reversed(rings[:-1]):
            route.append(next(offset for offset in (*route[-1:], *self.steps) if shift(start, offset) & ring))
            start = shift(start, route[-1])
        return route

    def pushes_to(self, ends: Cells, floor: Cells) -> list[Cells]:
        """At index `n`, the cells from which a lone boulder needs at most `n` pushes to get to one of `ends`."""
        within, stride = [ends], self.stride
        while True:
            last = within[-1]
            sources = last << 1 & floor >> 1 | last >> 1 & floor << 1
            sources |= last << stride & floor >> stride | last >> stride & floor << stride
            if not sources & floor & ~last:
                return within
            within.append(last | sources & floor)

    def frozen(self, boulders: Cells, floor: Cells) -> Cells:
        """Those that can never move, as walls and each other hem them in both across and down."""
        stride = self.stride
        while True:
            room = floor & ~boulders
            loose = boulders & (room << 1 & room >> 1 | room << stride & room >> stride)
            if not loose:
                return boulders
            boulders ^= loose
