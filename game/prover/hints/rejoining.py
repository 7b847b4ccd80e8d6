"""Finds where to get back on to a win that is already known."""

import copy
from functools import cached_property
from typing import NamedTuple

from game.prover import roles
from game.prover.deadline import Deadline
from game.prover.hints.goals import Deeds, Standing
from game.prover.plan.fights import Fights
from game.prover.play.moves import WALKS
from game.prover.review.route import Beat, Route, may_cross
from game.rules.floors import is_against
from game.rules.inputs import Inputs, stretches
from game.rules.traits import Collapses, Moves, Switch, WayOut, WorkedBy
from game.rules.world import World

_UNDONE = 3  # What he has not done at all is this much more amiss than what he has done early.


class _Stage(NamedTuple):
    standing: Standing
    foes: int  # the health of the monsters whose wounds open anything


class Trail:
    """A stored proof, or an earlier hint."""

    def __init__(self, start: World, inputs: Inputs) -> None:
        self.start, self.inputs = start, inputs
        self._deeds, self._fights = Deeds(start.board), Fights(start)

    @cached_property
    def _route(self) -> Route:
        return Route(self.start, self.inputs)

    @cached_property
    def _stages(self) -> list[_Stage]:
        return [self._stage(beat.before) for beat in self._route.beats]

    def rest_from(self, world: World) -> Inputs:
        """What wins if he has kept to it exactly. Nothing if he plainly has not."""
        route = self._route
        return stretches(route.held[world.tick - self.start.tick :]) if route.is_passing(world) else ()

    def joined_from(self, world: World, shunned: frozenset[int], deadline: Deadline) -> list[Route]:
        """For each good place to join it, the walk there and then the rest."""
        came_from, routes = _walks(world, shunned, deadline), []
        for index in self._joins(world, came_from):
            routes.append(route := copy.copy(self._route))
            route.beats = [*_approach(world, came_from, route.beats[index].side), *route.beats[index:]]
        return routes

    def _stage(self, world: World) -> _Stage:
        return _Stage(self._deeds.standing(world), sum(a.health for a in world.actors if self._fights.wants(a)))

    def _joins(self, world: World, came_from: dict[int, tuple[int, int]]) -> list[int]:
        """Where the puzzle stands most as it does now: the beat that leaves least to walk, and the nearest."""
        now, beats = self._stage(world), self._route.beats
        gaps = {stage: _gap(now, stage) for stage in set(self._stages)}
        in_reach = [index for index, beat in enumerate(beats) if beat.side in came_from]
        least = min((gaps[self._stages[index]] for index in in_reach), default=0)
        walks = {i: came_from[beats[i].side][1] for i in in_reach if gaps[self._stages[i]] == least}
        # What is cast on the way is no walk to be cut short.
        casts = [i for i in walks if beats[i].ticks and beats[i].buttons not in WALKS]
        before_a_cast = [i for i in walks if not casts or i <= casts[0]]
        choices = (
            min(walks, key=lambda i: (walks[i] - i, -i), default=None),
            min(walks, key=lambda i: (walks[i], abs(beats[i].leaves - world.tick)), default=None),
            min(before_a_cast, key=lambda i: (walks[i] - i, -i), default=None),
        )
        return [index for index in dict.fromkeys(choices) if index is not None]


def _gap(now: _Stage, then: _Stage) -> int:
    (gone, on, boulders), (gone_then, on_then, boulders_then) = now.standing, then.standing
    undone = len(gone_then - gone) + len(on ^ on_then) + len(boulders ^ boulders_then) + max(0, now.foes - then.foes)
    return len(gone - gone_then) + _UNDONE * undone


def _walks(world: World, shunned: frozenset[int], deadline: Deadline) -> dict[int, tuple[int, int]]:
    """For each cell that he can walk to and change nothing, the cell before it and the steps that it takes."""
    board, first = world.board, world.hero.cell
    came_from, queue = {first: (first, 0)}, [first]
    for cell in queue:
        deadline.check()
        for offset in board.steps:
            onward = cell + offset
            if onward in came_from or onward in shunned or not _is_harmless(world, onward):
                continue
            if not (board.arrows and is_against(world, world.hero, cell, offset)):
                came_from[onward] = cell, came_from[cell][1] + 1
                queue.append(onward)
    return came_from


def _is_harmless(world: World, cell: int) -> bool:
    if world.blocks_hero(cell) or cell in world.board.steering:
        return False
    for piece in world.met_in(cell):
        switch = piece.trait(Switch)
        is_spent = (
            switch is None or switch.by is WorkedBy.WEIGHT or (switch.by is WorkedBy.TOUCH and piece.index in world.on)
        )
        if not is_spent or (roles.is_always_up(piece) and not world.spares_hero(piece)):
            return False
        if roles.is_giant(piece) or any(map(piece.has, (Moves, WayOut, Collapses))):
            return False
    return True


def _approach(world: World, came_from: dict[int, tuple[int, int]], cell: int) -> list[Beat]:
    beats = []
    while (side := came_from[cell][0]) != cell:
        walk = WALKS[world.board.steps.index(cell - side)]
        is_plain = may_cross(world, cell)
        beats.append(Beat(side, cell, walk, world, world.tick, world.hits, is_plain=is_plain, is_wins_own=False))
        cell = side
    return beats[::-1]
