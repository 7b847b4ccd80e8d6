"""Plans that need a monster or soldier on, or off, a plate."""

from collections.abc import Iterator
from dataclasses import replace

from game.prover import roles
from game.prover.plan.goals import NOWHERE, Goal
from game.rules.board import Board, Piece
from game.rules.geometry import Cell
from game.rules.traits import (
    Releases,
    Shutter,
    WorkedBy,
)
from game.rules.world import World

_COST = 100  # so that a plan without one comes first
_RANGE = 40


class Lures:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._walks: dict[int, dict[int, int]] = {}
        self.gates: dict[Piece, list[int]] = {}  # gates with plates that others can get to, and those plates
        posts = {mover.cell for mover in roles.walkers(board)}
        for gate in board.having(Shutter) if posts else ():
            plates = [s.cell for s in roles.switches(board, gate) if roles.is_worked(s, WorkedBy.WEIGHT)]
            if in_reach := [plate for plate in plates if not posts.isdisjoint(self.walks_to(plate))]:
                self.gates[gate] = in_reach

    def options(self, world: World, goals: list[Goal]) -> Iterator[tuple[Goal, World]]:
        """One for each shut gate that the hero has come to."""
        ahead = {goal.cell for goal in goals if world.flags(goal.cell) & Cell.BARRED}
        for gate, plates in self.gates.items():
            walks, pieces = self.walks_to(plates[0]), self._board.pieces
            movers = [
                a for a in world.actors if pieces[a.breed.piece][Releases].body["speed"] and a.breed.post in walks
            ]
            if movers and gate.cell in ahead:
                after = world.copy()
                chosen = min(movers, key=lambda actor: (actor.cell not in plates, walks[actor.breed.post]))
                lured = after.actors[world.actors.index(chosen)]
                lured.breed = replace(lured.breed, speed=0)
                lured.cell = NOWHERE if roles.is_inverted(gate) else plates[0]
                yield Goal("lure", plates[0], cost=_COST), after

    def walks_to(self, plate: int) -> dict[int, int]:
        """The steps from each cell near a plate, with only walls and pits in the way."""
        if plate not in self._walks:
            walks = self._walks[plate] = {plate: 0}
            for cell in (queue := [plate]):
                for onward in (cell + offset for offset in self._board.steps if walks[cell] < _RANGE):
                    if onward not in walks and not self._board.flags[onward] & (Cell.WALL | Cell.PIT):
                        walks[onward] = walks[cell] + 1
                        queue.append(onward)
        return self._walks[plate]
