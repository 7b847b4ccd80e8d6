"""Finding the way, with a bounded search, and walking a route."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

from game.rules.floors import is_against

if TYPE_CHECKING:
    from game.rules.actor import Actor
    from game.rules.world import World

NEAR = 200  # cells that a search may look at
FAR = 1500
_RETRY_TICKS = 60
_TURN_TICKS = 20


def open_neighbours(world: World, actor: Actor, cell: int) -> list[int]:
    board, changed, base, stops = world.board, world.changed, world.board.flags, actor.breed.stopped_by
    free = [cell + offset for offset in board.steps if not changed.get(cell + offset, base[cell + offset]) & stops]
    return [onward for onward in free if not is_against(world, actor, cell, onward - cell)] if board.arrows else free


def find_path(world: World, actor: Actor, goal: int, limit: int) -> tuple[int, ...]:
    """The cells to walk, last first. Where the goal is out of reach, they lead as near to it as was found."""
    stride, steps, changed, base = world.board.stride, world.board.steps, world.changed, world.board.flags
    start, arrows, stops = actor.cell, world.board.arrows, actor.breed.stopped_by
    goal_y, goal_x = divmod(goal, stride)
    came_from = {start: start}
    nearest = (abs(start % stride - goal_x) + abs(start // stride - goal_y), start)
    queue = [(nearest[0], nearest[0], start)]
    while queue and limit and nearest[0]:
        limit -= 1
        estimate, left, cell = heappop(queue)
        for offset in steps:
            onward = cell + offset
            if onward not in came_from and not changed.get(onward, base[onward]) & stops:
                if arrows and is_against(world, actor, cell, offset):
                    continue
                came_from[onward] = cell
                still = abs(onward % stride - goal_x) + abs(onward // stride - goal_y)
                heappush(queue, (estimate - left + 1 + still, still, onward))
                if still < nearest[0]:
                    nearest = (still, onward)
    path, cell = [], nearest[1]
    while cell != start:
        path.append(cell)
        cell = came_from[cell]
    return tuple(path)


def head_for(world: World, actor: Actor, goal: int, limit: int) -> int:
    """The next cell on the way, or the actor's own if it can get no nearer. Clear `path` when the goal changes."""
    is_barred = bool(actor.path and world.flags(actor.path[-1]) & actor.breed.stopped_by)
    if (
        not actor.path
        or is_barred
        or (world.board.arrows and actor.path[-1] not in open_neighbours(world, actor, actor.cell))
    ):
        actor.path = find_path(world, actor, goal, limit)
    if not actor.path:
        return actor.cell
    onward, actor.path = actor.path[-1], actor.path[:-1]
    return onward


def walk_beat(world: World, actor: Actor) -> int:
    beat = actor.breed.beat
    if actor.cell == beat[actor.leg]:
        turning_back = beat[actor.leg - 1] == beat[(actor.leg + 1) % len(beat)]
        actor.leg = (actor.leg + 1) % len(beat)
        actor.path = ()
        if turning_back and actor.breed.mind == "guard":
            actor.rest = _TURN_TICKS
            return actor.cell
    blocked = world.flags(beat[actor.leg]) & actor.breed.stopped_by
    onward = actor.cell if blocked else head_for(world, actor, beat[actor.leg], FAR)
    if onward == actor.cell:
        _skip_ahead(world, actor)
    return onward


def _skip_ahead(world: World, actor: Actor) -> None:
    """The way is barred: take up the route where it next passes here, or else at its next free cell."""
    beat = actor.breed.beat
    legs = [leg % len(beat) for leg in range(actor.leg + 1, actor.leg + len(beat) - 1)]
    here = next((leg for leg in legs if beat[leg] == actor.cell), None)
    free = next((leg for leg in legs if not world.flags(beat[leg]) & actor.breed.stopped_by), actor.leg)
    actor.leg = free if here is None else here
    actor.path = ()
    actor.rest = _RETRY_TICKS if here is None else _TURN_TICKS
