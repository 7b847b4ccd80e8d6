"""Orders the goals of a puzzle into plans that end at one exit."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from heapq import heappop, heappush, nsmallest
from itertools import count

from game.prover.memory import most_worlds
from game.prover.plan.estimates import Estimates
from game.prover.plan.goals import Plan
from game.prover.plan.novelty import novel_plans
from game.prover.plan.puzzle import Puzzle
from game.rules.board import Piece
from game.rules.world import World

_SHORTEST_EXPANSIONS = 400
_SHORTEST_CELLS = 100_000
_CELLS_A_TURN = 25_000


def plans(puzzle: Puzzle, way_out: Piece, accepts: Callable[[World], bool] = bool) -> Iterator[Plan | None]:
    """The shortest plans where the puzzle is small, then any. None is a pause, to let other work have a turn."""
    finished = yield from _search(puzzle, way_out, accepts, greedy=False)
    novel, greedy = novel_plans(puzzle, way_out, accepts), _search(puzzle, way_out, accepts, True)
    searches = [] if finished else [novel, novel, novel, greedy]  # Novelty is the likelier, so it has more turns.
    while searches:
        for search in list(searches):
            turn_ends = puzzle.cells_explored + _CELLS_A_TURN
            for plan in search:
                if plan:
                    yield plan
                if puzzle.cells_explored > turn_ends:
                    break
            else:
                searches.remove(search)
        yield None


def _search(
    puzzle: Puzzle, way_out: Piece, accepts: Callable[[World], bool], greedy: bool
) -> Generator[Plan | None, None, bool]:
    """Returns whether it has tried everything."""
    estimates = Estimates(puzzle, way_out)
    order, seen, visits = count(), dict[object, int](), Counter[object]()
    queue: list[tuple[float, int, int, World, Plan]] = [(0, next(order), 0, puzzle.start, ())]
    expansions, room, is_whole = 0, most_worlds(puzzle.start), True
    while queue:
        if len(queue) > room:
            queue, is_whole = nsmallest(room // 2, queue), False
        if len(seen) + len(visits) // 4 > 2 * room:
            return False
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
        if not greedy and (expansions > _SHORTEST_EXPANSIONS or puzzle.cells_explored > _SHORTEST_CELLS):
            return False
        if greedy:
            yield None
        severed = estimates.severed(world)
        for stages, after in () if severed is None else puzzle.options(world, grab_keys=greedy):
            if after.outcome == "lost" or after.exit not in (None, way_out) or (after.exit and not accepts(after)):
                continue
            goal, total = stages[-1].goal, cost + sum(stage.goal.cost for stage in stages)
            rank: float = total + (severed or 0)
            if greedy and after.exit:
                rank = float("-inf")
            elif greedy and puzzle.key(after) not in seen:
                # Trying the same step at the same stage again and again is what drowns a search.
                familiar = (estimates.achievements(after), goal.cell, goal.side, after.hero.giant, severed)
                visits[familiar] += 1
                rank += estimates.remoteness(after) + 4 * visits[familiar] - total * 15 / 16
            heappush(queue, (rank, next(order), total, after, plan + stages))
    return is_whole
