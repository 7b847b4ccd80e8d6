"""Plays a plan for real: a best-first search over short stretches, on copies of the world."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush, nsmallest
from itertools import count

from game.prover.deadline import Deadline
from game.prover.memory import most_worlds
from game.prover.plan.goals import HIT_COST
from game.prover.play.candidates import Candidates, is_busy, obvious
from game.prover.play.legs import Leg
from game.prover.play.legs.base import living_monsters
from game.prover.play.moves import Trial, distance_to
from game.prover.standards import Standard
from game.rules.geometry import TICKS_PER_CELL, UNIT
from game.rules.inputs import Inputs
from game.rules.world import World

_FIRST_RETREAT_TICKS = 120
_RAGE = 100
_SOLDIER_COST = 8  # for each health lost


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
        if temper % 4 == 3:  # Now and then, a chance to kill outweighs a long way's progress.
            self._bloodlust = _RAGE
        self._hit_cost = self._random.choice((HIT_COST, HIT_COST // 5)) if temper else HIT_COST
        self._watchfulness = self._random.choice((0, 1, 2)) if temper else 0
        self._queue: list[tuple[float, int, float, int, Trial, bool]] = []
        self._order = count()
        self._seen: set[int] = set()
        self._visits = Counter[object]()
        self._candidates = Candidates(legs[0].puzzle.board, self._random)

    def run(self, world: World, standard: Standard, accepts: Callable[[World], bool] = bool) -> Inputs | None:
        self._add(Trial(world.copy(), standard), 0, 0)
        best, best_tick, stalled, retreat, record = float("inf"), 0, 0, _FIRST_RETREAT_TICKS, float("inf")
        room = most_worlds(world)
        while self._queue:
            self._deadline.check()
            if len(self._queue) > room:
                self._queue = nsmallest(room // 2, self._queue)
            rank, _, remaining, leg, trial, is_new = heappop(self._queue)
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
            # Most steps are plain, so the other candidates wait until the obvious one has led nowhere.
            if children := obvious(trial, self._legs[leg]) if is_new and self._bloodlust < _RAGE else []:
                heappush(self._queue, (rank + 1 + self._noise, next(self._order), remaining, leg, trial, False))
            for child, surcharge in children or self._candidates.after(trial, self._legs[leg]):
                if child.world.exit is self._legs[leg].way_out and accepts(child.world):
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
        state = hash((situation, self._moment(world), *world.states.items()))
        if state in self._seen:
            return
        self._seen.add(state)
        distance = self._legs[leg].distance(world)
        if distance is None:
            return
        remaining = distance + self._legs[leg].worth_of_the_rest + self._hit_cost * world.hits
        remaining += self._odds(world)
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
        heappush(self._queue, (rank, next(self._order), remaining, leg, trial, True))

    def _odds(self, world: World) -> float:
        """Fewer monsters is better even where the plan asks for no kill, and more so with soldiers to keep alive."""
        monsters = living_monsters(world)
        if not (world.soldiers or world.soldiers_lost):
            return self._bloodlust * sum(0.5 if actor.cell in world.danger else 1 for actor in monsters)
        wounds = sum(actor.breed.health - actor.health for actor in monsters)
        slain = world.born - len(monsters) - world.soldiers - world.soldiers_lost
        hurt = sum(actor.breed.health - actor.health for actor in world.actors if actor.breed.is_soldier)
        return _SOLDIER_COST * (hurt + 6 * world.soldiers_lost) - (2 + self._bloodlust) * (wounds + 8 * slain)

    def _pursuers(self, world: World) -> list[tuple[int, int]]:
        """Roughly where the nearest hunters are. Drawing one somewhere new is worth as much as going there."""
        hunters = [actor for actor in world.actors if actor.breed.mind != "wander"] if self._watchfulness else []
        nearest = sorted(hunters, key=lambda actor: distance_to(world, actor))[: self._watchfulness]
        return [(actor.px // (3 * UNIT), actor.py // (3 * UNIT)) for actor in nearest]

    def _moment(self, world: World) -> object:
        """What sets two visits to one situation apart. Where nothing moves, the first is as good as any."""
        tick, hero = world.tick, world.hero
        if is_busy(world):
            actors = [(actor.px, actor.py, actor.health, actor.goal, actor.stance_until) for actor in world.actors]
            return (tick, hero.cloak_ready, *world.bombs.values(), world.bolts, *world.lapses.values(), *actors)
        return (max(0, hero.safe_until - tick), *(tick % period for period in self._candidates.periods))
