"""Play with no plan: any step is allowed, and only a win ends it."""

from game.prover import roles
from game.prover.lines_of_fire import firing_cells, with_gates_open
from game.prover.plan.puzzle import Puzzle
from game.prover.play.legs.base import Leg, living_monsters
from game.prover.play.legs.fighting import HEALTH_COST, giant_strength
from game.rules.actor import Actor
from game.rules.board import Piece
from game.rules.geometry import STOPS_FEET, Cell
from game.rules.traits import (
    Grants,
    Power,
    Releases,
)
from game.rules.world import World

_DEED_WORTH = 6
_FAR = 99


class FreeLeg(Leg):
    def __init__(self, puzzle: Puzzle, way_out: Piece) -> None:
        super().__init__(puzzle, way_out)
        self._idle = puzzle.supplies.union(
            p.index for p in puzzle.board.having(Grants) if roles.is_prize(p) and p not in puzzle.marks
        )
        self._firing: dict[int, list[int]] = {}

    def prey(self, world: World) -> list[Actor]:
        fights = self.puzzle.fights
        return [actor for actor in living_monsters(world) if fights.must_clear or actor.breed.piece in fights.watched]

    def distance(self, world: World) -> float | None:
        board, prey = world.board, self.prey(world)
        done = len(world.gone - self._idle) + len(world.on - self._idle)
        health: float = sum(actor.health + 2 for actor in prey)
        if self.puzzle.fights.must_clear:
            health += sum(3 * (left + 1) for _, index, left in world.timers if board.pieces[index].has(Releases))
        goals = [cell for actor in prey for cell in self._vantages(world, actor)] or [self.way_out.cell]
        if self.puzzle.fights.by_giant:
            potions = [potion.cell for potion in roles.giants(board) if potion.index not in world.gone]
            health -= giant_strength(world, len(potions))
            goals = potions if prey and not world.hero.giant else goals
        walks = self.field(
            world.hero.cell if prey else None,
            [world.hero.cell if prey else self.way_out.cell],
            lambda: lambda cell: None if board.flags[cell] & Cell.WALL else 8 if board.flags[cell] & Cell.PIT else 1,
        )
        if not goals:
            return None
        walk = min(walks.get(cell, _FAR) for cell in goals) if prey else walks.get(world.hero.cell, 0)
        return walk / 2 - _DEED_WORTH * done + HEALTH_COST * health

    def _vantages(self, world: World, actor: Actor) -> list[int]:
        """Where to attack from. One that never moves may be out of reach but for a bolt."""
        if actor.breed.speed or not world.has_power(Power.FIRE):
            return [actor.cell]
        if actor.cell not in self._firing:
            cells = firing_cells(with_gates_open(world), actor.cell)
            self._firing[actor.cell] = [cell for cell in cells if not world.flags(cell) & STOPS_FEET] or [actor.cell]
        return self._firing[actor.cell]
