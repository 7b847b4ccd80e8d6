"""A best-first search over a puzzle's moves, which ends with a win or with every position tried."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from game.prover.deadline import OutOfTimeError
from game.prover.solve.grid import Cells, number_of
from game.prover.solve.moves import Move, Moves, State
from game.prover.solve.prospects import Prospects
from game.prover.solve.work import Work

_MOST_BYTES = 250_000_000

Trail = tuple[Move, State, "Trail | None"]  # a position, with the moves that led to it from the last to the first
Positions = dict[tuple[Cells, ...], Cells]  # for all of a state but the hero, the cells where he has been


class Search:
    """One search leaves what it has learnt to the next, from another position of the same puzzle."""

    def __init__(self, moves: Moves, prospects: Prospects) -> None:
        self.moves, self.prospects = moves, prospects
        self.visited: Cells = 0  # everywhere that the hero got to
        self._lost: Positions = {}
        self._winnable: Positions = {}
        self._surroundings: dict[int, Cells] = {}
        size = moves.grid.inside.bit_length()
        self._effort = 1.5 + size / 300
        self._most_entries = _MOST_BYTES // (140 + size // 8)

    def way_from(self, start: State, work: Work) -> list[Move] | None:
        """The moves of a win, or None if there is none. It raises `OutOfTimeError` where it cannot tell."""
        trail = self._explore(start, work, {})
        return trail and [move for move, _ in _unwound(trail)][-2::-1]

    def can_win(self, start: State, work: Work) -> bool:
        trail = self._explore(start, work, self._winnable)
        for _, state in _unwound(trail):
            self._winnable[state[1:]] = self._winnable.get(state[1:], 0) | state.hero
        return trail is not None

    def _explore(self, start: State, work: Work, winnable: Positions) -> Trail | None:
        moves, prospects, lost = self.moves, self.prospects, self._lost
        may_run_short = moves.plan.plates or moves.plan.crumbles or start.pits
        seen: Positions = {}
        frontier = _Frontier(moves, prospects.exits, self._surroundings)
        for trail, depth in frontier.trails(start):
            state, rest = trail[1], trail[1][1:]
            if depth and state.hero & moves.plan.exits:
                if state.hero & prospects.exits:
                    return trail
                continue
            if seen.get(rest, 0) & state.hero or (lost and lost.get(rest, 0) & state.hero):
                work.spend(0.2)
                continue
            region = moves.region(state)
            seen[rest] = seen.get(rest, 0) | region
            self.visited |= region
            if winnable and region & winnable.get(rest, 0):
                return trail
            remoteness, waiting = prospects.remoteness(moves, state, region), frontier.size
            if remoteness is not None and not (may_run_short and prospects.shortage(state)):
                frontier.add(trail, depth, region, remoteness)
            work.spend(self._effort + (frontier.size - waiting) / 12)
            if (kept := 4 * (len(seen) + len(lost))) + frontier.size > self._most_entries:
                if kept > self._most_entries / 2:
                    raise OutOfTimeError
                frontier.thin_out()
        if not frontier.is_whole:
            raise OutOfTimeError
        lost.update({tried: lost.get(tried, 0) | cells for tried, cells in seen.items()})
        return None


class _Frontier:
    """The moves still to try. What drowns a search is one push tried again and again while far boulders change."""

    def __init__(self, moves: Moves, exits: Cells, surroundings: dict[int, Cells]) -> None:
        self._moves, self._exits, self._surroundings = moves, exits, surroundings
        self._queue: list[tuple[float, int, int, int, int, Trail]] = []
        self._order = count()
        self._tries: dict[int, int] = {}
        self.is_whole = True

    @property
    def size(self) -> int:
        return len(self._queue) + len(self._tries) // 3

    def thin_out(self) -> None:
        """Makes room. The first half of a heap is a heap, and holds most of the better moves."""
        del self._queue[len(self._queue) // 2 :]
        self._tries.clear()
        self.is_whole = False

    def trails(self, start: State) -> Iterator[tuple[Trail, int]]:
        yield (Move(0, 0), start, None), 0
        while self._queue:
            _, _, depth, source, offset, trail = heappop(self._queue)
            move = Move(1 << source, offset)
            for state in self._moves.results(trail[1], move):
                yield (move, state, trail), depth

    def add(self, trail: Trail, depth: int, region: Cells, remoteness: int) -> None:
        state, grid, tries, surroundings = trail[1], self._moves.grid, self._tries, self._surroundings
        stage, boulders, stride = hash(state[2:]), state.boulders, grid.stride
        hero_y, hero_x = divmod(number_of(state.hero), stride)
        for offset, sources in self._moves.options(state, region).items():
            while sources:
                source = sources.bit_length() - 1
                sources ^= 1 << source
                cell = source + offset
                if cell not in surroundings:
                    surroundings[cell] = grid.near(1 << cell)
                near, low = surroundings[cell], max(0, cell - 2 * stride)
                # The same move as far from a win, and the same move among the same neighbours.
                alike = hash((source, offset, remoteness))
                same = hash((source, offset, stage, (boulders & near) >> low, (region & near) >> low))
                tries[alike], tries[same] = tries.get(alike, 0) + 1, tries.get(same, 0) + 1
                walk = abs(source % stride - hero_x) + abs(source // stride - hero_y)
                rank = remoteness + 0.4 * tries[alike] + 5 * tries[same] + depth / 8 + walk / 4
                rank = -1 if self._exits >> cell & 1 else rank
                heappush(self._queue, (rank, next(self._order), depth + 1, source, offset, trail))


def _unwound(trail: Trail | None) -> Iterator[tuple[Move, State]]:
    while trail:
        move, state, trail = trail
        yield move, state
