"""Puts a boulder on every plate: one search pushes from the start and another pulls from the end, until they meet."""

from heapq import heappop, heappush
from itertools import count

from game.prover.deadline import OutOfTimeError
from game.prover.solve.grid import Cells, Grid, each, number_of, shift
from game.prover.solve.moves import Move
from game.prover.solve.work import Work

_MOST_BYTES = 250_000_000
_NEVER = 200  # pushes

# The boulders, the hero's region, the cell of the boulder that is meant for each target, the last move and its node.
Node = tuple[Cells, Cells, tuple[int, ...], int, int, "Node | None"]


class _Side:
    def __init__(self, grid: Grid, floor: Cells, targets: Cells, pulls: bool) -> None:
        self.grid, self.floor, self.targets, self.pulls = grid, floor, targets, pulls
        self.seen: dict[Cells, Cells] = {}
        self.nodes: list[Node] = []
        self.queues: dict[object, list[tuple[float, int, int, Cells, Cells, int, int, Node | None]]] = {}
        self.turns: list[object] = []
        self.order = count()
        self.waiting = 0
        self.distances = [self._distances(target) for target in each(targets)]
        self.live = sum(cell for cell in each(floor) if any(d[number_of(cell)] < _NEVER for d in self.distances))

    def _distances(self, target: Cells) -> list[int]:
        distances, floor = [_NEVER] * self.floor.bit_length(), self.floor
        ring, done, pushes = target, 0, 0
        while ring:
            done |= ring
            for cell in each(ring):
                distances[number_of(cell)] = pushes
            wider = 0
            for offset in self.grid.steps:
                wider |= (
                    shift(ring & shift(floor, offset), offset)
                    if self.pulls
                    else shift(ring, offset) & shift(floor, -offset)
                )
            ring, pushes = wider & floor & ~done, pushes + 1
        return distances

    def begin(self, boulders: Cells, hero: Cells) -> None:
        self.queues.setdefault(0, []).append((0, next(self.order), 0, boulders, hero, 0, 0, None))

    def match(self, cells: list[int], slots: range | tuple[int, ...]) -> int:
        distances = self.distances
        pending = list(slots)
        while pending:
            slot = pending.pop()
            mine, cell = distances[slot], cells[slot]
            here, best, partner = mine[cell], 0, -1
            for other, theirs in enumerate(distances):
                gain = here + theirs[cells[other]] - mine[cells[other]] - theirs[cell]
                if gain > best:
                    best, partner = gain, other
            if best:
                cells[slot], cells[partner] = cells[partner], cell
                pending += (slot, partner)
        return sum(map(list.__getitem__, distances, cells))

    def advance(self, other: "_Side") -> Node | None:
        seen, grid, floor = self.seen, self.grid, self.floor
        while True:
            if not self.turns:
                self.turns = [key for key, queue in self.queues.items() if queue]
                if not self.turns:
                    raise LookupError
            queue = self.queues[self.turns[-1]]
            if not queue:
                self.turns.pop()
                continue
            _, _, depth, boulders, hero, cell, offset, parent = heappop(queue)
            self.waiting -= 1
            if seen.get(boulders, 0) & hero:
                continue
            if self.pulls or not grid.frozen(boulders, floor) & ~self.targets:
                break
            seen[boulders] = -1
        self.turns.pop()
        clear = floor ^ boulders
        region = grid.flood(hero, clear)
        seen[boulders] = seen.get(boulders, 0) | region
        if parent:
            cells = list(parent[2])
            slot = cells.index(cell)
            cells[slot] = cell + offset
            estimate = self.match(cells, (slot,))
        else:
            cells = [number_of(boulder) for boulder in each(boulders)]
            estimate = self.match(cells, range(len(cells)))
        node = (boulders, region, tuple(cells), cell, offset, parent)
        self.nodes.append(node)
        if other.seen.get(boulders, 0) & region and other.seen[boulders] > 0:
            return node
        key = ((boulders & self.targets).bit_count(), region == clear)
        queue = self.queues.setdefault(key, [])
        room = clear & self.live
        for offset in grid.steps:
            if self.pulls:
                movable = boulders & shift(region & room & shift(clear, -offset), -offset)
            else:
                movable = boulders & shift(region, offset) & shift(room, -offset)
            while movable:
                boulder = movable & -movable
                movable ^= boulder
                cell = boulder.bit_length() - 1
                after = boulders ^ boulder | 1 << cell + offset
                hero = 1 << cell + 2 * offset if self.pulls else boulder
                if not seen.get(after, 0) & hero:
                    mine = self.distances[cells.index(cell)]
                    rank = estimate + min(1, mine[cell + offset] - mine[cell]) + depth * 0.3
                    heappush(queue, (rank, -next(self.order), depth + 1, after, hero, cell, offset, node))
                    self.waiting += 1
        return None


def pack(
    grid: Grid, floor: Cells, hero: Cells, boulders: Cells, plates: Cells, ends: Cells, work: Work
) -> list[Move] | None:
    """Pushes that put each boulder on a plate and leave the hero with a way to one of `ends`, or None if none do."""
    ahead, behind = _Side(grid, floor, plates, pulls=False), _Side(grid, floor, boulders, pulls=True)
    ahead.begin(boulders, hero)
    while ends := ends & floor & ~plates:
        behind.begin(plates, ends & -ends)
        ends &= ~grid.flood(ends & -ends, floor & ~plates)
    size = floor.bit_length()
    most, effort = _MOST_BYTES // (300 + size // 3), 0.7 + size / 1000 + len(ahead.distances) / 20
    try:
        while True:
            for side, other in ((behind, ahead), (ahead, behind)):
                work.spend(effort)
                if node := side.advance(other):
                    met = next(each for each in other.nodes if each[0] == node[0] and each[1] & node[1])
                    return _joined(*((met, node) if side.pulls else (node, met)))
            if ahead.waiting + behind.waiting + 3 * len(ahead.nodes) > most:
                raise OutOfTimeError
    except LookupError:
        return None


def _joined(pushed: Node, pulled: Node) -> list[Move]:
    moves = []
    while pushed[5]:
        moves.append(Move(1 << pushed[3] - pushed[4], pushed[4]))
        pushed = pushed[5]
    moves.reverse()
    while pulled[5]:
        moves.append(Move(1 << pulled[3] + 2 * pulled[4], -pulled[4]))
        pulled = pulled[5]
    return moves
