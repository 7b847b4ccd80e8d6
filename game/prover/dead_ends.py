"""Finds single moves that leave a level unwinnable for good."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from game.prover import roles
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.memory import most_worlds
from game.prover.plan.goals import Goal
from game.prover.plan.puzzle import Puzzle
from game.prover.refute.arguments import cut_off
from game.prover.roles import name
from game.prover.solve.solver import Solver
from game.prover.solve.work import Work
from game.rules.level import Problem
from game.rules.traits import (
    Carries,
    Collapses,
    Lock,
    Moves,
    OneWay,
    Pushable,
    Shutter,
    Slippery,
    Switch,
)
from game.rules.world import World

_MOST_STATES = 1500
_MOST_WARNINGS = 5
_WORK = 40_000
_WORK_A_POSITION = 3000
_IRREVERSIBLE = (Lock, Pushable, Moves, OneWay, Carries, Slippery, Collapses, Switch, Shutter)

State = tuple[object, ...]


class Move(NamedTuple):
    source: State
    to: State
    goal: Goal
    before: World
    after: World


@dataclass
class Coverage:
    """How much of the puzzle the search saw."""

    positions: int = 0
    stopped_short: bool = False


def find_dead_ends(world: World, deadline: Deadline, coverage: Coverage | None = None) -> list[Problem]:
    """Maps the puzzle breadth first. It warns only of what a sound argument, or the solver, shows to be lost."""
    board, coverage = world.board, coverage or Coverage()
    is_risky = any(map(board.having, _IRREVERSIBLE)) or roles.giants(board)
    if world.level.settings.dead_ends or not is_risky or not roles.is_modelled(board):
        return []
    timeless = world.copy()
    timeless.time_left = None
    chart = _Chart(timeless, deadline.share(0.7))
    is_whole = False
    with suppress(OutOfTimeError):
        is_whole = chart.explore()
    with suppress(OutOfTimeError):
        for move in chart.suspects():
            # The puzzle knows no diagonals and no bombs in gates, so only a sound argument can confirm it.
            if chart.is_news(move) and {*cut_off(move.after, board.exits, deadline)} == {*board.exits}:
                chart.warn(move)
    coverage.positions = len(chart.explored)
    coverage.stopped_short = (not is_whole or deadline.seconds_left <= 0) and len(chart.warnings) < _MOST_WARNINGS
    return chart.warnings


class _Chart:
    def __init__(self, world: World, deadline: Deadline) -> None:
        self._world, self._deadline = world, deadline
        self._solver, self._work = Solver(world), Work(_WORK, deadline)
        self._moves: list[Move] = []
        self._seen: set[State] = set()
        self._lost: set[State] = set()
        self.explored: set[State] = set()
        self.warnings: list[Problem] = []

    def explore(self) -> bool:
        """Returns whether it has seen everything."""
        puzzle = Puzzle(self._world, self._deadline, may_be_hurt=True, marks_arrows=True)
        queue, room = [puzzle.start], most_worlds(self._world)
        self._seen.add(puzzle.key(puzzle.start))
        if self._is_lost(self._world):
            return True  # No move is to blame.
        for before in queue:
            if len(self.explored) >= _MOST_STATES or len(self._moves) > room or len(self.warnings) >= _MOST_WARNINGS:
                return False
            source = puzzle.key(before)
            for stages, after in puzzle.options(before, grab_keys=True):
                self._deadline.check()
                move = Move(source, puzzle.key(after), stages[0].goal, before, after)
                if move.to not in self._seen and not after.exit:
                    if self._is_lost(after):
                        self._lost.add(move.to)
                    else:
                        queue.append(after)
                self._seen.add(move.to)
                self._moves.append(move)
                if move.to in self._lost and self.is_news(move):
                    self.warn(move)
            self.explored.add(source)
        return True

    def suspects(self) -> list[Move]:
        """The moves after which the puzzle has no win. Whatever was not explored to its end counts as winnable."""
        winnable = _leading_to(self._seen - self.explored - self._lost, self._moves)
        return [move for move in self._moves if move.source in winnable and move.to not in winnable]

    def is_news(self, move: Move) -> bool:
        return len(self.warnings) < _MOST_WARNINGS and _warning(move.before, move.goal) not in (None, *self.warnings)

    def warn(self, move: Move) -> None:
        self.warnings += filter(None, [_warning(move.before, move.goal)])

    def _is_lost(self, world: World) -> bool:
        if self._work.is_spent:
            return False
        return bool(self._solver.is_lost(world, world.board.exits, self._work.part(_WORK_A_POSITION)))


def _leading_to(ends: set[State], moves: list[Move]) -> set[State]:
    sources = defaultdict(list)
    for source, to, *_ in moves:
        sources[to].append(source)
    found = set(ends)
    for state in (queue := list(ends)):
        fresh = set(sources[state]) - found
        found |= fresh
        queue += fresh
    return found


def _warning(world: World, goal: Goal) -> Problem | None:
    board = world.board
    x, y = board.xy(goal.cell)
    pieces = [piece for piece in world.pieces_at(goal.cell) if not piece.has(Pushable)]
    if goal.verb != "enter":
        return None
    if goal.cell in world.boulders:
        direction = ("right", "down", "left", "up")[board.steps.index(goal.cell - goal.side)]
        move = f"Pushing a boulder {direction} from {world.level.spell(x, y)}"
    elif doors := [piece for piece in pieces if piece.has(Lock)]:
        move = f"Spending a key on {name(world, doors[0])}"
    else:
        move = f"Stepping on {name(world, pieces[0])}" if pieces else f"Stepping to {world.level.spell(x, y)}"
    message = f"{move} can make the level unwinnable for good. If that is the puzzle, set the map property dead_ends."
    return world.level.problem_at("warning", message, x, y)
