"""Finds single moves that leave a level unwinnable for good."""

from collections import defaultdict

from game.prover.arguments import name
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.goals import Goal
from game.prover.puzzle import Puzzle
from game.rules.level import Problem
from game.rules.world import World

_MOST_STATES = 1500
_MOST_WARNINGS = 5
_IRREVERSIBLE = ("door", "boulder", "portal", "crumble", "trigger", "lever", "gate", "giant")

State = tuple[object, ...]


def find_dead_ends(world: World, deadline: Deadline) -> list[Problem]:
    """Maps the puzzle breadth first. Whatever was not explored to its end counts as winnable."""
    if world.level.settings.dead_ends or not world.board.named(*_IRREVERSIBLE):
        return []
    timeless = world.copy()
    timeless.time_left = None
    moves: list[tuple[State, State, Goal, World]] = []
    explored: set[State] = set()
    try:
        puzzle = Puzzle(timeless, deadline, may_be_hurt=True)
    except OutOfTimeError:
        return []
    queue, seen = [puzzle.start], {puzzle.key(puzzle.start)}
    try:
        for before in queue:
            if len(explored) >= _MOST_STATES:
                break
            deadline.check()
            for stages, after in puzzle.options(before, grab_keys=True):
                key = puzzle.key(after)
                moves.append((puzzle.key(before), key, stages[0].goal, before))
                if key not in seen and not after.exit:
                    queue.append(after)
                seen.add(key)
            explored.add(puzzle.key(before))
    except OutOfTimeError:
        pass
    winnable = _leading_to(seen - explored, moves)
    warnings = {
        _warning(before, goal): None for source, to, goal, before in moves if source in winnable and to not in winnable
    }
    return [warning for warning in warnings if warning][:_MOST_WARNINGS]


def _leading_to(ends: set[State], moves: list[tuple[State, State, Goal, World]]) -> set[State]:
    sources = defaultdict(list)
    for source, to, _, _ in moves:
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
    pieces = [piece for piece in world.pieces_at(goal.cell) if piece.name != "boulder"]
    if goal.verb != "enter":
        return None
    if goal.cell in world.boulders:
        direction = ("right", "down", "left", "up")[board.steps.index(goal.cell - goal.side)]
        move = f"Pushing a boulder {direction} from {world.level.spell(x, y)}"
    elif doors := [piece for piece in pieces if piece.name == "door"]:
        move = f"Spending a key on {name(world, doors[0])}"
    else:
        move = f"Stepping on {name(world, pieces[0])}" if pieces else f"Stepping to {world.level.spell(x, y)}"
    message = f"{move} can make the level unwinnable for good. If that is the puzzle, set the map property dead_ends."
    return world.level.problem_at("warning", message, x, y)
