"""What all legs share."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from game.prover import roles
from game.prover.plan.goals import CRATE_COST, PlanStep
from game.prover.plan.puzzle import Puzzle
from game.rules.actor import Actor
from game.rules.board import Piece
from game.rules.bombs import DAMAGE, blast_of
from game.rules.floors import is_against
from game.rules.geometry import OVERLAPPING, TICKS_PER_CELL, Cell
from game.rules.traits import (
    Collapses,
    Covers,
    Fleeting,
    Grants,
    Power,
    Shutter,
    Switch,
    WorkedBy,
)
from game.rules.world import World

_MOST_CACHED_CELLS = 2_000_000

Toll = Callable[[int], int | None]
Field = dict[int, int]


class Leg:
    """Distances are roughly in cells walked."""

    forbidden: frozenset[int] = frozenset()
    worth = 10_000  # more than any distance, so that meeting the goal always counts as progress
    worth_of_the_rest = 0

    def __init__(self, puzzle: Puzzle, way_out: Piece) -> None:
        self.puzzle = puzzle
        self.way_out = way_out
        self.before = puzzle.start
        self._fields: dict[object, Field] = {}
        self._cached_cells = 0

    def distance(self, world: World) -> float | None:
        """None if the goal is out of reach."""
        raise NotImplementedError

    def is_met(self, world: World, came_from: int) -> bool:
        return False

    def may_step(self, cell: int, onward: int) -> bool:
        return onward not in self.forbidden

    def lead(self, world: World) -> int | None:
        """The direction that is right unless something gets in the way."""
        return None

    def prey(self, world: World) -> list[Actor]:
        return []

    def targets(self, world: World) -> list[int]:
        """The cells that are worth a touch or a bolt."""
        return list(self.puzzle.strikes.targets(world)) if self.puzzle.strikes.pieces else []

    def lure_score(self, world: World, noise: int) -> int | None:
        """How far from useful a noise in a cell would be, or None if no lure is wanted."""
        return None

    def field(self, key: object, sources: Iterable[int], toll: Callable[[], Toll]) -> Field:
        """The cost from each cell to the nearest source, kept under `key`."""
        if key not in self._fields:
            if self._cached_cells > _MOST_CACHED_CELLS:
                self._fields, self._cached_cells = {}, 0
            self._fields[key] = self._spread(sources, toll())
            self._cached_cells += len(self._fields[key])
        return self._fields[key]

    def _spread(self, sources: Iterable[int], toll: Toll) -> Field:
        field = dict.fromkeys(sources, 0)
        queue, steps = [(0, cell) for cell in sorted(field)], self.puzzle.board.steps
        start, arrows = self.before, self.puzzle.board.arrows
        while queue:
            cost, cell = heappop(queue)
            if len(field) % 4096 == 0:
                self.puzzle.deadline.check()
            for offset in steps:
                onward = cell + offset
                if arrows and is_against(start, start.hero, onward, -offset):
                    continue
                if onward not in field and (price := toll(onward)) is not None:
                    field[onward] = cost + price
                    heappush(queue, (cost + price, onward))
        return field


class PlannedLeg(Leg):
    def __init__(self, puzzle: Puzzle, way_out: Piece, stage: PlanStep) -> None:
        super().__init__(puzzle, way_out)
        self.goal, self.before, self.after = stage
        shunned, self.tolls = puzzle.hazards(self.before)
        at = puzzle.board.at
        self.forbidden = shunned.union(
            cell
            for cell in puzzle.eventful_cells(self.before)
            if cell in self.before.boulders
            or cell in puzzle.slides
            or any(not _is_harmless(p) for p in at[cell] if p in puzzle.marks)
        )
        self._obstacles = frozenset(p.index for trait in (Covers, Collapses) for p in puzzle.board.having(trait))

    def targets(self, world: World) -> list[int]:
        """Only what the plan has burning by now, which something has put out."""
        found = self.puzzle.strikes.targets(world) if self.puzzle.strikes.pieces else {}
        return [cell for cell, piece in found.items() if piece.index in self.before.on]

    def walk_to(self, world: World, goal: int, may_stand: bool = True) -> int | None:
        cell, board, field = world.hero.cell, world.board, self.field_from(world, goal)
        if cell in field and (may_stand or cell != goal):
            # A trap that he stands on is paid for.
            return field[cell] - (0 if board.flags[cell] & Cell.CRATE or cell == goal else self.tolls.get(cell, 0))
        # He stands where he may not return, such as on the lever that he has just pulled.
        return min((field[cell + offset] + 1 for offset in board.steps if cell + offset in field), default=None)

    def towards(self, world: World, goal: int) -> int | None:
        cell, field = world.hero.cell, self.field_from(world, goal)
        ways = [(field[cell + offset], way) for way, offset in enumerate(world.board.steps) if cell + offset in field]
        return min(ways)[1] if ways and cell != goal else None

    def field_from(self, world: World, source: int, switches: object = None) -> Field:
        doomed = doomed_crates(world)
        key = (source, world.gone & self._obstacles, doomed, switches)
        return self.field(key, [source], lambda: self._tolls(world, doomed))

    def _tolls(self, world: World, doomed: frozenset[int]) -> Toll:
        changed, base, planned = world.changed, world.board.flags, self.before.flags
        forbidden, tolls, has_bombs = self.forbidden, self.tolls, self.before.has_power(Power.BOMBS)

        def toll(cell: int) -> int | None:
            flags = changed.get(cell, base[cell])
            if flags & (Cell.WALL | Cell.PIT) or cell in forbidden or flags & planned(cell) & Cell.BARRED:
                return None
            if planned(cell) & OVERLAPPING and self.before.blocks_hero(cell):
                return None
            if flags & Cell.CRATE and not self.puzzle.fights.by_giant:
                return None if not has_bombs else CRATE_COST // 2 if cell in doomed else 1 + CRATE_COST
            return 1 + (tolls.get(cell, 0) if not base[cell] & Cell.CRATE else 0)

        return toll


class WaitLeg(PlannedLeg):
    def is_met(self, world: World, came_from: int) -> bool:
        return (
            self.goal.pieces.isdisjoint(world.on)
            if self.goal.pieces <= self.before.on
            else self.goal.pieces <= world.on
        )

    def distance(self, world: World) -> float | None:
        due = max((tick for tick, index, _ in world.timers if index in self.goal.pieces), default=world.tick)
        due = max([due, *(world.lapses.get(index, 0) for index in self.goal.pieces)])
        crowd = sum(actor.health for actor in world.actors if not actor.breed.is_soldier)
        return 2 * (due - world.tick) / TICKS_PER_CELL + 4 * crowd


def _is_harmless(piece: Piece) -> bool:
    """Whether meeting it out of turn does a plan no harm."""
    is_gift = piece.has(Grants) and not (roles.is_giant(piece) or piece.has(Switch))
    return (
        is_gift
        or piece.has(Covers)
        or piece.has(Shutter)
        or piece.has(Fleeting)
        or roles.is_worked(piece, WorkedBy.WEIGHT)
    )


def doomed_crates(world: World) -> frozenset[int]:
    return frozenset(crate for bomb in world.bombs for crate in blast_of(world, bomb)[1])


def living_monsters(world: World) -> list[Actor]:
    """One that stands still in a coming blast is as good as dead, so a second bomb is seen to add to the first."""
    return [
        actor
        for actor in world.actors
        if not actor.breed.is_soldier and (actor.breed.speed or actor.cell not in world.danger or actor.health > DAMAGE)
    ]
