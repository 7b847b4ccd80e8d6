"""Where the hero can walk or slide as things stand, and what he can walk into."""

from collections.abc import Iterator
from typing import NamedTuple

from game.prover import roles
from game.prover.plan.puzzle import Puzzle
from game.rules.board import Piece
from game.rules.floors import is_against
from game.rules.geometry import STOPS_FEET, Cell
from game.rules.pushing import can_roll_into
from game.rules.traits import (
    Breakable,
    Collapses,
    Grants,
    Hurts,
    Lock,
    Moves,
    Shutter,
    Slippery,
    Unmodelled,
    WayOut,
    WorkedBy,
)
from game.rules.world import World

_MOST_KEPT = 50_000  # cells
_MOST_CELLS = 2000  # in one look round
_MOST_MARKS = 40


class Way(NamedTuple):
    """One press of a direction."""

    side: int
    direction: int
    end: int
    mark: object = None  # names what it meets, if that is worth an errand
    is_last: bool = False  # whether there is no telling the ways on from there


class Range(NamedTuple):
    """All are nearest first."""

    came_by: dict[int, Way]
    steps: dict[int, int]
    marked: list[Way]

    def path_to(self, cell: int) -> list[Way]:
        path = []
        while cell in self.came_by:
            path.append(self.came_by[cell])
            cell = path[-1].side
        return path[::-1]


class _Floor(NamedTuple):
    is_marked: bool
    is_last: bool
    is_slippery: bool


class Ways:
    def __init__(self, puzzle: Puzzle, shunned: frozenset[int]) -> None:
        self._puzzle, self._shunned, board = puzzle, shunned, puzzle.board
        self._turning = frozenset(
            switch
            for switch, heard in board.listeners_of.items()
            if any(piece.cell in board.floors or piece.has(Hurts) for piece in heard)
        )
        self._ways: dict[object, dict[int, list[Way]]] = {}
        self._floors: dict[object, dict[int, _Floor]] = {}
        self._kept = 0

    def around(self, world: World) -> Range:
        if self._kept > _MOST_KEPT:
            self._ways, self._floors, self._kept = {}, {}, 0
        state = (world.gone, world.absent, world.on & self._turning)
        floors = self._floors.setdefault(state, {})
        known = self._ways.setdefault((state, frozenset(world.changed.items()), world.hero.giant > 0), {})
        came_by, steps, marked = found = Range({}, {world.hero.cell: 0}, [])
        for cell in (queue := [world.hero.cell]):
            if cell not in known:
                known[cell] = list(self._from(world, cell, floors))
                self._kept += 1 + len(world.changed) * (len(known) == 1)
            for way in known[cell]:
                if way.mark is not None:
                    marked.append(way)
                if not way.is_last and way.end not in steps:
                    came_by[way.end], steps[way.end] = way, steps[cell] + 1
                    queue.append(way.end)
            if len(marked) > _MOST_MARKS or len(queue) > _MOST_CELLS:
                break
        return found

    def _from(self, world: World, cell: int, floors: dict[int, _Floor]) -> Iterator[Way]:
        board, changed, arrows = world.board, world.changed, world.board.arrows
        for direction, offset in enumerate(board.steps):
            onward = cell + offset
            flags = changed.get(onward, board.flags[onward])
            if flags & (Cell.WALL | Cell.PIT) or onward in self._shunned:
                continue
            if (cell in arrows or onward in arrows) and is_against(world, world.hero, cell, offset):
                continue
            if not (flags & STOPS_FEET and world.blocks_hero(onward)):
                yield self._into(world, cell, direction, floors) if onward in board.at else Way(cell, direction, onward)
            elif onward in world.boulders:
                if can_roll_into(world.flags(onward + offset)):
                    yield Way(cell, direction, onward, (onward, direction), is_last=True)
            elif any(_may_give_way(world, piece) for piece in world.met_in(onward)):
                yield Way(cell, direction, onward, onward, is_last=True)

    def _into(self, world: World, side: int, direction: int, floors: dict[int, _Floor]) -> Way:
        """To the end of any slide."""
        offset, arrows, mark, is_last, cell = world.board.steps[direction], world.board.arrows, None, False, side
        while True:
            cell += offset
            floor = floors.get(cell) or floors.setdefault(cell, self._floor(world, cell))
            mark, is_last = cell if floor.is_marked else mark, is_last or floor.is_last
            if (
                not floor.is_slippery
                or world.blocks_hero(cell + offset)
                or (cell + offset in arrows and is_against(world, world.hero, cell, offset))
            ):
                return Way(side, direction, cell, None if mark is None else (mark, cell), is_last)

    def _floor(self, world: World, cell: int) -> _Floor:
        pieces, is_spiked = world.met_in(cell), cell in self._puzzle.hazards(world)[0]
        return _Floor(
            is_spiked or any(piece in self._puzzle.marks or piece.has(Shutter) for piece in pieces),
            is_spiked or any(_ends_a_walk(piece) for piece in pieces if piece in self._puzzle.marks),
            any(piece.has(Slippery) and not world.spares_hero(piece) for piece in pieces),
        )


def _ends_a_walk(piece: Piece) -> bool:
    is_lever = roles.is_worked(piece, WorkedBy.TOGGLING)
    return is_lever or roles.is_giant(piece) or any(map(piece.has, (Moves, WayOut, Collapses)))


def _may_give_way(world: World, piece: Piece) -> bool:
    if piece.has(Lock):
        return piece[Lock].key in world.hero.keys
    if piece.has(Breakable) and world.hero.giant:
        return True
    return any(map(piece.has, (Unmodelled, Grants, Shutter))) or roles.is_worked(piece, WorkedBy.FLAME)
