"""Walking into a cell."""

from game.prover import roles
from game.prover.plan.goals import CRATE_COST, PlanStep
from game.prover.plan.puzzle import Puzzle
from game.prover.play.legs.base import PlannedLeg, doomed_crates
from game.rules.actor import Duty
from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.pushing import is_drifting
from game.rules.traits import (
    Covers,
    Power,
)
from game.rules.world import World

_FAR = 40
_NEARLY_THERE = 16


class EnterLeg(PlannedLeg):
    def __init__(self, puzzle: Puzzle, way_out: Piece, stage: PlanStep) -> None:
        super().__init__(puzzle, way_out, stage)
        goal, board = self.goal, puzzle.board
        here = board.at.get(goal.cell, ())
        self._is_push = goal.cell in self.before.boulders
        self._arrivals = {goal.cell, *map(board.arrival, here)}
        self._needs_side = self._is_push or goal.cell in puzzle.slides
        # Where things slide, only their ending as planned shows that nothing got in the way.
        self._ends_with = (
            self.after.boulders.keys() if self.after and puzzle.has_drift and not is_drifting(self.after) else None
        )
        if self.after:
            self._arrivals = {self.after.hero.cell} | (set() if goal.cell in puzzle.slides else self._arrivals)
        self._timed = puzzle.timed & self.before.on & self.after.on if self.after else frozenset()
        self._gate = next((piece for piece in here if piece in puzzle.lures.gates), None)
        plates = puzzle.lures.gates[self._gate] if self._gate else []
        # A soldier who works the plates will be needed again, so a monster straying onto one is no reason to leave him.
        self._is_escort = any(actor.breed.is_soldier and actor.cell in plates for actor in self.before.actors)
        self._steps_to_spare = 0  # those that a giant must still have on arrival
        # Crates must first go from the goal, from the cell before it, and from where a pushed boulder rolls.
        spots = (goal.side, goal.cell, 2 * goal.cell - goal.side if self._is_push else goal.cell)
        self.crates_ahead = frozenset(
            s for s in spots if board.flags[s] & Cell.CRATE and self.before.has_power(Power.BOMBS)
        )
        if goal.length <= 2 and not self._gate:
            # On a path of single steps, a bomb laid for later must be able to outweigh one more step.
            self.worth = 3 * goal.length

    def reserve_giant_steps(self, needed_after: int) -> int:
        """Given the steps that a giant needs once this leg is done, returns those that he needs before it."""
        here = [p for p in self.puzzle.board.at.get(self.goal.cell, ()) if p.index not in self.before.gone]
        is_kept, is_crate = needed_after and not any(map(roles.is_giant, here)), any(p.has(Covers) for p in here)
        self._steps_to_spare = needed_after + 1 if is_kept else int(is_crate)
        return self._steps_to_spare and self._steps_to_spare + self.goal.length - 1

    def is_met(self, world: World, came_from: int) -> bool:
        if self._gate and self._is_escort and self._luring(world, self._gate) > _NEARLY_THERE:
            return False
        if self._ends_with is not None and world.boulders.keys() != self._ends_with:
            return False
        return world.hero.cell in self._arrivals and self.goal.cell - came_from in world.board.steps

    def may_step(self, cell: int, onward: int) -> bool:
        if onward == self.goal.cell:
            return not self._needs_side or cell == self.goal.side
        return onward not in self.forbidden

    def lead(self, world: World) -> int | None:
        goal = self.goal
        if self._needs_side and world.hero.cell == goal.side:
            return world.board.steps.index(goal.cell - goal.side)
        return self.towards(world, goal.side if self._needs_side else goal.cell)

    def distance(self, world: World) -> float | None:
        if not self._timed <= world.on:  # The race is lost.
            return None
        walk = self.walk_to(world, self.goal.side if self._needs_side else self.goal.cell, may_stand=self._needs_side)
        if walk is None or (self._steps_to_spare and world.hero.giant - walk + 1 < self._steps_to_spare):
            return None
        doomed = doomed_crates(world) if self.crates_ahead else ()
        crates = sum(0.2 if cell in doomed else 1 for cell in self.crates_ahead if world.flags(cell) & Cell.CRATE)
        return walk + CRATE_COST * crates + (self._luring(world, self._gate) if self._gate else 0)

    def lure_score(self, world: World, noise: int) -> int | None:
        if not self._gate or not world.flags(self._gate.cell) & Cell.BARRED:
            return None
        near = self._to_plate(self._gate, noise)
        return -near if roles.is_inverted(self._gate) else near

    def _luring(self, world: World, gate: Piece) -> float:
        """How far others still are from opening the gate. One that is on its way to a noise is nearly there."""
        if not world.flags(gate.cell) & Cell.BARRED and not self._is_escort:
            return 0
        others = [actor for actor in world.actors if actor.breed.is_soldier or not self._is_escort]
        spots = [(actor.cell, actor.goal if actor.duty == Duty.INVESTIGATE else actor.cell) for actor in others]
        aways = [self._to_plate(gate, now) + 2 * self._to_plate(gate, soon) for now, soon in spots]
        away = min(aways, default=3 * _FAR)
        return max(0, 12 - away) if roles.is_inverted(gate) else 2 * away + 4

    def _to_plate(self, gate: Piece, cell: int) -> int:
        return min(self.puzzle.lures.walks_to(plate).get(cell, _FAR) for plate in self.puzzle.lures.gates[gate])
