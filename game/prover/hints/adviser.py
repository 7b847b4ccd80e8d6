"""Answers one question: tries the cheap ways to a win or a loss first, then each again with more patience."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.hints.goals import Errand, first_errand
from game.prover.hints.losses import why_lost
from game.prover.hints.rejoining import Trail
from game.prover.hints.secrets import Cells, needless, sealed, unfound
from game.prover.play.moves import Trial
from game.prover.play.winning import find_win
from game.prover.solve import solver
from game.prover.solve.work import Work
from game.prover.standards import Standard
from game.rules.board import Piece
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.inputs import MOST_TICKS, Inputs, each_tick, stretches
from game.rules.step import step
from game.rules.traits import WayOut
from game.rules.world import World

# For the first round. Each later one has twice as much.
_PATIENCE = 120
_WORK = 1500
_SEARCH_SECONDS = 0.7
_FOLLOWING_SECONDS = 0.4
_MOST_DOUBLINGS = 12
_ARGUING_SHARE = 0.3
_TICKS_TO_SPARE = 2 * TICKS_PER_SECOND  # A rewind to the very last moment would only be lost again.


class KnownWin(NamedTuple):
    start: World
    inputs: Inputs


@dataclass(frozen=True)
class Question:
    world: World
    past: Sequence[World] = ()  # moments that he can rewind to, earliest first
    known: Sequence[KnownWin] = ()  # the likeliest first; they need not be right
    trodden: Cells = frozenset()  # where he has been, which is no secret


@dataclass(frozen=True)
class Hint:
    tick: int  # of the world that it is for
    inputs: Inputs  # They have won by an ordinary exit on a copy of that world.
    errand: Errand


@dataclass(frozen=True)
class Lost:
    reason: str
    rewind: Hint | None = None  # for an earlier moment


Advice = Hint | Lost | None  # None: it cannot tell


def ordinary_exits(world: World) -> list[Piece]:
    exits = (piece for piece in world.board.exits if not piece[WayOut].secret)
    return sorted(exits, key=lambda piece: world.board.apart(piece.cell, world.hero.cell))


def advise(question: Question, deadline: Deadline) -> Advice:
    adviser = _Adviser(question)
    advice = adviser.about(question.world, deadline)
    return replace(advice, rewind=adviser.last_chance(deadline)) if isinstance(advice, Lost) else advice


class _Adviser:
    def __init__(self, question: Question) -> None:
        self._past = [world for world in question.past if world.tick < question.world.tick]
        self._exits = ordinary_exits(question.world)
        self._trails = [Trail(*known) for known in question.known]
        self._secrets = unfound(question.world.board, {*question.trodden, question.world.hero.cell})

    def about(self, world: World, deadline: Deadline, spare: int = 0) -> Advice:
        if reason := self._why_lost(world, deadline.share(_ARGUING_SHARE)):
            return Lost(reason)
        with suppress(OutOfTimeError):
            shunned = self._shunned(world, deadline)
            for found in _Seeker(world, self._exits, self._trails, shunned, deadline).attempts():
                if isinstance(found, Lost):
                    return found
                if inputs := _checked(world, found, shunned, spare):
                    return Hint(world.tick, inputs, first_errand(world, inputs, self._secrets - {world.hero.cell}))
        return None

    def last_chance(self, deadline: Deadline) -> Hint | None:
        """A late moment that a win is found from. Each failure sends it further back, and the start comes last."""
        past, arguing = self._past, deadline.share(_ARGUING_SHARE)
        place = bisect_left(past, True, key=lambda world: bool(self._why_lost(world, arguing))) - 1
        stride = 2
        while place > 0 and deadline.seconds_left > 0:
            if isinstance(hint := self.about(past[place], deadline.share(0.3), _TICKS_TO_SPARE), Hint):
                return hint
            place, stride = place - stride, stride * 3
        hint = self.about(past[0], deadline) if past else None
        return hint if isinstance(hint, Hint) else None

    def _why_lost(self, world: World, deadline: Deadline) -> str | None:
        if self._exits and world.boulders:  # Where both know, the solver names the boulder that is to blame.
            puzzle = solver.Solver(world)
            if puzzle.is_lost(world, self._exits, Work(_WORK, deadline)):
                answer = puzzle.solve(world, self._exits, Work(4 * _WORK, deadline))
                return answer.reason if isinstance(answer, solver.Lost) else "no order of pushes reaches the exit"
        return why_lost(world, self._exits, deadline)

    def _shunned(self, world: World, deadline: Deadline) -> Cells:
        """Every secret, but for those without which the level is shown to be lost."""
        secrets, arguing = self._secrets - {world.hero.cell}, deadline.share(0.5)
        if secrets and self._why_lost(sealed(world, secrets), arguing):
            return needless(world, secrets, lambda without: bool(self._why_lost(without, arguing)))
        return secrets


class _Seeker:
    """Comes up with inputs that may win, until the time is up."""

    def __init__(
        self, world: World, exits: list[Piece], trails: list[Trail], shunned: Cells, deadline: Deadline
    ) -> None:
        self._world, self._exits, self._trails, self._shunned = world, exits, trails, shunned
        self._deadline, self._sealed = deadline, sealed(world, shunned)
        self._solver = solver.Solver(self._sealed)

    def attempts(self) -> Iterator[Inputs | Lost]:
        yield from (trail.rest_from(self._world) for trail in self._trails)
        for number in count():
            effort = 2 ** min(number, _MOST_DOUBLINGS)
            furthest = []
            for trail in self._trails:
                for trial in self._following(trail, effort):
                    furthest.append(trial)
                    yield trial.history()
            yield from self._solving(effort)
            yield from self._searching(number, effort)
            self._deadline.check()

    def _within(self, seconds: float) -> Deadline:
        return self._deadline.share(min(1, seconds / max(self._deadline.seconds_left, 1e-6)))

    def _following(self, trail: Trail, effort: int) -> Iterator[Trial]:
        with suppress(OutOfTimeError):
            within = self._within(_FOLLOWING_SECONDS * effort)
            yield from trail.follow(self._world, self._shunned, _PATIENCE * effort, within)

    def _solving(self, effort: int) -> Iterator[Inputs | Lost]:
        work = Work(_WORK * effort**2 * (4 if self._world.boulders else 1), self._within(_SEARCH_SECONDS * effort))
        answer = self._solver.solve(self._sealed, self._exits, work, Standard.UNHURT)
        if isinstance(answer, solver.Won):
            yield answer.inputs
        elif answer and self._shunned:  # There is no way but a secret one, if that.
            answer = solver.solve(self._world, self._exits, work)
        if isinstance(answer, solver.Lost):
            yield Lost(answer.reason)

    def _searching(self, number: int, effort: int) -> Iterator[Inputs]:
        """Monsters keep to their real ways only among the real walls, but there he may stray into a secret."""
        world = self._world if self._world.actors and number % 2 == 0 else self._sealed
        for way_out in self._exits:
            within = self._within(_SEARCH_SECONDS * effort / len(self._exits))
            if inputs := find_win(world, way_out, within, lane=number):
                yield inputs
                yield from (trial.history() for trial in self._following(Trail(world, inputs), effort))


def _checked(start: World, inputs: Inputs, shunned: Cells, spare: int) -> Inputs | None:
    """As many of the inputs as it takes, if they win by an ordinary exit and keep out of the secrets."""
    world, held = start.copy(), []
    for buttons in each_tick(inputs):
        step(world, buttons)
        held.append(buttons)
        if world.outcome != "playing" or world.hero.cell in shunned or world.tick >= MOST_TICKS:
            break
    is_won = world.exit and not world.exit[WayOut].secret and world.hero.cell not in shunned
    return stretches(held) if is_won and (world.time_left is None or world.time_left >= spare) else None
