"""Finds single moves that leave a level unwinnable for good."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from game.prover import roles
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.plan.goals import Goal
from game.prover.plan.puzzle import Puzzle
from game.prover.refute.arguments import cut_off
from game.prover.roles import name
from game.rules.level import Problem
from game.rules.traits import (
    Collapses,
    Lock,
    Moves,
    OneWay,
    Pushable,
    Shutter,
    Switch,
)
from game.rules.world import World

_MOST_STATES = 1500
_MOST_WARNINGS = 5
_IRREVERSIBLE = (Lock, Pushable, Moves, OneWay, Collapses, Switch, Shutter)

State = tuple[object, ...]


class Move(NamedTuple):
    source: State
    to: State
    goal: Goal
    before: World
    after: World


def find_dead_ends(world: World, deadline: Deadline) -> list[Problem]:
    """Maps the puzzle breadth first. Whatever was not explored to its end counts as winnable."""
    board, exits = world.board, world.board.exits
    is_risky = any(map(board.having, _IRREVERSIBLE)) or roles.giants(board)
    if world.level.settings.dead_ends or not is_risky or not roles.is_modelled(board):
        return []
    mapping, timeless = deadline.share(0.7), world.copy()
    timeless.time_left = None
    moves: list[Move] = []
    explored: set[State] = set()
    try:
        puzzle = Puzzle(timeless, mapping, may_be_hurt=True, marks_arrows=True)
    except OutOfTimeError:
        return []
    queue, seen = [puzzle.start], {puzzle.key(puzzle.start)}
    try:
        for before in queue:
            if len(explored) >= _MOST_STATES:
                break
            mapping.check()
            for stages, after in puzzle.options(before, grab_keys=True):
                key = puzzle.key(after)
                moves.append(Move(puzzle.key(before), key, stages[0].goal, before, after))
                if key not in seen and not after.exit:
                    queue.append(after)
                seen.add(key)
            explored.add(puzzle.key(before))
    except OutOfTimeError:
        pass
    winnable = _leading_to(seen - explored, moves)
    warnings: list[Problem] = []
    with suppress(OutOfTimeError):
        for move in moves:
            is_suspect = move.source in winnable and move.to not in winnable and len(warnings) < _MOST_WARNINGS
            warning = _warning(move.before, move.goal) if is_suspect else None
            # The puzzle knows no diagonals and no bombs in gates, so only a sound argument can confirm it.
            if warning and warning not in warnings and {*cut_off(move.after, exits, deadline)} == {*exits}:
                warnings.append(warning)
    return warnings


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
