"""Chooses what the hero does next: a walk of any length, and then a deed."""

import math
import random
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.prover import roles
from game.prover.plan.puzzle import Puzzle
from game.prover.play.explore import deeds
from game.prover.play.explore.progress import Moment
from game.prover.play.explore.walking import follow
from game.prover.play.explore.ways import Range, Way, Ways
from game.prover.play.moves import Trial, distance_to
from game.rules.actor import Actor
from game.rules.bombs import REACH
from game.rules.breaking import yields_to
from game.rules.geometry import STOPS_SHOTS, UNIT
from game.rules.pushing import is_drifting
from game.rules.traits import Carries, Covers, Force, Power, Shutter
from game.rules.world import World

_FIGHTING_RANGE = 10 * UNIT
_FARTHEST_TARGET = 30  # cells
_MOST_COUNTS = 200_000
_EAGERNESS = 0.7  # the chance that an errand which is new to a stage comes before any whim
_REPEAT_CHANCE = 0.15


class Errand(NamedTuple):
    cell: int
    deed: Callable[[Trial, random.Random], Iterator[Trial]] | None = None
    name: object = None  # None for a whim
    way_on: Way | None = None  # a last step


class Errands:
    def __init__(self, puzzle: Puzzle, dice: random.Random, shunned: frozenset[int]) -> None:
        board = puzzle.board
        self.trodden = Counter[int]()
        self._puzzle, self._dice, self._ways = puzzle, dice, Ways(puzzle, shunned)
        self._targets = [*puzzle.strikes.pieces, *board.having(Covers)]
        self._has_rhythm = bool(roles.periods(board))
        self._tries = Counter[object]()
        self._staleness = defaultdict[object, float](float)
        self._rewarding = deque[Errand](maxlen=8)

    def is_restless(self, world: World) -> bool:
        """Whether anything changes while he stands still."""
        is_due = self._has_rhythm or world.bombs or world.timers or world.lapses or is_drifting(world)
        return bool(is_due) or any(map(_is_lively, world.actors))

    def choose(self, moment: Moment) -> tuple[Errand, list[Way]]:
        """One errand, and the path to it."""
        near = self._ways.around(moment.trial.world)
        errand = self._choose(moment, near)
        if len(self._tries) > _MOST_COUNTS:
            self._tries.clear()
        self._tries.update(((moment.worth, errand.name), (moment.lie, errand.name)))
        return errand, near.path_to(errand.cell) + ([errand.way_on] if errand.way_on else [])

    def run(self, trial: Trial, errand: Errand, path: list[Way]) -> Iterator[Trial]:
        there, last = follow(trial, path, self._dice, self._puzzle.deadline), None
        if errand.deed and there.world.hero.cell == errand.cell and there.world.outcome == "playing":
            for last in errand.deed(there, self._dice):
                yield last
        if not last and there is not trial:
            yield there

    def judge(self, errand: Errand, has_gained: bool, has_changed: bool) -> None:
        self._staleness[errand.name] += 0 if has_gained else 0.3 if has_changed else 2
        if has_gained and errand.deed and self._puzzle.fights.are_needed:  # What wounded once may wound again.
            self._rewarding.append(errand)

    def _choose(self, moment: Moment, near: Range) -> Errand:
        world, dice, steps, cells = moment.trial.world, self._dice, near.steps, list(near.steps)
        again = dice.choice(self._rewarding) if self._rewarding and dice.random() < _REPEAT_CHANCE else None
        if again and again.cell in steps:
            return again
        is_restless, is_rolling = self.is_restless(world), deeds.is_rolling_near(world)
        # Where nothing moves, the same errand ends the same way.
        purposes = [e for e in self._purposes(world, near) if is_restless or not self._tries[moment.lie, e.name]]
        best = max(purposes, key=lambda errand: self._appeal(errand, moment, near), default=None)
        if best and is_rolling and dice.random() < 0.5:  # What he does while a boulder rolls may steer it.
            return dice.choice(purposes[:6])
        is_new = best and not self._tries[moment.worth, best.name]
        if best and is_new and dice.random() * (1 + self._staleness[best.name] / 4) < _EAGERNESS:
            return best
        some = dice.choices(cells[: dice.choice((12, 50, len(cells)))], k=8)
        lonely = min(some, key=lambda cell: (self.trodden[cell], steps[cell]))
        if not self.trodden[lonely] and dice.random() < 0.5:
            return Errand(lonely)
        if not is_restless:
            return best or Errand(world.hero.cell)
        luck = dice.random()
        if luck < 0.35 and _has_foe_near(world):
            return Errand(dice.choice(cells[: dice.choice((1, 5, 13, 40))]), deeds.fight)
        if luck > (0.7 if world.bombs or is_rolling else 0.88):
            return Errand(world.hero.cell, deeds.wait)
        if not best or luck > 0.76:
            return Errand(lonely, dice.choice((deeds.wait, deeds.fight, None)))
        return best

    def _appeal(self, errand: Errand, moment: Moment, near: Range) -> float:
        """More for one that is near, has seldom been tried from a moment like this, and has seldom been for nothing."""
        tries, name = self._tries, errand.name
        dullness = math.sqrt(1 + tries[moment.worth, name]) * (1 + tries[moment.lie, name]) ** 2
        dullness *= math.pow(1 + self._staleness[name], 0.7)
        return self._dice.random() / (dullness * (6 + near.steps[errand.cell]))

    def _purposes(self, world: World, near: Range) -> Iterator[Errand]:
        for mark, way in {way.mark: way for way in reversed(near.marked)}.items():
            if world.blocks_hero(way.end) and any(piece.has(Shutter) for piece in world.met_in(way.end)):
                if self.is_restless(world):
                    yield Errand(way.side, partial(deeds.await_gate, way=way), ("await", mark))
            elif world.blocks_hero(way.end):
                yield Errand(way.side, partial(deeds.enter, way=way), mark)
            else:
                yield Errand(way.side, None, mark, way)
        if world.has_power(Power.FIRE) or world.has_power(Power.BOMBS):
            yield from self._attacks(world, near.steps)

    def _attacks(self, world: World, steps: dict[int, int]) -> Iterator[Errand]:
        dice, has_fire, has_bombs = self._dice, world.has_power(Power.FIRE), world.has_power(Power.BOMBS)
        for cell in (piece.cell for piece in self._targets if piece.index not in world.gone):
            if world.board.apart(cell, world.hero.cell) > _FARTHEST_TARGET:
                continue
            if has_fire and yields_to(world, cell, Force.BOLT):
                if sides := self._in_sight(world, cell, steps):
                    side = min(dice.choices(sides, k=dice.choice((1, 4, 30))), key=steps.__getitem__)
                    yield Errand(side, partial(deeds.shoot, cell=cell), ("bolt", cell))
            elif has_bombs and (sides := _in_line(world, cell, steps)) and yields_to(world, cell, Force.BLAST):
                yield Errand(dice.choice(sides), deeds.bomb, ("blast", cell))
        for actor in filter(partial(self._puzzle.fights.matters, world), world.actors):
            sides = (self._in_sight if has_fire else _in_line)(world, actor.cell, steps)
            if sides and not actor.breed.shielded:
                side = min(dice.choices(sides, k=3), key=steps.__getitem__)
                yield Errand(side, partial(deeds.fight, wanted=actor.id), ("foe", actor.id))
        for cell in world.board.arrows & steps.keys() if has_bombs else ():
            if any(piece.has(Carries) for piece in world.met_in(cell)):
                yield Errand(cell, deeds.bomb, ("send", cell))

    def _in_sight(self, world: World, cell: int, steps: dict[int, int]) -> list[int]:
        return [side for side in self._puzzle.strikes.vantages(world, cell) if side in steps]


def _in_line(world: World, cell: int, steps: dict[int, int]) -> list[int]:
    """Where he can lay a bomb that reaches a cell."""
    sides = []
    for offset in world.board.steps:
        for side in range(cell + offset, cell + offset * (REACH + 1), offset):
            if world.flags(side) & STOPS_SHOTS:
                break
            if side in steps:
                sides.append(side)
    return sides


def _is_lively(actor: Actor) -> bool:
    return bool(actor.breed.speed or actor.breed.attack) or actor.breed.mind != "wander"


def _has_foe_near(world: World) -> bool:
    is_armed = world.has_power(Power.FIRE) or world.has_power(Power.BOMBS)
    foes = (actor for actor in world.actors if not actor.breed.is_soldier and (is_armed or _is_lively(actor)))
    return any(distance_to(world, foe) < _FIGHTING_RANGE for foe in foes)
