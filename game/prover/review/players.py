"""A model of a player who knows the way but is no machine. docs/reviewing.md describes it."""

import math
import random
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Final, NamedTuple

from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.play.moves import Trial, distance_to
from game.prover.play.winning import find_win
from game.prover.review.escaping import escape
from game.prover.review.pilot import Move, Pilot, is_threatened, may_rest, next_index, planned_move
from game.prover.review.route import Route
from game.prover.review.wins import Win, capped
from game.prover.standards import Standard
from game.rules.buttons import IDLE
from game.rules.geometry import TICKS_PER_CELL, TICKS_PER_SECOND, UNIT
from game.rules.hero import SAFE_TICKS
from game.rules.inputs import each_tick
from game.rules.step import step
from game.rules.traits import Hurts
from game.rules.world import World

REACTION_TICKS: Final = 15
_TIMING_ERROR = 3.5  # ticks: a standard deviation
_AIM_ERROR = 3  # degrees
_FORESIGHT = 4  # beats
_CELLS_A_LOOK = 2
_MARGINS = (10, 4, 0)  # the ticks to spare that he looks for, in turn
_DARES_AFTER = 2 * TICKS_PER_SECOND  # of waiting for each
_THOUGHTS = 40  # moves that he considers before he gives up on finding a safe one; more, at leisure
_IN_SIGHT = 10 * UNIT
_GIVES_UP_AFTER = 10 * TICKS_PER_SECOND  # with no progress, beyond any wait in the plan
_MOST_NEW_PLANS = 4
_PLANNING_WORK = 1200


class Attempt(NamedTuple):
    ending: str  # "won", "lost", or "stuck" where the plan no longer fits
    ticks: int
    hits: tuple[int, ...]  # the cell of each


def simulate(start: World, win: Win, seeds: Iterable[int], deadline: Deadline) -> list[Attempt]:
    """One attempt for each seed, for as long as there is time."""
    attempts, route = [], Route(start, win.replay.inputs)
    near = [0, *start.board.steps]
    hurting = (piece.cell for piece in start.board.having(Hurts))
    wary = frozenset(cell + one + other for cell in hurting for one in near for other in near)
    with suppress(OutOfTimeError):
        for seed in seeds:
            attempts.append(_Player(route, wary, seed, deadline).play())
    return attempts


def suggested_par(attempts: Sequence[Attempt]) -> int | None:
    """In whole seconds: a tenth more than three in four winners take."""
    times = sorted(attempt.ticks for attempt in attempts if attempt.ending == "won")
    return math.ceil(1.1 * times[len(times) * 3 // 4] / TICKS_PER_SECOND) if times else None


def _first_press(moves: list[Move]) -> list[Move]:
    """Up to the next time that he would look again."""
    first = next((number for number, move in enumerate(moves) if move.buttons != IDLE), len(moves))
    held = takewhile(lambda move: move == moves[first], moves[first : first + _CELLS_A_LOOK])
    return [*moves[:first], *held]


class _Player:
    def __init__(self, route: Route, wary: frozenset[int], seed: int, deadline: Deadline) -> None:
        self._wary, self._deadline, self._dice = wary, deadline, random.Random(seed)
        self._follow(route)
        self._trial = Trial(route.start.copy(), Standard.ANY)
        self._new_plans = 0
        self._last: Move | None = None
        self._hits: list[int] = []

    def play(self) -> Attempt:
        while (world := self._trial.world).outcome == "playing":
            self._deadline.check()
            beat = self._route.beats[self._index]
            is_stuck = world.tick - self._progressed > _GIVES_UP_AFTER + beat.leaves - beat.before.tick
            if is_stuck and not self._think_again(world):
                return Attempt("stuck", world.tick, tuple(self._hits))
            for move in self._decide(world):
                if not self._make(move):
                    break
        return Attempt(world.outcome, world.tick, tuple(self._hits))

    def _decide(self, world: World) -> list[Move]:
        beat, planned = self._route.beats[self._index], planned_move(self._route, self._index, world)
        is_calm = world.hero.cell not in self._wary and not is_threatened(world)
        if planned and is_calm and not (world.actors and beat.leaves > beat.before.tick):
            return [planned]
        imagined, goal = self._imagine(world), self._index + _FORESIGHT
        may_wait = Trial(imagined.copy(), Standard.ANY)
        is_safe = may_rest(world) and may_wait.hold(IDLE, 3 * TICKS_PER_CELL) and not may_wait.world.hits
        waited = world.tick - self._progressed - (beat.leaves - beat.before.tick)
        for number, pilot in enumerate(self._pilots):
            if is_safe and number and waited < number * _DARES_AFTER and not world.lapses:
                return [Move(IDLE, 2 * TICKS_PER_CELL)]
            best = pilot.fly(imagined, self._index, goal, _THOUGHTS * (1 if is_threatened(world) else 3), self._last)
            if best.world.exit or (best.index >= goal and may_rest(best.world)):
                return _first_press(best.moves())
        if is_safe and waited < _GIVES_UP_AFTER // 2:
            return _first_press(best.moves()) or [Move(IDLE, 2 * TICKS_PER_CELL)]
        return (not is_safe and escape(imagined)) or [planned or Move(IDLE, TICKS_PER_CELL)]

    def _think_again(self, world: World) -> bool:
        """Makes a new plan where the old one no longer fits, as when a monster that it killed is still about."""
        self._new_plans += 1
        exit_taken = self._route.end.exit
        if self._new_plans > _MOST_NEW_PLANS or not exit_taken:
            return False
        unhurt = world.copy()
        unhurt.hits = 0
        inputs = find_win(unhurt, exit_taken, capped(self._deadline, _PLANNING_WORK), lane=self._dice.randrange(100))
        self._deadline.check()
        if inputs:
            self._follow(Route(world, inputs))
        return bool(inputs)

    def _follow(self, route: Route) -> None:
        self._route, self._index, self._progressed = route, 0, route.start.tick
        self._pilots = [Pilot(route, self._deadline, margin) for margin in _MARGINS]

    def _imagine(self, world: World) -> World:
        """The present as he foresees it from what he saw a reaction time ago. He cannot know a monster's next whim."""
        since, trial = list[Trial](), self._trial
        while world.actors and trial.parent and world.tick - trial.world.tick < REACTION_TICKS - TICKS_PER_CELL // 2:
            since.append(trial)
            trial = trial.parent
        imagined = trial.world.copy()
        if not world.board.plate_cells:
            imagined.actors = [actor for actor in imagined.actors if distance_to(imagined, actor) < _IN_SIGHT]
        for actor in imagined.actors:
            actor.draws += self._dice.randrange(1000)
        if since and world.tick - imagined.tick <= 2 * REACTION_TICKS:
            for buttons in each_tick(tuple(stretch for later in reversed(since) for stretch in later.inputs)):
                step(imagined, buttons)
        if (imagined.tick, imagined.hero.state()) != (world.tick, world.hero.state()):
            imagined = world.copy()
        imagined.hits = 0
        return imagined

    def _make(self, move: Move) -> bool:
        """False if it did not go as he meant it to."""
        before = self._trial.world
        self._trial = trial = self._trial.branch()
        if trial.parent and trial.parent.parent:
            trial.parent.parent.parent = None
        world, meant = trial.world, move
        if move.buttons.fire is not None:
            degrees = round(self._dice.gauss(move.buttons.fire, _AIM_ERROR)) % 360
            move = move._replace(buttons=move.buttons._replace(fire=degrees))
        is_made = trial.hold(IDLE, self._hesitation(meant, before))
        began = world.tick
        is_made = is_made and move.make(trial)
        if world.hits > before.hits:
            is_early = world.hero.safe_until - SAFE_TICKS - began < TICKS_PER_CELL // 2
            self._hits += [(before if is_early else world).hero.cell] * (world.hits - before.hits)
        index = next_index(self._route, self._index, meant, before.hero.cell, world)
        if index > self._index:
            self._index, self._progressed = index, world.tick
        self._last = meant
        return is_made and world.hits == before.hits and world.outcome == "playing"

    def _hesitation(self, move: Move, world: World) -> int:
        """A button that is already down costs nothing. When something has just happened, he first takes it in."""
        if move.buttons == IDLE or (move == self._last and not move.ticks) or world.hero.heading:
            return 0
        is_news = self._index == 0 or not self._route.beats[self._index - 1].is_plain
        is_calm = not (world.lapses or world.hero.cell in self._wary or is_threatened(world))
        usual = REACTION_TICKS if is_news and is_calm else _TIMING_ERROR
        return max(0, round(self._dice.gauss(usual, _TIMING_ERROR)))
