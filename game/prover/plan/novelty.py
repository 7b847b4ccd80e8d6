"""Plans by always trying something new first, which crosses a big level with many errands where a fair search drowns.

A state is new if it is the first, with that much achieved, to have the hero or a boulder in some cell or a switch on.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count

from game.prover import roles
from game.prover.memory import most_worlds
from game.prover.plan.goals import Plan
from game.prover.plan.puzzle import Puzzle
from game.rules.board import Piece
from game.rules.traits import Lock, Switch, WorkedBy
from game.rules.world import World


def novel_plans(puzzle: Puzzle, way_out: Piece, accepts: Callable[[World], bool]) -> Iterator[Plan | None]:
    """None follows each state that it has looked at."""
    board = puzzle.board
    taken = frozenset(piece.index for piece in (*puzzle.wanted, *board.having(Lock)))
    heard = (switch for switch in board.having(Switch) if switch.index in board.listeners_of)
    lasting = frozenset(s.index for s in heard if not (s[Switch].duration or roles.is_worked(s, WorkedBy.TOGGLING)))
    order, seen, facts = count(), {puzzle.key(puzzle.start)}, set[object]()
    queue: list[tuple[tuple[int, ...], int, int, World, Plan]] = [((), next(order), 0, puzzle.start, ())]
    while queue and len(seen) < most_worlds(puzzle.start):
        _, _, cost, world, plan = heappop(queue)
        puzzle.deadline.check()
        for steps, after in puzzle.options(world, grab_keys=True):
            if after.exit is way_out and accepts(after):
                yield plan + steps
            if after.outcome != "playing" or (key := puzzle.key(after)) in seen:
                continue
            seen.add(key)
            on, weighed = after.on & lasting, {cell for cell in after.boulders if cell in board.plate_cells}
            underfoot = sum(
                piece.index in on and piece.cell not in weighed
                for piece in after.met_in(after.hero.cell)
                if roles.is_worked(piece, WorkedBy.WEIGHT)
            )
            done = len(after.gone & taken) + len(on) - underfoot + after.born - len(after.actors)
            goal, cell = steps[-1].goal, after.hero.cell
            plain = {
                (done, cell, goal.cell),
                *((done, "boulder at", c) for c in after.boulders),
                *((done, i) for i in after.on),
            }
            paired = {(done, cell, after.on), (done, cell, *after.boulders.keys() - puzzle.start.boulders.keys())}
            staleness = 0 if not plain <= facts else 1 if not paired <= facts else 2
            facts |= plain | paired
            total = cost + sum(step.goal.cost for step in steps)
            heappush(queue, ((staleness > 1, -done + 2 * staleness, total), next(order), total, after, plan + steps))
        yield None
