"""Gets back on to a win that is already known, and follows the rest of it."""

import copy
import random
from dataclasses import replace
from functools import cached_property

from game.prover.deadline import Deadline
from game.prover.hints.goals import Deeds, Standing
from game.prover.play.moves import Trial
from game.prover.review.pilot import Move, Pilot, Position
from game.prover.review.route import WALKS, Beat, Route, may_cross
from game.prover.standards import Standard
from game.rules.buttons import IDLE
from game.rules.floors import is_against
from game.rules.inputs import Inputs, each_tick, stretches
from game.rules.traits import Collapses, Grants, Hurts, Moves, Switch, WayOut, WorkedBy
from game.rules.world import World

_PATIENCE = 120  # moves
_RETREATS = (2, 4, 8, 16, 32, 1000)  # moves
_LONGEST_PAUSE = 120  # ticks


class Trail:
    """A stored proof, or an earlier hint."""

    def __init__(self, start: World, inputs: Inputs) -> None:
        self.start, self.inputs, self._deeds = start, inputs, Deeds(start.board)

    @cached_property
    def _route(self) -> Route:
        return Route(self.start, self.inputs)

    @cached_property
    def _standings(self) -> list[Standing]:
        return [self._deeds.standing(beat.before) for beat in self._route.beats]

    def rest_from(self, world: World) -> Inputs:
        """What wins if he has kept to it exactly."""
        done = world.tick - self.start.tick
        return stretches(list(each_tick(self.inputs))[done:]) if done >= 0 else ()

    def joined_from(self, world: World, shunned: frozenset[int], deadline: Deadline) -> list[Route]:
        """For each good place to join it, the walk there and then the rest."""
        came_from, routes = _walks(world, shunned, deadline), []
        for index in self._joins(world, came_from):
            routes.append(route := copy.copy(self._route))
            route.beats = [*_approach(world, came_from, route.beats[index].side), *route.beats[index:]]
        return routes

    def _joins(self, world: World, came_from: dict[int, tuple[int, int]]) -> list[int]:
        """Where the puzzle stands most as it does now: the beat that leaves least to walk, and the nearest."""
        now, beats = self._deeds.standing(world), self._route.beats
        gaps = {standing: _gap(now, standing) for standing in set(self._standings)}
        in_reach = [index for index, beat in enumerate(beats) if beat.side in came_from]
        least = min((gaps[self._standings[index]] for index in in_reach), default=0)
        walks = {i: came_from[beats[i].side][1] for i in in_reach if gaps[self._standings[i]] == least}
        # What is cast on the way is no walk to be cut short.
        casts = [i for i in walks if beats[i].ticks and beats[i].buttons not in WALKS]
        before_a_cast = [i for i in walks if not casts or i <= casts[0]]
        choices = (
            min(walks, key=lambda i: (walks[i] - i, -i), default=None),
            min(walks, key=lambda i: (walks[i], abs(beats[i].leaves - world.tick)), default=None),
            min(before_a_cast, key=lambda i: (walks[i] - i, -i), default=None),
        )
        return [index for index in dict.fromkeys(choices) if index is not None]


class Follower:
    """Gets as far along a route as it can. Each time that it is stuck, it goes some way back and bides its time."""

    def __init__(self, route: Route, world: World, lives_to_spend: int = 0) -> None:
        self._route, self._dice = copy.copy(route), random.Random(len(route.beats) + lives_to_spend)
        self._route.beats = [replace(beat, hits=world.hits + lives_to_spend) for beat in route.beats]
        self._path = [Position(world, 0)]
        self._is_new = True

    @property
    def beats_left(self) -> int:
        return len(self._route.beats) - 1 - self._path[-1].index

    def try_again(self, deadline: Deadline) -> None:
        path, dice = self._path, self._dice
        if not self._is_new:
            path = path[: max(1, len(path) - dice.choice(_RETREATS))]
            pause, waited = Move(IDLE, dice.randint(1, _LONGEST_PAUSE)), Trial(path[-1].world.copy(), Standard.ANY)
            if pause.make(waited) and waited.world.hits == path[-1].world.hits:
                path.append(Position(waited.world, path[-1].index, pause))
        self._is_new, pilot, flown = False, Pilot(self._route, deadline, lateness=0), []
        end = pilot.fly(path[-1].world, path[-1].index, len(self._route.beats), _PATIENCE)
        is_no_worse = end.world.exit or end.index >= self._path[-1].index
        while end.parent:
            flown.append(end)
            end = end.parent
        if is_no_worse:
            self._path = path + flown[::-1]

    def trial(self) -> Trial:
        """As far as it has got, with a branch for each move."""
        trial = Trial(self._path[0].world.copy(), Standard.ANY)
        for position in self._path:
            if position.move:
                position.move.make(trial := trial.branch())
        return trial

    @property
    def has_won(self) -> bool:
        return self._path[-1].world.exit is not None


def _gap(now: Standing, then: Standing) -> int:
    """What he has taken early is less amiss than what he has not taken at all."""
    (gone, on, boulders), (gone_then, on_then, boulders_then) = now, then
    return len(gone - gone_then) + 3 * (len(gone_then - gone) + len(on ^ on_then) + len(boulders ^ boulders_then))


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
        switch, harm, gift = piece.trait(Switch), piece.trait(Hurts), piece.trait(Grants)
        is_spent = (
            switch is None or switch.by is WorkedBy.WEIGHT or (switch.by is WorkedBy.TOUCH and piece.index in world.on)
        )
        if not is_spent or (harm and harm.hero and not harm.period and not world.spares_hero(piece)):
            return False
        if (gift and gift.giant_steps) or any(map(piece.has, (Moves, WayOut, Collapses))):
            return False
    return True


def _approach(world: World, came_from: dict[int, tuple[int, int]], cell: int) -> list[Beat]:
    beats = []
    while (side := came_from[cell][0]) != cell:
        walk = WALKS[world.board.steps.index(cell - side)]
        beats.append(Beat(side, cell, walk, world, world.tick, world.hits, is_plain=may_cross(world, cell)))
        cell = side
    return beats[::-1]
