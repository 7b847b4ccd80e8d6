"""Puts a boulder on every plate: one search pushes from the start and another pulls from the end, until they meet."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.prover.deadline import OutOfTimeError
from game.prover.solve.grid import Cells, Grid, each, number_of, shift, union
from game.prover.solve.moves import Move
from game.prover.solve.work import Work

_MOST_BYTES = 250_000_000
# In pushes.
_NEVER = 200
_CHANGE_OF_BOULDER = 2  # so that one is taken all the way before the next


class _Node(NamedTuple):
    boulders: Cells
    region: Cells  # the hero's
    matching: list[int]  # for each target, the cell of the boulder that is meant for it
    moved: int  # the cell from which the last boulder moved, by `offset`
    offset: int
    parent: "_Node | None"


# Its rank, a tie-break, its depth, the boulders and the hero after it, and then as the end of a `_Node`.
_Waiting = tuple[float, int, int, Cells, Cells, int, int, _Node | None]


def pack(
    grid: Grid, floor: Cells, hero: Cells, boulders: Cells, plates: Cells, ends: Cells, work: Work
) -> list[Move] | None:
    """Pushes that put each boulder on a plate and leave the hero with a way to one of `ends`, or None if none do."""
    ahead, behind = _Side(grid, floor, plates, pulls=False), _Side(grid, floor, boulders, pulls=True)
    ahead.begin(boulders, hero)
    for area in grid.areas(floor & ~plates):
        if area & ends:
            behind.begin(plates, area)
    size = floor.bit_length()
    most, effort = _MOST_BYTES // (160 + size // 4), 0.7 + size / 1000 + plates.bit_count() / 20
    while ahead.waiting + behind.waiting + 5 * len(ahead.nodes) < most:
        for side, other in ((behind, ahead), (ahead, behind)):
            work.spend(effort)
            if not (node := side.advance()):
                return None
            if other.seen.get(node.boulders, 0) & node.region:
                met = next(n for n in other.nodes if n.boulders == node.boulders and n.region & node.region)
                pushed, pulled = (met, node) if side.pulls else (node, met)
                pushes = [Move(1 << n.moved - n.offset, n.offset) for n in _ancestry(pushed)]
                return pushes[::-1] + [Move(1 << n.moved + 2 * n.offset, -n.offset) for n in _ancestry(pulled)]
    raise OutOfTimeError


def _ancestry(node: _Node) -> Iterator[_Node]:
    while node.parent:
        yield node
        node = node.parent


class _Side:
    """A search with a queue for each stage of progress. They take turns, so that no false trail gets all the work."""

    def __init__(self, grid: Grid, floor: Cells, targets: Cells, pulls: bool) -> None:
        self._grid, self._floor, self._targets, self.pulls = grid, floor, targets, pulls
        self.seen: dict[Cells, Cells] = {}  # for the boulders, where the hero has been
        self.nodes: list[_Node] = []
        self.waiting = 0
        self._queues: dict[object, list[_Waiting]] = {}
        self._turns: list[list[_Waiting]] = []
        self._order = count(step=-1)
        rings = [list(self._rings(target)) for target in each(targets)]
        self._live = union(map(union, rings))  # A boulder anywhere else can get to no target.
        self._distances = [[_NEVER] * floor.bit_length() for _ in rings]
        for distances, around in zip(self._distances, rings, strict=True):
            for pushes, ring in enumerate(around):
                for cell in each(ring):
                    distances[number_of(cell)] = pushes

    def begin(self, boulders: Cells, hero: Cells) -> None:
        heappush(self._queues.setdefault(None, []), (0, next(self._order), 0, boulders, hero, 0, 0, None))

    def advance(self) -> _Node | None:
        """Takes one more position and queues its moves. None once there are no more."""
        if not (entry := self._next()):
            return None
        _, _, depth, boulders, hero, moved, offset, parent = entry
        clear = self._floor ^ boulders
        region = self._grid.flood(hero, clear)
        self.seen[boulders] = self.seen.get(boulders, 0) | region
        if parent:
            matching = parent.matching[:]
            matching[slot := matching.index(moved)] = moved + offset
            estimate = self._rematch(matching, [slot])
        else:
            matching = list(map(number_of, each(boulders)))
            estimate = self._rematch(matching, range(len(matching)))
        self.nodes.append(node := _Node(boulders, region, matching, moved, offset, parent))
        last = moved + offset
        queue = self._queues.setdefault(((boulders & self._targets).bit_count(), region == clear), [])
        for offset, movable in self._movable(boulders, region, clear):
            while movable:
                cell = movable.bit_length() - 1
                movable ^= (boulder := 1 << cell)
                after, hero = boulders ^ boulder | 1 << cell + offset, 1 << cell + 2 * offset if self.pulls else boulder
                if not self.seen.get(after, 0) & hero:
                    distances = self._distances[matching.index(cell)]
                    rank = estimate + min(1, distances[cell + offset] - distances[cell]) + depth / 4
                    rank += 0 if cell == last else _CHANGE_OF_BOULDER
                    heappush(queue, (rank, next(self._order), depth + 1, after, hero, cell, offset, node))
                    self.waiting += 1
        return node

    def _next(self) -> _Waiting | None:
        while turns := self._turns or [queue for queue in self._queues.values() if queue]:
            self._turns, queue = turns, turns.pop()
            while queue:
                entry = heappop(queue)
                self.waiting -= 1
                is_new = not self.seen.get(entry[3], 0) & entry[4]
                if is_new and (self.pulls or not self._grid.frozen(entry[3], self._floor) & ~self._targets):
                    return entry
        return None

    def _movable(self, boulders: Cells, region: Cells, clear: Cells) -> list[tuple[int, Cells]]:
        room, steps = clear & self._live, self._grid.steps
        if self.pulls:
            return [(offset, boulders & shift(region & room & shift(clear, -offset), -offset)) for offset in steps]
        fences = (self._fence(area, boulders, region) for area in self._grid.areas(clear ^ region))
        urgent = min(filter(None, fences), key=int.bit_count, default=boulders)
        return [(offset, urgent & shift(region, offset) & shift(room, -offset)) for offset in steps]

    def _fence(self, area: Cells, boulders: Cells, region: Cells) -> Cells:
        """The boulders that shut him out of an area, if one must be pushed in and no other push could help with that.

        Then it may as well be done now, and all other pushes can wait.
        """
        fence = self._grid.beside(area) & boulders
        if not (fence & ~self._targets or area & self._targets):
            return 0
        outside = self._floor & ~fence & ~area
        for offset in self._grid.steps:
            ever = fence & shift(outside, offset) & shift(self._live & ~fence, -offset)
            if ever & ~(shift(region, offset) & shift(area, -offset)):
                return 0
        return fence

    def _rematch(self, matching: list[int], changed: Iterable[int]) -> int:
        """Lets boulders swap targets while that saves pushes, and returns the pushes in all."""
        distances, pending = self._distances, list(changed)
        while pending:
            slot = pending.pop()
            mine, cell = distances[slot], matching[slot]
            here, best, partner = mine[cell], 0, slot
            for other, theirs in enumerate(distances):
                if (gain := here + theirs[matching[other]] - mine[matching[other]] - theirs[cell]) > best:
                    best, partner = gain, other
            if best:
                matching[slot], matching[partner] = matching[partner], cell
                pending += (slot, partner)
        return sum(row[cell] for row, cell in zip(distances, matching, strict=True))

    def _rings(self, target: Cells) -> Iterator[Cells]:
        """The cells from which a lone boulder takes no move, one move, two moves and so on to get to a target."""
        floor, steps, ring, done = self._floor, self._grid.steps, target, target
        while ring:
            yield ring
            if self.pulls:
                ring = union(shift(ring & shift(floor, offset), offset) for offset in steps) & floor & ~done
            else:
                ring = union(shift(ring, offset) & shift(floor, -offset) for offset in steps) & floor & ~done
            done |= ring
