"""A leg is one goal of a plan as the real search sees it: is it met, how far off is it, and where not to tread."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from game.prover.planner import Plan, Stage
from game.prover.puzzle import CRATE_COST, Puzzle
from game.rules.actor import Actor, Duty
from game.rules.board import Piece
from game.rules.bombs import blast_of
from game.rules.geometry import Cell
from game.rules.things.portal import destination
from game.rules.walking import TICKS_PER_CELL
from game.rules.world import World

_HARMLESS = ("key", "plate", "clock", "heart", "crate", "giant")
_HEALTH_COST = 14
_MOST_CACHED_CELLS = 2_000_000


class Leg:
    """By itself, a leg with no plan behind it: any step is allowed, and only a win meets it."""

    forbidden: frozenset[int] = frozenset()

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
        # Crates there must go first: the goal's own, and the one that a pushed boulder rolls into.
        self.to_clear = (goal.cell, 2 * goal.cell - goal.side) if self.is_push else (goal.cell,)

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
        return walk + CRATE_COST * sum(bool(world.flags(spot) & Cell.CRATE) for spot in self.to_clear)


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
        health = sum(actor.health + 2 for actor in prey)
        health += sum((left + 1) * ((props["health"] or 3) + 5) for _, props, left in pending)
        if not prey:
            return _HEALTH_COST * health + 2 * (pending[0][0] - world.tick) / TICKS_PER_CELL if pending else 0
        field, (x, y) = self.field_from(world, world.hero.cell), world.board.xy(world.hero.cell)
        urgent = [actor for actor in prey if actor.duty == Duty.FIGHT] or prey
        cells = [(actor.cell, *world.board.xy(actor.cell)) for actor in urgent]
        nearest = min(field.get(cell, 2 * (abs(to_x - x) + abs(to_y - y))) for cell, to_x, to_y in cells)
        return _HEALTH_COST * health + max(nearest, 3)


def legs_of(puzzle: Puzzle, way_out: Piece, plan: Plan) -> list[Leg]:
    kinds = {"enter": EnterLeg, "wait": WaitLeg, "defeat": DefeatLeg}
    return [kinds[stage.goal.verb](puzzle, way_out, stage) for stage in plan]
