"""Gets as far along a route as it can, a stretch at a time."""

import copy
import random
from dataclasses import replace

from game.prover.deadline import Deadline
from game.prover.hints.mimicry import Mimic, ticks_to_cue
from game.prover.play.moves import Trial
from game.prover.review.pilot import Move, Pilot, Position
from game.prover.review.route import Route
from game.prover.standards import Standard
from game.rules.buttons import IDLE

_PATIENCE = 120  # moves
_STRETCH = 50  # beats; short, so that followers can take turns
_RETREATS = (2, 4, 8, 16, 32, 100)  # moves
_LONGEST_PAUSE = 120  # ticks


class Follower:
    """Each time that it is stuck, it goes some way back and bides its time."""

    def __init__(self, route: Route, start: Trial, mimics: bool, lives_to_spend: int = 0) -> None:
        self._route, self._dice = copy.copy(route), random.Random(len(route.beats) + lives_to_spend)
        self._route.beats = [replace(beat, hits=start.world.hits + lives_to_spend) for beat in route.beats]
        self._start, self._path, self._mimics = start, [Position(start.world, 0)], mimics
        self.failures = 0  # at the place where it is stuck

    @property
    def beats_left(self) -> int:
        return len(self._route.beats) - 1 - self._path[-1].index

    @property
    def has_won(self) -> bool:
        return self._path[-1].world.exit is not None

    def go_on(self, deadline: Deadline) -> None:
        path, furthest = self._after_retreat() if self.failures else self._path, self._path[-1].index
        pilot, goal = (Mimic if self._mimics else Pilot)(self._route, deadline, lateness=0), furthest + _STRETCH
        end = pilot.fly(path[-1].world, path[-1].index, goal, _PATIENCE)
        self.failures = 0 if end.index >= goal else 1 if end.index > furthest else self.failures + 1
        if end.world.exit or end.index >= furthest:
            self._path = path + end.lineage()

    def trial(self) -> Trial:
        """As far as it has got, with a branch for each move."""
        trial = self._start
        for position in self._path[1:]:
            trial = Trial(position.world, Standard.ANY, trial)
            trial.inputs = list(position.inputs)
        return trial

    def _after_retreat(self) -> list[Position]:
        path = self._path[: max(1, len(self._path) - self._dice.choice(_RETREATS))]
        world, index, beat = path[-1].world, path[-1].index, self._route.beats[path[-1].index]
        is_cued = self._mimics and beat.is_wins_own and self.failures % 2
        ticks = ticks_to_cue(world, beat.before) if is_cued else self._dice.randint(1, _LONGEST_PAUSE)
        waited = Trial(world.copy(), Standard.ANY)
        if ticks and waited.hold(IDLE, ticks) and waited.world.hits == world.hits:
            path.append(Position(waited.world, index, Move(IDLE, ticks), inputs=tuple(waited.inputs)))
        return path
