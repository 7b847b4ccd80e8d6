"""Plays a plan for real: a best-first search over short stretches, on copies of the world."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import count

from game.prover.deadline import Deadline
from game.prover.legs import Leg
from game.prover.moves import Trial, bomb_and_shelter, distance_to, is_worth_a_bomb, volley
from game.prover.puzzle import HIT_COST
from game.prover.standards import Standard
from game.rules.buttons import IDLE, Buttons
from game.rules.geometry import STOPS_FEET, UNIT, Cell
from game.rules.inputs import Inputs
from game.rules.spells import BOLT_TICKS
from game.rules.walking import TICKS_PER_CELL
from game.rules.world import World

_LEG_WORTH = 10_000  # more than any leg's distance, so that a goal met always counts as progress
_FIRST_RETREAT_TICKS = 120
_PLAIN_POSITIONS = 500  # tried before any trick
_GUARD_RANGE = 9 * UNIT


@dataclass
class Effort:
    """How far a search got, for an undecided verdict."""

    positions: int = 0
    goals_met: int = 0
    goals: int = 0
    cell: int | None = None


class Search:
    """One attempt. Its `temper` seeds the weights, so that the next attempt fails differently."""

    def __init__(self, legs: Sequence[Leg], deadline: Deadline, effort: Effort, temper: int, patience: int) -> None:
        self._legs, self._deadline, self._effort, self._patience = legs, deadline, effort, patience
        self._random = random.Random(temper)
        self._haste = self._random.choice((0.1, 0.3, 0.6, 0.85)) if temper else 0.5
        self._boredom = self._random.choice((0.3, 1, 2)) if temper else 1
        self._noise = self._random.choice((0.5, 2, 5)) if temper else 0
        self._bloodlust = self._random.choice((0, 3, 8)) if temper else 2
        self._watchfulness = self._random.choice((0, 1, 2)) if temper else 0
        self._queue: list[tuple[float, int, float, int, Trial]] = []
        self._order = count()
        self._seen: set[int] = set()
        self._visits = Counter[object]()
        self._periods: set[int] = set()

    def run(self, world: World, standard: Standard) -> Inputs | None:
        self._periods = {trap.props["period"] for trap in world.board.named("trap")} - {0}
        self._add(Trial(world.copy(), standard), 0, 0)
        best, best_tick, stalled, retreat, record = float("inf"), 0, 0, _FIRST_RETREAT_TICKS, float("inf")
        while self._queue:
            self._deadline.check()
            _, _, remaining, leg, trial = heappop(self._queue)
            stalled += 1
            if remaining < best:
                best, best_tick, stalled = remaining, trial.world.tick, 0
                if remaining < record:
                    record, retreat = remaining, _FIRST_RETREAT_TICKS
                    self._note(trial, leg)
            elif stalled > self._patience:
                # The mistake may lie well back: forget everything since then, and go further back each time.
                self._queue = [entry for entry in self._queue if entry[4].world.tick < best_tick - retreat]
                heapify(self._queue)
                best, retreat = float("inf"), retreat * 3
                continue
            for child, surcharge in self._children(trial, self._legs[leg]):
                if child.world.exit is self._legs[leg].way_out:
                    return child.history()
                if child.world.outcome == "playing":
                    reached = leg + self._legs[leg].is_met(child.world, trial.world.hero.cell)
                    self._add(child, min(reached, len(self._legs) - 1), surcharge)
        return None

    def _note(self, trial: Trial, leg: int) -> None:
        effort = self._effort
        if leg >= effort.goals_met:
            effort.goals_met, effort.goals, effort.cell = leg, len(self._legs), trial.world.hero.cell

    def _add(self, trial: Trial, leg: int, surcharge: float) -> None:
        world, hero = trial.world, trial.world.hero
        self._effort.positions += 1
        situation = (leg, hero.cell, hero.giant, hero.lives, world.gone, world.on, *world.boulders, *world.bombs)
        state = hash((situation, self._moment(world)))
        if state in self._seen:
            return
        self._seen.add(state)
        distance = self._legs[leg].distance(world)
        if distance is None:
            return
        remaining = distance + _LEG_WORTH * (len(self._legs) - leg) + HIT_COST * world.hits
        remaining += self._bloodlust * (len(world.actors) - 2 * world.soldiers)
        familiar = (
            *self._pursuers(world),
            leg,
            hero.cell,
            round(distance / 8),
            len(world.bombs),
            world.hits,
            world.tick < hero.cloaked_until,
        )
        self._visits[familiar] += 1
        rank = remaining + self._haste * world.tick / TICKS_PER_CELL + self._boredom * self._visits[familiar]
        rank += surcharge + self._noise * self._random.random()
        heappush(self._queue, (rank, next(self._order), remaining, leg, trial))

    def _pursuers(self, world: World) -> list[tuple[int, int]]:
        """Roughly where the nearest hunters are. Drawing one somewhere new is worth as much as going there."""
        hunters = [actor for actor in world.actors if actor.breed.mind != "wander"] if self._watchfulness else []
        nearest = sorted(hunters, key=lambda actor: distance_to(world, actor))[: self._watchfulness]
        return [(actor.px // (3 * UNIT), actor.py // (3 * UNIT)) for actor in nearest]

    def _moment(self, world: World) -> object:
        """What sets two visits to one situation apart. Where nothing moves, the first is as good as any."""
        tick, hero = world.tick, world.hero
        if world.actors or world.bombs or world.fires or world.timers:
            actors = [(actor.px, actor.py, actor.health, actor.goal) for actor in world.actors]
            return (tick, hero.cloak_ready, *world.bombs.values(), world.bolts, *actors)
        return (max(0, hero.safe_until - tick), *(tick % period for period in self._periods))

    def _children(self, trial: Trial, leg: Leg) -> Iterator[tuple[Trial, float]]:
        """Each next stretch, with a surcharge on those that are seldom needed."""
        world, cell = trial.world, trial.world.hero.cell
        settings = world.level.settings
        for direction, offset in enumerate(world.board.steps):
            if leg.may_step(cell, cell + offset) and _may_give_way(world, cell + offset):
                child = trial.branch()
                if child.walk(direction):
                    yield child, 0
        for ticks in self._pauses(world):
            child = trial.branch()
            if child.hold(IDLE, ticks):
                yield child, 0
        if settings.bombs and not world.hero.held and is_worth_a_bomb(world):
            for child in bomb_and_shelter(trial, lambda onward: onward not in leg.forbidden):
                yield child, 0.5
        if (settings.fire or settings.cloak) and world.actors and not world.hero.held:
            yield from self._spells(trial, leg)

    def _pauses(self, world: World) -> Iterator[int]:
        if world.actors or world.bombs or world.fires or world.timers or self._periods:
            yield TICKS_PER_CELL
        if world.timers or (world.actors and world.hero.giant) or any(a.breed.beat or a.duty for a in world.actors):
            yield 4 * TICKS_PER_CELL
        if self._periods:
            around = (world.board.at.get(world.hero.cell + offset, ()) for offset in world.board.steps)
            if any(piece.name == "trap" for pieces in around for piece in pieces):
                yield TICKS_PER_CELL // 3 + 1

    def _spells(self, trial: Trial, leg: Leg) -> Iterator[tuple[Trial, float]]:
        world, hero, settings = trial.world, trial.world.hero, trial.world.level.settings
        watched = any(a.breed.mind != "wander" and distance_to(world, a) < _GUARD_RANGE for a in world.actors)
        presses = (
            [(Buttons(cloak=True), 1, 2.0)] if settings.cloak and watched and world.tick >= hero.cloak_ready else []
        )
        if settings.fire and world.tick >= hero.fire_ready:
            monsters = sorted((a for a in world.actors if not a.breed.is_soldier), key=lambda a: distance_to(world, a))
            for monster in monsters[:3]:
                child = volley(trial, monster) or (volley(trial, monster, shots=1) if monster.health > 1 else None)
                if child:
                    # A kill that the plan does not ask for is still worth about the time that it takes.
                    yield child, -2 * (len(world.actors) - len(child.world.actors))
            if leg.lures or (watched and self._effort.positions > _PLAIN_POSITIONS):  # a noise, to draw a guard away
                presses.append((Buttons(fire=self._random.randrange(0, 360, 15)), BOLT_TICKS, 2))
        for buttons, ticks, surcharge in presses:
            child = trial.branch()
            if child.hold(buttons, 1) and child.hold(IDLE, ticks):
                yield child, surcharge


def _may_give_way(world: World, cell: int) -> bool:
    flags = world.flags(cell)
    if flags & (Cell.WALL | Cell.PIT | Cell.BOMB):
        return False
    if flags & Cell.CRATE:
        return bool(world.hero.giant)
    if flags & Cell.BARRED:
        return any(p.name == "door" and p.props["color"] in world.hero.keys for p in world.pieces_at(cell))
    return not flags & STOPS_FEET or cell in world.boulders
