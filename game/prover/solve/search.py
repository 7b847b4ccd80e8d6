"""A best-first search over a puzzle's moves, which ends with a win or with every position tried."""

from collections import Counter
from heapq import heappop, heappush
from itertools import count

from game.prover.deadline import OutOfTimeError
from game.prover.solve.grid import Cells
from game.prover.solve.moves import Move, Moves, State
from game.prover.solve.prospects import Prospects
from game.prover.solve.work import Work

_MOST_BYTES = 250_000_000

Trail = tuple[Move, State, "Trail"] | None  # the last move first
Positions = dict[tuple[Cells, ...], Cells]  # for all of a state but the hero, the cells where he has been


class Search:
    """One search leaves what it has learnt to the next, from another position of the same puzzle."""

    def __init__(self, moves: Moves, prospects: Prospects) -> None:
        self.moves, self.prospects = moves, prospects
        self.visited: Cells = 0  # everywhere that the hero got to
        self._lost: Positions = {}
        self._winnable: Positions = {}
        size = moves.grid.inside.bit_length()
        self._effort = 2 + size / 300
        self._most_positions = _MOST_BYTES // (400 + size // 2)

    def way_from(self, start: State, work: Work) -> list[Move] | None:
        """The moves of a win, or None if there is none. It raises `OutOfTimeError` where it cannot tell."""
        trail = self._explore(start, work, {})
        way = []
        while trail:
            move, _, trail = trail
            way.append(move)
        return way[::-1][1:] if way else None

    def can_win(self, start: State, work: Work) -> bool:
        trail = found = self._explore(start, work, self._winnable)
        while trail:
            _, state, trail = trail
            self._winnable[state[1:]] = self._winnable.get(state[1:], 0) | state.hero
        return found is not None

    def _explore(self, start: State, work: Work, winnable: Positions) -> Trail:
        moves, prospects, lost = self.moves, self.prospects, self._lost
        exits, other_exits = prospects.exits, moves.plan.exits & ~prospects.exits
        seen: Positions = {}
        order, tries = count(), Counter[object]()
        queue: list[tuple[float, int, int, tuple[Move, State, Trail]]] = [(0, 0, 0, (Move(0, 0), start, None))]
        while queue:
            _, _, depth, trail = heappop(queue)
            state = trail[1]
            rest = state[1:]
            if (seen.get(rest, 0) | lost.get(rest, 0)) & state.hero:
                continue
            work.spend(self._effort)
            region = moves.region(state)
            seen[rest] = seen.get(rest, 0) | region
            if region & winnable.get(rest, 0) & (state.hero | moves.plain(state)):
                return trail
            if prospects.shortage(state):
                continue
            self.visited |= region
            remoteness, waiting = prospects.remoteness(moves, state, region), len(queue)
            for move, after in moves.options(state, region):
                if after.hero & exits and after.hero != move.source and move.offset:
                    return move, after, trail
                if not after.hero & other_exits and not seen.get(after[1:], 0) & after.hero:
                    # Trying the same move at the same stage again and again is what drowns a search.
                    tries[familiar := (move, remoteness)] += 1
                    rank = remoteness + tries[familiar] + depth / 8
                    heappush(queue, (rank, next(order), depth + 1, (move, after, trail)))
            work.spend((len(queue) - waiting) / 5)
            if len(queue) + len(seen) + len(lost) > self._most_positions:
                raise OutOfTimeError
        lost.update({tried: lost.get(tried, 0) | cells for tried, cells in seen.items()})
        return None
