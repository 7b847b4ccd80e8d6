"""Answers one question: a hint that has been checked, or why the level is lost and where it was not."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.hints.goals import Errand, first_errand
from game.prover.hints.losses import why_lost
from game.prover.hints.rejoining import Trail
from game.prover.hints.secrets import Cells, needless, sealed, unfound
from game.prover.hints.seeking import Seeker, at_most
from game.prover.roles import ordinary_exits
from game.prover.solve import solver
from game.prover.solve.work import Work
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.inputs import MOST_TICKS, Inputs, each_tick, stretches
from game.rules.step import step
from game.rules.traits import WayOut
from game.rules.world import World

_WORK = 1500
_ARGUING_SHARE = 0.3
_FIRST_CHANCE_SECONDS = 0.5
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


def advise(question: Question, deadline: Deadline) -> Advice:
    adviser = _Adviser(question)
    advice = adviser.about(question.world, deadline)
    return replace(advice, rewind=adviser.last_chance(deadline)) if isinstance(advice, Lost) else advice


class _Adviser:
    def __init__(self, question: Question) -> None:
        self._past = [world for world in question.past if world.tick < question.world.tick]
        board, hero = question.world.board, question.world.hero
        self._exits = sorted(ordinary_exits(question.world), key=lambda piece: board.apart(piece.cell, hero.cell))
        self._trails = [Trail(*known) for known in question.known]
        self._secrets = unfound(question.world.board, {*question.trodden, question.world.hero.cell})

    def about(self, world: World, deadline: Deadline) -> Advice:
        if reason := self._why_lost(world, deadline.share(_ARGUING_SHARE)):
            return Lost(reason)
        with suppress(OutOfTimeError):
            shunned = self._shunned(world, deadline)
            for found in Seeker(world, self._exits, self._trails, shunned, deadline).attempts():
                if isinstance(found, solver.Lost):
                    return Lost(found.reason)
                if inputs := _checked(world, found, shunned):
                    return Hint(world.tick, inputs, first_errand(world, inputs, self._secrets - {world.hero.cell}))
        return None

    def last_chance(self, deadline: Deadline) -> Hint | None:
        """A late moment that a win is found from. Each failure sends it further back, and the start comes last."""
        past, arguing = list(map(_hurried, self._past)), deadline.share(_ARGUING_SHARE)
        place = bisect_left(past, True, key=lambda world: bool(self._why_lost(world, arguing))) - 1
        stride, seconds = 2, _FIRST_CHANCE_SECONDS
        while place > 0 and deadline.seconds_left > 0:
            if isinstance(hint := self.about(past[place], at_most(deadline.share(0.3), seconds)), Hint):
                return hint
            place, stride, seconds = place - stride, stride * 3, seconds * 2
        hint = self.about(self._past[0], deadline) if past else None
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


def _hurried(world: World) -> World:
    """What wins in this also wins in the real one, with time to spare."""
    twin = world.copy()
    twin.time_left = None if world.time_left is None else max(1, world.time_left - _TICKS_TO_SPARE)
    return twin


def _checked(start: World, inputs: Inputs, shunned: Cells) -> Inputs | None:
    """As many of the inputs as it takes, if they win by an ordinary exit and keep out of the secrets."""
    world, held = start.copy(), []
    for buttons in each_tick(inputs):
        step(world, buttons)
        held.append(buttons)
        if world.outcome != "playing" or world.hero.cell in shunned or world.tick >= MOST_TICKS:
            break
    is_won = world.exit and not world.exit[WayOut].secret and world.hero.cell not in shunned
    return stretches(held) if is_won else None
