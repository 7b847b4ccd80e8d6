"""How much a run has achieved. It knows no order of goals: whatever is opened, taken or wounded counts."""

from typing import NamedTuple

from game.prover import roles
from game.prover.plan.puzzle import Puzzle
from game.prover.play.moves import Trial
from game.rules.board import Board
from game.rules.geometry import STILL, Cell
from game.rules.traits import Breakable, Grants, Lock, Pushable, Releases, Shutter, Switch, WorkedBy
from game.rules.world import World

# A monster's health is worth 1.
_DEED = 2
_USEFUL_BOULDER = 4
_HIT = 6
_TICKS_A_POINT = 120  # of a time limit


class Moment(NamedTuple):
    trial: Trial
    feats: frozenset[object]  # the circuits that have been on at some time, and the gates that he has gone through
    worth: int
    lie: int  # the same for two worlds that differ only in time, and in where those who move are


class Progress:
    def __init__(self, puzzle: Puzzle) -> None:
        self._board = board = puzzle.board
        self._fights = puzzle.fights
        self._circuits: dict[frozenset[int], int] = {}  # switches that work together, and how many must be on
        plain = frozenset(piece.index for piece in board.having(Switch) if not piece[Switch].watches)
        for listener, switches in board.switches_of.items():
            if circuit := plain.intersection(switches):
                self._circuits[circuit] = max(self._circuits.get(circuit, 1), board.switches_wanted[listener])
        self.switches = frozenset[int]().union(*self._circuits)
        # Standing on a plate achieves nothing, unless it stays on behind him.
        plates = (p for p in board.having(Switch) if roles.is_worked(p, WorkedBy.WEIGHT) and not p[Switch].duration)
        self._underfoot = {plate.cell: frozenset({plate.index}) for plate in plates}
        self._takeable = frozenset(p.index for p in (*puzzle.wanted, *board.having(Lock), *board.having(Breakable)))
        self._prizes = frozenset(p.index for p in board.having(Grants) if roles.is_prize(p) and p not in puzzle.marks)
        self._gates = frozenset(gate.cell for gate in board.having(Shutter))
        self._useful = _push_range(board)
        self._spawners = [piece for piece in board.having(Releases) if not piece[Releases].is_itself]

    def moment(self, trial: Trial, feats: frozenset[object], passed: set[int]) -> Moment:
        """Given the feats of an earlier moment, and the cells that he has passed since."""
        world, resting = trial.world, _resting_boulders(trial.world)
        on = world.on - self._underfoot.get(world.hero.cell, frozenset())
        lit = {circuit: min(wanted, len(circuit & on)) for circuit, wanted in self._circuits.items()}
        found = {*((circuit, number) for circuit, many in lit.items() for number in range(many)), *self._gates & passed}
        feats = feats if found <= feats else feats | found
        deeds = len(feats) + len(world.gone & self._takeable) + len(self._board.plate_cells & resting)
        worth = _DEED * deeds + sum(many for circuit, many in lit.items() if self._circuits[circuit] > 1)
        if self._useful:
            worth += _USEFUL_BOULDER * sum(cell in self._useful or cell in world.drifting for cell in world.boulders)
        worth += (world.time_left or 0) // _TICKS_A_POINT
        things = world.on & self.switches, world.gone - self._prizes, resting, *world.bombs
        lie = hash((things, world.hero.giant, world.hits, *(actor.health for actor in world.actors)))
        return Moment(trial, feats, worth - self._foes_left(world) - _HIT * world.hits, lie)

    def _foes_left(self, world: World) -> int:
        """Those still to come count too, or letting them out would seem a step back."""
        fights = self._fights
        left = sum(actor.health + _DEED for actor in world.actors if fights.matters(world, actor))
        for spawner in self._spawners:
            if fights.must_clear or spawner.index in fights.watched or world.soldiers:
                due = sum(repeats + 1 for _, index, repeats in world.timers if index == spawner.index)
                waiting = due if spawner.index in world.on else spawner[Releases].count
                left += waiting * ((spawner[Releases].body["health"] or 3) + _DEED)
        return left


def _resting_boulders(world: World) -> frozenset[int]:
    return frozenset(cell for cell in world.boulders if cell not in world.drifting or world.drifting[cell][1] == STILL)


def _push_range(board: Board) -> set[int]:
    """The cells from which a boulder might be got onto a plate."""
    cells = set(board.plate_cells if board.having(Pushable) else ())
    for cell in (queue := list(cells)):
        for offset in board.steps:
            source = cell + offset
            if source in cells or board.flags[source] & (Cell.WALL | Cell.PIT):
                continue
            if source in board.steering or not board.flags[source + offset] & (Cell.WALL | Cell.PIT):
                cells.add(source)
                queue.append(source)
    return cells
