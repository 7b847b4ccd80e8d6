"""The least time and the fewest lives that an exit can cost. Both are true lower bounds.

In twelve ticks the hero moves at most one cell along each axis, so a run is a walk over a king's moves, one for each
twelve ticks. A place is a cell and a bit for each errand that he may have run by then: a key fetched, a lever pulled.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cached_property

from game.prover import roles
from game.prover.refute.reach import Reach
from game.rules.board import Board, Piece
from game.rules.geometry import TICKS_PER_CELL, Cell
from game.rules.hero import MASTER_KEY, SAFE_TICKS
from game.rules.traits import (
    Breakable,
    Fleeting,
    Grants,
    Lock,
    Moves,
    Opens,
    Pushable,
    Shutter,
    Switch,
    Unless,
    WayOut,
    WorkedBy,
)
from game.rules.ways_out import needs

Place = tuple[int, int]

_MOST_PLACES = 20_000  # Each errand doubles them. One left out only makes the bounds weaker.
_NEVER = 1 << 40


class Bounds:
    def __init__(self, reach: Reach, way_out: Piece) -> None:
        self._reach, self._way_out = reach, way_out
        world, board = reach.world, reach.board
        self._cells = reach.all.cells | {p.cell for p in reach.all.exits if p is way_out or _has_portal(board, p.cell)}
        self._portals: dict[int, list[int]] = {}
        for portal in board.having(Moves):
            if (arrival := board.arrival(portal)) in self._cells and arrival is not None:
                self._portals.setdefault(portal.cell, []).append(arrival)
        self._corners = [(across, down) for across in (1, -1) for down in (board.stride, -board.stride)]
        self._earned: dict[int, int] = defaultdict(int)
        self._needed: dict[int, int] = {}
        self._bits: dict[frozenset[Piece], int] = {}
        self._list_errands()
        self._hazards = self._list_hazards()
        self._start = self._place(world.hero.cell, 0)

    def time_short(self) -> tuple[int, int] | None:
        """The ticks needed at least and the most that he can have, if the first is greater."""
        available = self._reach.world.time_left
        if available is None:
            return None
        for ticks, gain in sorted((self._ticks_to(c.cell), c[Grants].ticks) for c in roles.clocks(self._reach.board)):
            # A clock may be brushed between two of the king's moves.
            available += gain if ticks - TICKS_PER_CELL <= available or ticks > _NEVER else 0
        needed = self.least_ticks()
        return (needed, available) if available < needed else None

    def least_ticks(self) -> int:
        """No win is quicker. 0 where it cannot tell."""
        needed = max(self._ticks_to(self._way_out.cell), self._as_the_crow_flies())
        return needed if needed < _NEVER else 0

    def lives_short(self, lives: int = 0) -> tuple[int, Piece] | None:
        """His most lives, or those given, and the first trap in the way, if always-on traps must take them all."""
        board = self._reach.board
        lives = lives or self._reach.world.hero.lives + sum(
            h[Grants].lives for h in roles.hearts(board) if h.cell in self._cells
        )
        reached, first = {self._start}, None
        for _ in range(lives if self._hazards else 0):
            stung = self._walk_round(reached)
            if not stung or any(cell == self._way_out.cell for cell, _ in reached):
                return None
            first = first or self._hazards[min(stung)[0]][0]
            # Any hit, a monster's too, buys the same safe time, so it may begin anywhere reached so far.
            reached = set(self._moves_from(reached | stung, SAFE_TICKS // TICKS_PER_CELL))
        return (lives, first) if first else None

    @cached_property
    def _moves_to(self) -> dict[int, int]:
        moves: dict[int, int] = {}
        for (cell, _), count in self._moves_from([self._start], None).items():
            moves[cell] = min(count, moves.get(cell, count))
        return moves

    def _ticks_to(self, cell: int) -> int:
        """He starts on a centre, so the first edge is only half a cell away."""
        return self._moves_to.get(cell, _NEVER) * TICKS_PER_CELL - TICKS_PER_CELL // 2

    def _as_the_crow_flies(self) -> int:
        """A king's moves are too quick on a diagonal, where he is no faster."""
        (x, y), way_out = self._reach.board.xy(self._reach.world.hero.cell), self._way_out
        across, down = (max(0.0, abs(cells) - 0.5) for cells in (way_out.x - x, way_out.y - y))
        return 0 if self._portals else int(math.hypot(across, down) * TICKS_PER_CELL)

    def _list_errands(self) -> None:
        board = self._reach.board
        for bar in (self._way_out, *board.having(Lock), *board.having(Shutter)):
            self._reach.deadline.check()
            if bar.cell not in self._cells or self._reach.is_shared(bar) or bar.cell == self._reach.world.hero.cell:
                continue
            self._needed[bar.cell] = self._errand(self._openers(bar))

    def _list_hazards(self) -> dict[int, tuple[Piece, int]]:
        """By cell, each with the errand that spares him, or 0 if none does."""
        world, givers = self._reach.world, defaultdict(set)
        for gift in world.board.having(Grants):
            givers[gift[Grants].item].add(gift)
        hazards = {}
        for piece in roles.hazards(world.board):
            if piece.cell not in self._portals and piece.cell != self._way_out.cell and not world.spares_hero(piece):
                gifts = frozenset(givers[piece[Unless].item] if piece.has(Unless) else ())
                if (errand := self._errand(gifts)) or not gifts:
                    hazards[piece.cell] = piece, errand
        return hazards

    def _errand(self, pieces: frozenset[Piece]) -> int:
        """The bit for having touched one of these. 0 if there are none, or too many errands already."""
        bits = self._bits
        if pieces and pieces not in bits and (not bits or len(self._cells) << len(bits) < _MOST_PLACES):
            bits[pieces] = 1 << len(bits)
            # He may brush one between two of the king's moves.
            around = (0, *self._reach.board.steps, *map(sum, self._corners))
            for cell in (piece.cell + offset for piece in pieces for offset in around):
                self._earned[cell] |= bits[pieces]
        return bits.get(pieces, 0)

    def _openers(self, bar: Piece) -> frozenset[Piece]:
        """The pieces of which he must touch one before this can open. Empty if it may open without him."""
        board = self._reach.board
        if sum(map(bar.has, (Shutter, Lock, WayOut, Breakable, Pushable, Unless, Grants, Fleeting))) > 1:
            return frozenset()
        if bar.has(Shutter):
            switches = roles.switches(board, bar)
            is_remote = any(map(_is_remote, switches))
            return frozenset(() if is_remote or roles.is_inverted(bar) else switches)
        if bar.has(Lock):
            return frozenset(roles.keys(board, bar[Lock].key))
        return frozenset(roles.keys(board, MASTER_KEY) if needs(self._reach.world, bar) is Opens.KEY else ())

    def _place(self, cell: int, errands: int) -> Place:
        return cell, errands | self._earned.get(cell, 0)

    def _neighbours(self, place: Place, open_sides: int) -> Iterator[Place]:
        """A diagonal counts where at least `open_sides` of the two cells beside it are not walls."""
        (cell, errands), board = place, self._reach.board
        if cell == self._way_out.cell and place != self._start:
            return
        offsets = [*board.steps] + [
            across + down
            for across, down in self._corners
            if (not board.flags[cell + across] & Cell.WALL) + (not board.flags[cell + down] & Cell.WALL) >= open_sides
        ]
        for onward in [cell + offset for offset in offsets] + self._portals.get(cell, []):
            arrived = self._place(onward, errands)
            if onward in self._cells and not self._needed.get(onward, 0) & ~arrived[1]:
                yield arrived

    def _moves_from(self, sources: Iterable[Place], most: int | None) -> dict[Place, int]:
        moves = dict.fromkeys(sources, 0)
        queue = deque(moves)
        while queue:
            place = queue.popleft()
            self._reach.deadline.check()
            for onward in self._neighbours(place, open_sides=1):
                is_free = onward[0] in self._portals or onward[0] in self._portals.get(place[0], ())
                total = moves[place] + (not is_free)
                if total < moves.get(onward, total + 1) and (most is None or total <= most):
                    moves[onward] = total
                    (queue.appendleft if is_free else queue.append)(onward)
        return moves

    def _walk_round(self, reached: set[Place]) -> set[Place]:
        """Adds all that he can reach without touching a trap, and returns the traps at its edge."""
        stung = {place for place in reached if self._hurts(*place)}
        queue = [place for place in reached if place not in stung or place == self._start]
        for place in queue:
            self._reach.deadline.check()
            for onward in self._neighbours(place, open_sides=2):
                # What spares him must be in hand as he steps in, but a portal may set him down on it.
                if self._hurts(onward[0], onward[1] if place[0] in self._portals else place[1]):
                    stung.add(onward)
                elif onward not in reached:
                    reached.add(onward)
                    queue.append(onward)
        return stung

    def _hurts(self, cell: int, errands: int) -> bool:
        return cell in self._hazards and not self._hazards[cell][1] & errands


def _has_portal(board: Board, cell: int) -> bool:
    return any(piece.has(Moves) for piece in board.at[cell])


def _is_remote(switch: Piece) -> bool:
    """Whether it can come on without his entering its cell."""
    works = switch[Switch]
    return works.by not in (WorkedBy.TOGGLING, WorkedBy.TOUCH) or bool(works.after or works.watches or works.starts_on)
