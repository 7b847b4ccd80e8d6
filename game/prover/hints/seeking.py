"""Comes up with inputs that may win: the cheap ways first, and then each again with more patience."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import count

from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.hints.rejoining import Follower, Trail
from game.prover.hints.secrets import Cells, sealed
from game.prover.play.explore.explorer import Explorer
from game.prover.play.winning import find_win
from game.prover.review.route import Route
from game.prover.solve.solver import Lost, Solver, Won, solve
from game.prover.solve.work import Work
from game.prover.standards import Standard
from game.rules.board import Piece
from game.rules.inputs import Inputs
from game.rules.world import World

# For the first round. Each later one has twice as much.
_WORK = 3000
_TRIES = 3
_SECONDS = 0.3
_EXPLORING_SECONDS = 1.5
_MOST_DOUBLINGS = 12


def at_most(deadline: Deadline, seconds: float) -> Deadline:
    return deadline.share(min(1, seconds / max(deadline.seconds_left, 1e-6)))


class Seeker:
    def __init__(self, world: World, exits: list[Piece], shunned: Cells, deadline: Deadline) -> None:
        self._world, self._exits, self._shunned, self._deadline = world, exits, shunned, deadline
        self._sealed = sealed(world, shunned)
        self._solver = Solver(self._sealed)

    def attempts(self, trails: list[Trail]) -> Iterator[Inputs | Lost]:
        """It ends only by running out of time. Following a trail costs no life until a search has had its turn."""
        world = self._world
        yield from (trail.rest_from(world) for trail in trails)
        routes, careful = list[Route](), list[Follower]()
        for trail in trails:
            joined = trail.joined_from(world, self._shunned, self._deadline)
            followers = [Follower(route, world) for route in joined]
            yield from self._following(followers, 1)
            routes, careful = routes + joined, careful + followers
        reckless = [Follower(route, world, world.hero.lives - 1) for route in routes if world.hero.lives > 1]
        for number in count():
            effort = 2 ** min(number, _MOST_DOUBLINGS)
            yield from self._solving(effort)
            yield from self._following(careful if number else [], effort)  # They have just had their first turn.
            yield from self._searching(number, effort)
            yield from self._following(reckless, effort)
            yield from self._exploring([*careful, *reckless], effort)
            self._deadline.check()

    def _following(self, followers: list[Follower], effort: int) -> Iterator[Inputs]:
        within = at_most(self._deadline, _SECONDS * effort)
        with suppress(OutOfTimeError):
            for follower in followers * _TRIES * effort:
                if not follower.has_won:
                    follower.try_again(within)
                    if follower.has_won:
                        yield follower.trial().history()

    def _solving(self, effort: int) -> Iterator[Inputs | Lost]:
        world = self._world
        work = Work(_WORK * effort**2, at_most(self._deadline, _SECONDS * effort * (0.3 if world.actors else 3)))
        answer = self._solver.solve(self._sealed, self._exits, work, Standard.ANY if world.hits else Standard.UNHURT)
        if isinstance(answer, Won):
            yield answer.inputs
        elif answer and self._shunned:  # There is no way but a secret one, if that.
            answer = solve(world, self._exits, work)
        if isinstance(answer, Lost):
            yield answer

    def _searching(self, number: int, effort: int) -> Iterator[Inputs]:
        """Monsters keep to their real ways only among the real walls, but there he may stray into a secret."""
        world = self._world if self._world.actors and number % 2 == 0 else self._sealed
        for way_out in self._exits:
            if inputs := find_win(
                world, way_out, at_most(self._deadline, _SECONDS * effort / len(self._exits)), lane=number
            ):
                yield inputs
                routes = Trail(world, inputs).joined_from(self._world, self._shunned, self._deadline)
                yield from self._following([Follower(route, self._world) for route in routes], effort)

    def _exploring(self, followers: list[Follower], effort: int) -> Iterator[Inputs]:
        """From here, and from wherever following has got to, as at a fight that went another way."""
        if stuck := [follower for follower in followers if not follower.has_won]:
            self._explorer.learn(min(stuck, key=lambda follower: follower.beats_left).trial())
        within = at_most(self._deadline, _EXPLORING_SECONDS * effort)
        while within.seconds_left > 0:
            if inputs := self._explorer.go_on():
                yield inputs

    @cached_property
    def _explorer(self) -> Explorer:
        return Explorer(self._world, self._exits, self._deadline, shunned=self._shunned)
