"""Guesses at how far a puzzle is from solved. They only order the planner's search."""

from game.prover.plan.puzzle import Puzzle
from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.traits import (
    Collapses,
    Moves,
    Pushable,
)
from game.rules.world import World

_USELESS_BOULDER = 12  # pushes
_CUT_OFF = 200
_MENDABLE = 10
_KEY_WORTH = 30
_MOST_KEYS = 8
_CELLS_A_CHECK = 127  # Some searches count their checks of the deadline as work.


class Estimates:
    def __init__(self, puzzle: Puzzle, way_out: Piece) -> None:
        self._puzzle, self._board, self._way_out = puzzle, puzzle.board, way_out
        portals = {portal.cell: self._board.arrival(portal) for portal in self._board.having(Moves)}
        self._portals = {cell: arrival for cell, arrival in portals.items() if arrival is not None}
        self._keys = [piece for piece in puzzle.wanted if piece.index not in puzzle.start.gone][:_MOST_KEYS]
        self._is_fragile = any(piece.has(Collapses) for piece in puzzle.landmarks)
        self._walks: dict[Piece, dict[int, int]] = {}
        self._pushes = self._push_distances() if puzzle.start.boulders and not self._is_fragile else {}
        # Where floor falls, a boulder is for mending it, and is wasted in any pit that was there before.
        self._spent = puzzle.supplies.union(p.index for p in self._board.having(Pushable) if self._is_fragile)

    def achievements(self, world: World) -> frozenset[int]:
        return (world.gone | world.on) - self._spent

    def remoteness(self, world: World) -> float:
        keys = [key for key in self._keys if key.index not in world.gone]
        walk = min(self._walks_to(piece).get(world.hero.cell, 2 * _KEY_WORTH) for piece in keys or [self._way_out])
        pushes = sum(self._pushes.get(cell, _USELESS_BOULDER) for cell in world.boulders) if self._pushes else 0
        return walk / 2 + _KEY_WORTH * len(keys) + 2 * pushes - 8 * len(self.achievements(world))

    def severed(self, world: World) -> int | None:
        """A penalty for what fallen floor has cut off, or None if it has cut off the exit for good."""
        if not self._is_fragile:
            return 0
        reached = self._flood(world, [world.hero.cell])
        if self._way_out.cell not in reached and not world.boulders:
            return None
        wanted = [self._way_out, *(key for key in self._keys if key.index not in world.gone)]
        lost = [piece.cell for piece in wanted if piece.cell not in reached]
        if lost and not reached.isdisjoint(world.boulders):  # A boulder at hand could mend one hole.
            holes = [cell for cell, flags in world.changed.items() if flags & Cell.PIT]
            near = [hole for hole in holes if any(hole + offset in reached for offset in self._board.steps)]
            if any(self._flood(world, [hole]).issuperset(lost) for hole in near):
                return _MENDABLE
        return _CUT_OFF * len(lost)

    def _flood(self, world: World, queue: list[int]) -> set[int]:
        board, changed, reached = self._board, world.changed, set(queue)
        for cell in queue:
            for onward in (*(cell + offset for offset in board.steps), self._portals.get(cell, cell)):
                if onward not in reached and not changed.get(onward, board.flags[onward]) & (Cell.WALL | Cell.PIT):
                    reached.add(onward)
                    queue.append(onward)
        return reached

    def _walks_to(self, piece: Piece) -> dict[int, int]:
        """Steps with only walls in the way, and pits too unless a boulder might be needed for them."""
        if piece not in self._walks:
            walks = self._spread(piece.cell, Cell.WALL | Cell.PIT)
            self._walks[piece] = walks if self._puzzle.start.hero.cell in walks else self._spread(piece.cell, Cell.WALL)
        return self._walks[piece]

    def _spread(self, goal: int, barrier: int) -> dict[int, int]:
        walks, board = {goal: 0}, self._board
        entrances = {arrival: cell for cell, arrival in self._portals.items()}
        for cell in (queue := [goal]):
            if cell % _CELLS_A_CHECK == 0:
                self._puzzle.deadline.check()
            for onward in (*(cell + offset for offset in board.steps), entrances.get(cell, cell)):
                if onward not in walks and not board.flags[onward] & barrier:
                    walks[onward] = walks[cell] + 1
                    queue.append(onward)
        return walks

    def _push_distances(self) -> dict[int, int]:
        """For each cell near enough, the pushes from it to a plate or a pit, with only walls in the way."""
        board = self._board
        pits = (board.cell(x, y) for x, y in board.level.terrain_cells(Cell.PIT))
        pushes = dict.fromkeys([*board.plate_cells, *pits], 0)
        for cell in (queue := list(pushes)):
            if cell % _CELLS_A_CHECK == 0:
                self._puzzle.deadline.check()
            for offset in board.steps:
                source = cell + offset
                if source in pushes or board.flags[source] & Cell.WALL or board.flags[source + offset] & Cell.WALL:
                    continue
                pushes[source] = pushes[cell] + 1
                if pushes[source] < _USELESS_BOULDER:
                    queue.append(source)
        return pushes
