"""Whether a world can still be won as a puzzle: the inputs that do it, or the reason that none can."""

from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from game.prover.deadline import OutOfTimeError
from game.prover.solve.acting import Acting, Goal, ThwartedError
from game.prover.solve.floorplan import Floorplan
from game.prover.solve.grid import Cells, cells_of
from game.prover.solve.moves import Move, Moves, State
from game.prover.solve.packing import pack
from game.prover.solve.prospects import Prospects
from game.prover.solve.reasons import Reasons
from game.prover.solve.search import Search
from game.prover.solve.work import Work
from game.prover.standards import Standard
from game.rules.board import Piece
from game.rules.inputs import Inputs, stretches
from game.rules.pushing import is_drifting
from game.rules.world import World

_MOST_CELLS = 128 * 128  # Each set of cells is as large as the map.
_GLANCE = 300  # work: enough for a plain walk or a few pushes


class Won(NamedTuple):
    inputs: Inputs  # They have won on a copy of the world.
    goals: tuple[Goal, ...]
    end: World


class Lost(NamedTuple):
    reason: str


def solve(world: World, exits: Collection[Piece], work: Work, least: Standard = Standard.ANY) -> Won | Lost | None:
    """A win through any of these exits, or why there is none. None if it cannot tell."""
    return Solver(world).solve(world, exits, work, least)


class Solver:
    """For one world and all that follow from it. It remembers what it has found, so later questions cost less."""

    def __init__(self, first: World) -> None:
        self._first = first.copy()
        self.fits = first.level.width * first.level.height <= _MOST_CELLS
        self._searches: dict[tuple[Cells, bool], Search] = {}

    @cached_property
    def _plan(self) -> Floorplan:
        return Floorplan(self._first)

    @cached_property
    def _careful(self) -> Moves:
        return Moves(self._plan, is_free=False)

    @cached_property
    def _free(self) -> Moves:
        return Moves(self._plan, is_free=True)

    @property
    def can_refute(self) -> bool:
        return self.fits and self._plan.is_sure

    def solve(
        self, world: World, exits: Collection[Piece], work: Work, least: Standard = Standard.ANY
    ) -> Won | Lost | None:
        if not self.fits or world.outcome != "playing":
            return None
        with suppress(OutOfTimeError):
            ends, acting = cells_of(piece.cell for piece in exits), Acting(world, self._careful, least, work)
            way = None
            with suppress(ThwartedError):
                acting.come_to_rest()
                way = [] if acting.world.exit else self._careful_way(acting.world, ends, work)
            if way is None and not is_drifting(world):
                search = self._search(ends, self._free)
                if (way := search.way_from(self._free.state_of(world), work)) is None:
                    return self._lost(world, search) if self.can_refute else None
            with suppress(ThwartedError):
                acting.play(way or [])
            if acting.world.exit in exits:
                return Won(stretches(acting.held), tuple(acting.goals), acting.world)
        return None

    def is_lost(self, world: World, exits: Collection[Piece], work: Work) -> bool | None:
        """False says only that the free moves can win, which real ones may not. None if it cannot tell."""
        if self.can_refute and world.outcome == "playing" and not is_drifting(world):
            with suppress(OutOfTimeError):
                search = self._search(cells_of(piece.cell for piece in exits), self._free)
                return not search.can_win(self._free.state_of(world), work)
        return None

    def _search(self, exits: Cells, moves: Moves) -> Search:
        if (exits, moves.is_free) not in self._searches:
            prospects = Prospects(self._plan, moves.state_of(self._first), exits)
            self._searches[exits, moves.is_free] = Search(moves, prospects)
        return self._searches[exits, moves.is_free]

    def _careful_way(self, world: World, exits: Cells, work: Work) -> list[Move] | None:
        search, state = self._search(exits, self._careful), self._careful.state_of(world)
        with suppress(OutOfTimeError):
            return search.way_from(state, work.part(_GLANCE))
        if packed := self._packed(search, state, work):
            pushes, after = packed
            if (rest := search.way_from(after, work)) is not None:
                return pushes + rest
        return search.way_from(state, work)

    def _packed(self, search: Search, state: State, work: Work) -> tuple[list[Move], State] | None:
        """Where a room has a boulder for each plate that the way out needs, the pushes that put them there."""
        plan, moves, plates = self._plan, self._careful, search.prospects.needed_plates
        empty = state._replace(boulders=0)
        floor = plan.grid.flood(state.hero, (moves.plain(empty) | plates) & ~plan.gate_cells)
        boulders = state.boulders & floor
        if not plates or plates & ~floor or boulders.bit_count() != plates.bit_count():
            return None
        ends = plan.grid.flood(search.prospects.exits, moves.floor & ~plates) & floor or floor
        pushes = pack(plan.grid, floor, state.hero, boulders, plates, ends, work)
        if not pushes:
            return None
        hero = pushes[-1].source
        return pushes, moves.settle(state._replace(hero=hero, boulders=state.boulders ^ boulders | plates))

    def _lost(self, world: World, search: Search) -> Lost:
        state = self._free.state_of(world)
        reasons = Reasons(world, self._plan, state, search.prospects.exits)
        shortage = search.prospects.shortage(state)
        return Lost(reasons.for_shortage(shortage) if shortage else reasons.for_search(search.visited | state.hero))
