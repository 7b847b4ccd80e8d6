"""Wins that have been played under the real rules, and the search for one that meets a further condition."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice

from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.plan.planner import plans
from game.prover.plan.puzzle import Puzzle
from game.prover.play.winning import find_win
from game.prover.review.uses import Use, Uses
from game.prover.roles import ordinary_exits
from game.prover.solve.solver import Lost, Won, solve
from game.prover.solve.work import Work
from game.prover.standards import Standard
from game.rules.board import Piece
from game.rules.inputs import Inputs, each_tick, stretches
from game.rules.replay import Replay
from game.rules.result import medals_of, result_of
from game.rules.step import step
from game.rules.traits import WayOut
from game.rules.world import World

_SOLVER_WORK = 5000


@dataclass(frozen=True)
class Win:
    replay: Replay
    ticks: int
    hits: int
    is_secret: bool
    medals: frozenset[str]
    used: dict[Use, int]  # and the tick at which each first was


def played(start: World, inputs: Inputs) -> Win | None:
    """None unless the inputs win."""
    world, uses = start.copy(), Uses(start)
    for buttons in each_tick(inputs):
        uses.watch(world, step(world, buttons))
        if world.outcome != "playing":
            break
    if not world.exit:
        return None
    held = stretches(islice(each_tick(inputs), world.tick))
    replay = Replay(held, fingerprint=world.level.fingerprint, seed=world.board.seed, result=result_of(world))
    is_secret = world.exit[WayOut].secret
    medals = medals_of(world) - ({"par"} if is_secret else set())
    return Win(replay, world.tick, world.hits, is_secret, medals, uses.used)


def main_wins(start: World, wins: Sequence[Win]) -> list[Win]:
    """Those by an ordinary exit, if the level has one, with the cleanest and quickest first."""
    is_secret = not ordinary_exits(start)
    return sorted((win for win in wins if win.is_secret == is_secret), key=lambda win: (win.hits, win.ticks))


def capped(deadline: Deadline, work: int) -> Deadline:
    """It also ends once it has been asked that often, so that a search does the same on any machine."""
    asked = count()

    def is_over() -> bool:
        deadline.check()
        return next(asked) >= work

    return Deadline(deadline.seconds_left, is_over)


def partway(start: World, win: Win, tick: int) -> tuple[World, Inputs]:
    """The last moment of a win, up to that tick, at which the hero stood on a centre, and the inputs so far."""
    world, found = start.copy(), start.copy()
    for buttons in islice(each_tick(win.replay.inputs), max(0, min(tick, win.ticks - 1))):
        step(world, buttons)
        if (world.hero.px, world.hero.py) == world.board.centre(world.hero.cell):
            found = world.copy()
    return found, stretches(islice(each_tick(win.replay.inputs), found.tick))


class Hunt:
    """Looks for wins from one world, with a fixed amount of work for each exit."""

    def __init__(self, world: World, exits: Sequence[Piece], deadline: Deadline, work: int) -> None:
        self._world, self._exits, self._deadline, self._work = world, exits, deadline, work

    def wins(self, least: Standard = Standard.ANY, accepts: Callable[[World], bool] = bool) -> Iterator[Inputs]:
        """Each is still to be tried on the real level."""
        world, deadline = self._world, self._deadline
        if deadline.seconds_left <= 0:
            return
        work = Work(_SOLVER_WORK, deadline)
        answer = solve(world, self._exits, work, Standard.UNHURT)
        if isinstance(answer, Won) and accepts(answer.end):
            yield answer.inputs
        if isinstance(answer, Lost) or (answer is None and len(world.boulders) > 1 and self._is_beyond_plans(work)):
            return
        for way_out in self._exits:
            if not self._may_plan(way_out, accepts):
                continue
            if inputs := find_win(world, way_out, capped(deadline, self._work), least, accepts=accepts):
                yield inputs

    def _is_beyond_plans(self, work: Work) -> bool:
        """The planner is slow with boulders, and only worth asking where monsters are all that foiled the solver."""
        if any(actor.breed.mind != "wander" for actor in self._world.actors):
            return False
        alone = self._world.copy()
        alone.actors = []
        return work.is_spent or isinstance(solve(alone, self._exits, work), Lost)

    def _may_plan(self, way_out: Piece, accepts: Callable[[World], bool]) -> bool:
        """With no plan, a search would only wander until its work ran out."""
        with suppress(OutOfTimeError):
            return any(plans(Puzzle(self._world, capped(self._deadline, self._work // 2), True), way_out, accepts))
        return False
