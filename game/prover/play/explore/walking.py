"""Follows a path under the real rules, with such waits and shots as it takes to come through unhurt."""

import random
from heapq import heappop, heappush
from itertools import count

from game.prover.deadline import Deadline
from game.prover.play.explore.deeds import shoot_foe
from game.prover.play.explore.ways import Way
from game.prover.play.moves import Trial
from game.rules.buttons import IDLE
from game.rules.geometry import TICKS_PER_CELL

_PATIENCE = 12  # moves that get no further
_STEP_WORTH = 3 * TICKS_PER_CELL  # He would rather wait this long than be one step further back.
_RECKLESSNESS = 0.3
_STEP, _SHOT = 0, -1  # Any other move is a wait of so many ticks.


def follow(trial: Trial, path: list[Way], dice: random.Random, deadline: Deadline) -> Trial:
    """As far as he gets. Now and then he takes a hit that he cannot avoid, and goes on."""
    order, seen = count(), set[tuple[int, int]]()
    queue = [(0.0, next(order), trial, 0, _STEP)] if path else []
    furthest, most, stalled, hurt = trial, 0, 0, None
    patience = _PATIENCE * dice.choice((0.3, 1, 3))
    while queue and stalled < patience:
        deadline.check()
        _, _, here, done, move = heappop(queue)
        stalled += 1
        way = path[done]
        after = _moved(here, way, move)
        if move == _STEP and here is trial:
            heappush(queue, (1, next(order), trial, 0, dice.randint(3, 30)))
        if after is None:
            if move == _STEP and here.world.blocks_hero(way.side + here.world.board.steps[way.direction]):
                return here
            continue
        world = after.world
        is_astray = world.hero.cell != (way.end if move == _STEP else way.side)
        done += move == _STEP
        if world.hits > trial.world.hits:
            hurt = (after, done) if done > most and not is_astray else hurt
        elif world.exit or done == len(path) or (is_astray and move == _STEP):
            return after
        elif not is_astray and (done, world.tick // 4) not in seen:
            seen.add((done, world.tick // 4))
            if done > most:
                furthest, most, stalled, hurt = after, done, 0, None
            rank = world.tick - trial.world.tick - _STEP_WORTH * done
            heappush(queue, (rank - _STEP_WORTH, next(order), after, done, _STEP))
            heappush(queue, (rank + 6, next(order), after, done, dice.randint(4, 10)))
            heappush(queue, (rank + 20, next(order), after, done, dice.randint(12, 90)))
            if world.actors:
                heappush(queue, (rank, next(order), after, done, _SHOT))
    is_onto_spikes = hurt and hurt[1] == len(path) and path[-1].is_last
    if hurt and (is_onto_spikes or dice.random() < _RECKLESSNESS):
        return follow(hurt[0], path[hurt[1] :], dice, deadline)
    for _ in range(dice.choice((0, 2, 6))):  # The furthest may be a place with no way out.
        furthest = furthest.parent if furthest is not trial and furthest.parent else furthest
    return furthest


def _moved(trial: Trial, way: Way, move: int) -> Trial | None:
    if move == _SHOT:
        return shoot_foe(trial, None, 4)
    after = trial.branch()
    return after if (after.hold(IDLE, move) if move else after.walk(way.direction)) else None
