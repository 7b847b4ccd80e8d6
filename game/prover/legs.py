"""A leg is one goal of a plan as the real search sees it: is it met, how far off is it, and where not to tread."""

from collections.abc import Callable, Iterable
from functools import cached_property
from heapq import heappop, heappush

from game.prover.puzzle import CRATE_COST, Plan, Puzzle, Stage
from game.rules.actor import Actor, Duty
from game.rules.board import Piece
from game.rules.bombs import DAMAGE, blast_of
from game.rules.geometry import Cell
from game.rules.things.portal import destination
from game.rules.walking import TICKS_PER_CELL
from game.rules.world import World

_HARMLESS = ("key", "plate", "clock", "heart", "crate")
_HEALTH_COST = 14
_FAR = 40
_MOST_CACHED_CELLS = 2_000_000


class Leg:
    """By itself, a leg with no plan behind it: any step is allowed, and only a win meets it."""

    forbidden: frozenset[int] = frozenset()
    lures: tuple[int, ...] = ()  # plates that someone else must stand on

    def __init__(self, puzzle: Puzzle, way_out: Piece) -> None:
        self.puzzle = puzzle
        self.way_out = way_out
        self._fields: dict[object, dict[int, int]] = {}
        self._cached_cells = 0

    def is_met(self, world: World, came_from: int) -> bool:
        return False

    def may_step(self, cell: int, onward: int) -> bool:
        return onward not in self.forbidden

    def prey(self, world: World) -> list[Actor]:
        return []

    def distance(self, world: World) -> float | None:
        """Roughly the cells still to walk, or None if the goal is out of reach."""
        if not self._fields:
            walls = world.board.flags
            self._fields[None] = self._spread([self.way_out.cell], lambda cell: None if walls[cell] & Cell.WALL else 1)
        pieces = world.board.pieces
        done = sum(pieces[index].name not in ("coin", "crumble", "crate") for index in (*world.gone, *world.on))
        health = sum(actor.health for actor in world.actors) if self.puzzle.must_fight else 0
        return self._fields[None].get(world.hero.cell, 0) / 2 - 6 * done + 6 * health

    def _spread(self, sources: Iterable[int], toll: Callable[[int], int | None]) -> dict[int, int]:
        field = dict.fromkeys(sources, 0)
        queue, steps = [(0, cell) for cell in field], self.puzzle.board.steps
        while queue:
            cost, cell = heappop(queue)
            if len(field) % 4096 == 0:
                self.puzzle.deadline.check()
            for offset in steps:
                onward = cell + offset
                if onward not in field and (price := toll(onward)) is not None:
                    field[onward] = cost + price
                    heappush(queue, (cost + price, onward))
        return field


class PlannedLeg(Leg):
    def __init__(self, puzzle: Puzzle, way_out: Piece, stage: Stage) -> None:
        super().__init__(puzzle, way_out)
        self.goal, self.before = stage
        at = puzzle.board.at
        self.forbidden = puzzle.shunned.union(
            cell
            for cell in puzzle.eventful_cells(self.before)
            if cell in self.before.boulders or any(p.name not in _HARMLESS for p in at[cell] if p in puzzle.marks)
        )
        self.lures = tuple(
            sorted(self.before.pressed - puzzle.start.pressed & {actor.cell for actor in self.before.actors})
        )
        self._obstacles = frozenset(piece.index for piece in puzzle.board.named("crate", "crumble"))

    def field_from(self, world: World, source: int) -> dict[int, int]:
        doomed = frozenset(crate for bomb in world.bombs for crate in blast_of(world, bomb)[1])
        key = (source, world.gone & self._obstacles, doomed, world.on if self.goal.verb == "defeat" else None)
        if key not in self._fields:
            if self._cached_cells > _MOST_CACHED_CELLS:
                self._fields, self._cached_cells = {}, 0
            self._fields[key] = self._spread([source], self._tolls(world, doomed))
            self._cached_cells += len(self._fields[key])
        return self._fields[key]

    def _tolls(self, world: World, doomed: frozenset[int]) -> Callable[[int], int | None]:
        changed, base, planned = world.changed, world.board.flags, self.before.flags
        forbidden, tolls, has_bombs = self.forbidden, self.puzzle.tolls, self.puzzle.settings.bombs

        def toll(cell: int) -> int | None:
            flags = changed.get(cell, base[cell])
            if flags & (Cell.WALL | Cell.PIT) or cell in forbidden or flags & planned(cell) & Cell.BARRED:
                return None
            if flags & Cell.CRATE:
                return None if not has_bombs else CRATE_COST // 2 if cell in doomed else 1 + CRATE_COST
            return 1 + (tolls.get(cell, 0) if not base[cell] & Cell.CRATE else 0)

        return toll


class EnterLeg(PlannedLeg):
    def __init__(self, puzzle: Puzzle, way_out: Piece, stage: Stage) -> None:
        super().__init__(puzzle, way_out, stage)
        goal = self.goal
        self.is_push = goal.cell in self.before.boulders
        portals = [piece for piece in self.before.pieces_at(goal.cell) if piece.name == "portal"]
        self.arrivals = {goal.cell, *(destination(self.before, portal) for portal in portals)}
        self.steps_to_spare = 0  # those that a giant must still have on arrival
        # Crates there must go first: the goal's own, and the one that a pushed boulder rolls into.
        self.to_clear = (goal.cell, 2 * goal.cell - goal.side) if self.is_push else (goal.cell,)

    def reserve_giant_steps(self, needed_after: int) -> int:
        """Given the steps that a giant needs once this leg is done, returns those that he needs before it."""
        here = {p.name for p in self.puzzle.board.at.get(self.goal.cell, ()) if p.index not in self.before.gone}
        self.steps_to_spare = needed_after + 1 if needed_after and "giant" not in here else int("crate" in here)
        return self.steps_to_spare and self.steps_to_spare + self.goal.length - 1

    def is_met(self, world: World, came_from: int) -> bool:
        return world.hero.cell in self.arrivals and self.goal.cell - came_from in world.board.steps

    def may_step(self, cell: int, onward: int) -> bool:
        if onward == self.goal.cell:
            return not self.is_push or cell == self.goal.side
        return onward not in self.forbidden

    def distance(self, world: World) -> float | None:
        cell = world.hero.cell
        field = self.field_from(world, self.goal.side if self.is_push else self.goal.cell)
        if cell in field and cell != self.goal.cell:
            walk = field[cell]
        else:  # He stands where he may not return, such as on the lever that he has just pulled.
            around = [field[cell + offset] for offset in world.board.steps if cell + offset in field]
            if not around:
                return None
            walk = min(around) + 1
        if cell in world.board.at and not world.board.flags[cell] & Cell.CRATE and cell in field:
            walk -= self.puzzle.tolls.get(cell, 0)  # The trap that he stands on is paid for.
        if self.steps_to_spare and world.hero.giant - walk + 1 < self.steps_to_spare:
            return None
        crates = sum(bool(world.flags(spot) & Cell.CRATE) for spot in self.to_clear)
        return walk + CRATE_COST * crates + (self._luring(world) if self.lures else 0)

    def _luring(self, world: World) -> float:
        """How far the others still are from their plates, unless he is already past the gates."""
        if world.hero.cell in self._beyond_the_gates:
            return 0
        total = 0.0
        for plate in self.lures:
            walks = self.puzzle.walks_to(plate)
            # One that is on its way to a noise is as good as there.
            spots = [(a.cell, a.goal if a.duty == Duty.INVESTIGATE else a.cell) for a in world.actors]
            total += min((walks.get(now, _FAR) + 2 * walks.get(soon, _FAR) for now, soon in spots), default=3 * _FAR)
        return total

    @cached_property
    def _beyond_the_gates(self) -> dict[int, int]:
        board, before = self.puzzle.board, self.before
        plates = [piece.index for cell in self.lures for piece in board.at[cell]]
        gates = {gate.cell for plate in plates for gate in board.listeners_of.get(plate, ())}
        blocked = Cell.WALL | Cell.PIT | Cell.BARRED
        return self._spread([self.goal.cell], lambda cell: None if cell in gates or before.flags(cell) & blocked else 1)


class WaitLeg(PlannedLeg):
    def is_met(self, world: World, came_from: int) -> bool:
        return self.goal.pieces <= world.on

    def distance(self, world: World) -> float | None:
        due = max((tick for tick, index, _ in world.timers if index in self.goal.pieces), default=world.tick)
        crowd = sum(actor.health for actor in world.actors if not actor.breed.is_soldier)
        return 2 * (due - world.tick) / TICKS_PER_CELL + crowd


class DefeatLeg(PlannedLeg):
    def is_met(self, world: World, came_from: int) -> bool:
        return not self.prey(world) and all(index not in self.goal.pieces for _, index, _ in world.timers)

    def prey(self, world: World) -> list[Actor]:
        return [actor for actor in world.actors if actor.breed.piece in self.goal.pieces]

    def distance(self, world: World) -> float | None:
        pieces, prey = world.board.pieces, self.prey(world)
        pending = [(tick, pieces[index].props, left) for tick, index, left in world.timers if index in self.goal.pieces]
        # One that stands still in a coming blast is as good as dead, so a second bomb is seen to add to the first.
        prey = [a for a in prey if a.breed.speed or a.cell not in world.danger or a.health > DAMAGE]
        health: float = sum(actor.health + 2 for actor in prey)
        health += sum((left + 1) * ((props["health"] or 3) + 5) for _, props, left in pending)
        if not prey:
            return _HEALTH_COST * health + 2 * (pending[0][0] - world.tick) / TICKS_PER_CELL if pending else 0
        field, (x, y) = self.field_from(world, world.hero.cell), world.board.xy(world.hero.cell)
        if self.puzzle.fights_by_giant:
            potions = [
                field[p.cell] for p in world.board.named("giant") if p.index not in world.gone and p.cell in field
            ]
            health += -1.5 * len(potions) - world.hero.giant / 5
            if not world.hero.giant:
                return _HEALTH_COST * health + min(potions) if potions else None
        urgent = [actor for actor in prey if actor.duty == Duty.FIGHT] or prey
        cells = [(actor.cell, *world.board.xy(actor.cell)) for actor in urgent]
        nearest = min(field.get(cell, 2 * (abs(to_x - x) + abs(to_y - y))) for cell, to_x, to_y in cells)
        return _HEALTH_COST * health + max(nearest, 3)


def legs_of(puzzle: Puzzle, way_out: Piece, plan: Plan) -> list[Leg]:
    kinds = {"enter": EnterLeg, "wait": WaitLeg, "defeat": DefeatLeg}
    # A lure is no leg of its own: it must still hold while he walks the next.
    legs: list[Leg] = [kinds[stage.goal.verb](puzzle, way_out, stage) for stage in plan if stage.goal.verb != "lure"]
    needed = 0
    for leg in reversed(legs):
        if isinstance(leg, EnterLeg):
            needed = leg.reserve_giant_steps(needed)
    return legs
