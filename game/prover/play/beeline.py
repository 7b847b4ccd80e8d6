"""A plain walk to an exit, by way of a gold key if it needs one.

The planner maps the whole level before its first move, which on a huge map is the whole budget. This looks only along
the way.
"""

from heapq import heappop, heappush

from game.prover import roles
from game.prover.deadline import Deadline
from game.prover.play.moves import WALKS
from game.prover.standards import Standard, falls_short
from game.rules.board import Piece
from game.rules.buttons import Buttons
from game.rules.floors import is_against
from game.rules.geometry import STOPS_FEET, TICKS_PER_CELL
from game.rules.hero import MASTER_KEY
from game.rules.inputs import MOST_TICKS, Inputs, stretches
from game.rules.step import step
from game.rules.traits import (
    Hurts,
    Moves,
    Opens,
    WayOut,
)
from game.rules.ways_out import needs
from game.rules.world import World


def beeline(start: World, way_out: Piece, deadline: Deadline, least: Standard) -> tuple[World, Inputs] | None:
    """The won world and its inputs, if nothing but walls is in the way."""
    world, held = start.copy(), list[Buttons]()
    gold = [key.cell for key in roles.keys(world.board, MASTER_KEY)]
    nearest = sorted(gold, key=lambda cell: start.board.apart(cell, start.hero.cell))[:1]
    for goal in (*(nearest if needs(world, way_out) is Opens.KEY else ()), way_out.cell):
        for buttons in _route(world, goal, deadline):
            for _ in range(TICKS_PER_CELL):
                deadline.check()
                step(world, buttons)
                held.append(buttons)
                if world.exit is way_out:
                    return world, stretches(held)
                if world.exit or falls_short(world, least) or world.tick >= MOST_TICKS:
                    return None
    return None


def _route(world: World, goal: int, deadline: Deadline) -> list[Buttons]:
    """Greedy, so quick to find but not always the shortest. Empty if there is none."""
    board, first = world.board, world.hero.cell
    shunned = board.steering.union(p.cell for trait in (Hurts, Moves, WayOut) for p in board.having(trait)) - {goal}
    came_by, queue = {first: 0}, [(0, first)]
    while queue and goal not in came_by:
        deadline.check()
        _, cell = heappop(queue)
        for way, offset in enumerate(board.steps):
            onward = cell + offset
            if board.arrows and is_against(world, world.hero, cell, offset):
                continue
            if onward not in came_by and onward not in shunned and not world.flags(onward) & STOPS_FEET:
                came_by[onward] = way
                heappush(queue, (world.board.apart(onward, goal), onward))
    route = []
    while goal in came_by and goal != first:
        route.append(WALKS[came_by[goal]])
        goal -= board.steps[came_by[goal]]
    return route[::-1]
