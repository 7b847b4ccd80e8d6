"""Orders the goals of a puzzle into plans that end at one exit."""

from collections import Counter
from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.prover.puzzle import Goal, Puzzle
from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.world import World

_SHORTEST_EXPANSIONS = 1200
_USELESS_BOULDER = 12
_PAUSE_EVERY = 500


class Stage(NamedTuple):
    """A goal, and the puzzle as it stands before it."""

    goal: Goal
    before: World


Plan = tuple[Stage, ...]


def plans(puzzle: Puzzle, way_out: Piece) -> Iterator[Plan | None]:
    """The shortest plans where the puzzle is small, then any. None is a pause, to let other work have a turn."""
    finished = yield from _search(puzzle, way_out, greedy=False)
    if not finished:
        yield from _search(puzzle, way_out, greedy=True)


def _search(puzzle: Puzzle, way_out: Piece, greedy: bool) -> Generator[Plan | None, None, bool]:
    """Returns whether it has tried everything."""
    pushes = _push_distances(puzzle.start) if greedy else {}
    order, seen, visits = count(), dict[object, int](), Counter[object]()
    queue: list[tuple[float, int, int, World, Plan]] = [(0, next(order), 0, puzzle.start, ())]
    expansions = 0
    while queue:
        _, _, cost, world, plan = heappop(queue)
        if world.exit:
            yield plan
            continue
        key = puzzle.key(world)
        if key in seen and (world.time_left or 0) <= seen[key]:
            continue
        seen[key] = world.time_left or 0
        expansions += 1
        puzzle.deadline.check()
        if not greedy and expansions > _SHORTEST_EXPANSIONS:
            return False
        if expansions % _PAUSE_EVERY == 0:
            yield None
        for goal, after in puzzle.options(world, grab_keys=greedy):
            if after.outcome == "lost" or after.exit not in (None, way_out):
                continue
            rank: float = cost + goal.cost
            if greedy and after.exit:
                rank = float("-inf")
            elif greedy and puzzle.key(after) not in seen:
                # Trying the same step at the same stage again and again is what drowns a search in boulders.
                familiar = (after.gone, after.on, goal.cell, goal.side)
                visits[familiar] += 1
                rank = rank / 8 + _remoteness(after, pushes) + 4 * visits[familiar]
            heappush(queue, (rank, next(order), cost + goal.cost, after, (*plan, Stage(goal, world))))
    return True


def _remoteness(world: World, pushes: dict[int, int]) -> int:
    pieces = world.board.pieces
    done = sum(pieces[index].name != "crumble" for index in (*world.gone, *world.on))
    return 2 * sum(min(pushes.get(cell, _USELESS_BOULDER), _USELESS_BOULDER) for cell in world.boulders) - 8 * done


def _push_distances(world: World) -> dict[int, int]:
    """For each cell near enough, the pushes from it to a plate or a pit, with only walls in the way."""
    board = world.board
    if not world.boulders:
        return {}
    pushes = dict.fromkeys([*board.plate_cells, *(board.cell(*xy) for xy in world.level.terrain_cells(Cell.PIT))], 0)
    queue = list(pushes)
    for cell in queue:
        for offset in board.steps:
            source = cell + offset
            if source in pushes or board.flags[source] & Cell.WALL or board.flags[source + offset] & Cell.WALL:
                continue
            pushes[source] = pushes[cell] + 1
            if pushes[source] < _USELESS_BOULDER:
                queue.append(source)
    return pushes
