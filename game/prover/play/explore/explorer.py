"""Keeps the moments that errands lead to, and goes on from those that have achieved most and are least like others."""

import random
from collections import Counter, defaultdict
from collections.abc import Collection
from heapq import heappop, heappush
from itertools import count

from game.prover.deadline import Deadline
from game.prover.memory import most_worlds
from game.prover.plan.puzzle import Puzzle
from game.prover.play.explore.errands import Errands
from game.prover.play.explore.progress import Moment, Progress
from game.prover.play.moves import Trial
from game.prover.standards import Standard
from game.rules.board import Piece
from game.rules.inputs import Inputs
from game.rules.world import World

_ERRANDS_A_RUN = 3
_OUTSKIRTS_CHANCE = 0.2
_NEW = 2  # A moment that ranks below this is unlike any other.


class _Pool:
    """Moments, with the rarest and least tried first."""

    def __init__(self) -> None:
        self.tries = 0
        self.counts = Counter[object]()
        self._queue: list[tuple[float, int, int, int, Moment]] = []
        self._order = count()

    @property
    def weariness(self) -> float:
        return (self.tries + 10) * (1 + self._queue[0][0])

    def add(self, moment: Moment, rank: float) -> None:
        heappush(self._queue, (rank, -moment.worth, moment.trial.world.tick, next(self._order), moment))

    def take(self) -> Moment:
        rank, *_, moment = heappop(self._queue)
        self.add(moment, rank + 1)
        return moment


class Explorer:
    best: Moment  # the most that its own errands have achieved

    def __init__(
        self,
        world: World,
        exits: Collection[Piece],
        deadline: Deadline,
        least: Standard = Standard.ANY,
        seed: int = 0,
        shunned: frozenset[int] = frozenset(),
    ) -> None:
        self._puzzle = Puzzle(world, deadline, may_be_hurt=False)
        self._start, self._exits, self._dice = Trial(world.copy(), least), exits, random.Random(seed)
        self._errands, self._progress = Errands(self._puzzle, self._dice, shunned), Progress(self._puzzle)
        self._begin()

    def learn(self, last: Trial) -> None:
        """Takes in play from the same world that was found some other way."""
        moment = None
        for trial in reversed(list(last.lineage())):
            if trial.world.outcome == "playing":
                moment, _ = self._keep(trial, moment)

    def go_on(self) -> Inputs | None:
        """Runs a few errands from one moment, and more for as long as they achieve something."""
        if self._room < 0:
            self._begin()
        pool = self._choose()
        moment, left = pool.take(), _ERRANDS_A_RUN
        while left:
            self._puzzle.deadline.check()
            left, pool.tries, first, was_new = left - 1, pool.tries + 1, moment, False
            errand, path = self._errands.choose(moment)
            for trial in self._errands.run(moment.trial, errand, path):
                if trial.world.outcome != "playing":
                    return trial.history() if trial.world.exit in self._exits else None
                moment, is_new = self._keep(trial, moment)
                was_new |= is_new
                self.best = max(self.best, moment, key=lambda each: each.worth)
            has_gained = was_new and moment.worth > first.worth
            self._errands.judge(errand, has_gained, was_new and moment.lie != first.lie)
            left = _ERRANDS_A_RUN if has_gained else left
        return None

    def _begin(self) -> None:
        self._room = most_worlds(self._start.world)
        self._stages = defaultdict[int, _Pool](_Pool)  # by worth
        self._outskirts = _Pool()  # by how seldom he has been in the cell, whatever he had achieved
        self.best, _ = self._keep(self._start, None)

    def _choose(self) -> _Pool:
        """The best stages get most turns, but any may be a dead end, so none gets all."""
        if self._dice.random() < _OUTSKIRTS_CHANCE:
            return self._outskirts
        top = max(self._stages)
        return min(self._stages.items(), key=lambda stage: stage[1].weariness * (2 + top - stage[0]) ** 2)[1]

    def _keep(self, trial: Trial, origin: Moment | None) -> tuple[Moment, bool]:
        """Also says whether it is new."""
        world, cell, trodden = trial.world, trial.world.hero.cell, self._errands.trodden
        passed = {each.world.hero.cell for each in trial.lineage(since=origin.trial if origin else None)}
        if origin:
            trial.shorten(to=origin.trial)
        moment = self._progress.moment(trial, origin.feats if origin else frozenset(), passed)
        stage = self._stages[moment.worth]
        counts, whole = stage.counts, (cell, moment.lie)
        if counts[whole] and not self._errands.is_restless(world):
            return moment, False
        facts = self._facts(world)
        rank = min(counts[fact] for fact in facts) ** 0.5 + counts[whole] + 0.3 * counts[moment.lie] ** 0.5
        counts.update((*facts, whole, moment.lie))
        stage.add(moment, rank)
        self._outskirts.add(moment, trodden[cell] + 2 * world.hits)
        trodden.update(passed)
        self._room -= 2  # Its counts take about as much as its world.
        return moment, rank < _NEW

    def _facts(self, world: World) -> list[object]:
        fights, may_lure = self._puzzle.fights, bool(self._puzzle.lures.gates)
        watched = (a for a in world.actors if fights.wants(a) or (may_lure and a.cell not in a.breed.beat))
        return [
            world.hero.cell,
            *(("pushed", cell) for cell in world.boulders),
            *(("on", index) for index in world.on & self._progress.switches),
            *(("actor", actor.id, actor.cell) for actor in watched),
        ]
