"""Comes up with inputs that may win: the cheap ways first, and then each again with more patience."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count

from game.prover.deadline import Deadline
from game.prover.hints.following import Follower
from game.prover.hints.rejoining import Trail
from game.prover.hints.secrets import Cells, sealed
from game.prover.play.explore.explorer import Explorer
from game.prover.play.moves import Trial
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
_RELAY_EFFORT = 0.3
_LONG_WAY = 300  # beats; more than a search covers in its first turn


def at_most(deadline: Deadline, seconds: float) -> Deadline:
    return deadline.share(min(1, seconds / max(deadline.seconds_left, 1e-6)))


class Seeker:
    def __init__(
        self, world: World, exits: list[Piece], trails: list[Trail], shunned: Cells, deadline: Deadline
    ) -> None:
        self._world, self._exits, self._trails, self._shunned, self._deadline = world, exits, trails, shunned, deadline
        self._start, self._sealed = Trial(world, Standard.ANY), sealed(world, shunned)
        self._solver = Solver(self._sealed)

    def attempts(self) -> Iterator[Inputs | Lost]:
        """It ends only by running out of time. Following a trail costs no life until other ways have had a turn."""
        routes, careful = list[Route](), list[Follower]()
        for trail in self._trails:
            yield trail.rest_from(self._world)
            joined = trail.joined_from(self._world, self._shunned, self._deadline)
            followers = self._followers(joined)
            yield from self._following(followers, 1)
            routes, careful = routes + joined, careful + followers
        lives_to_spend = self._world.hero.lives - 1
        reckless = self._followers(routes, lives_to_spend) if lives_to_spend else []
        is_far = min((len(route.beats) for route in routes), default=0) > _LONG_WAY
        for number in count():
            effort = 2 ** min(number, _MOST_DOUBLINGS)
            yield from self._solving(effort)
            yield from self._following(careful if number else [], effort)  # They have just had their first turn.
            if number or not is_far:
                yield from self._searching(number, effort)
            yield from self._following(reckless, effort)
            yield from self._exploring([*careful, *reckless], effort)
            self._deadline.check()

    def _followers(self, routes: list[Route], lives_to_spend: int = 0) -> list[Follower]:
        """The pilots come first, since they leave out the win's needless waits."""
        return [Follower(route, self._start, mimics, lives_to_spend) for mimics in (False, True) for route in routes]

    def _following(self, followers: list[Follower], effort: float) -> Iterator[Inputs]:
        """Only failures count against its time: a long way that goes well is the quickest win there is."""
        left = _SECONDS * effort
        while left > 0 and (going := [f for f in followers if not f.has_won and f.failures < _TRIES * effort]):
            follower, began = min(going, key=lambda f: (f.failures, f.beats_left)), self._deadline.seconds_left
            follower.go_on(self._deadline)
            if follower.has_won:
                yield follower.trial().history()
            elif follower.failures:
                left -= began - self._deadline.seconds_left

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
                yield from self._following(self._followers(routes), effort)

    def _exploring(self, followers: list[Follower], effort: int) -> Iterator[Inputs]:
        """From here, and from wherever following has got to, as at a fight that went another way."""
        self._teach(followers)
        within = at_most(self._deadline, _EXPLORING_SECONDS * effort)
        while within.seconds_left > 0:
            best = self._explorer.best
            if inputs := self._explorer.go_on():
                yield inputs
            elif self._explorer.best is not best:
                yield from self._relaying(self._explorer.best.trial)

    def _relaying(self, start: Trial) -> Iterator[Inputs]:
        """What the explorer has just achieved may be all that kept him off a trail."""
        world = start.world
        routes = [route for trail in self._trails for route in trail.joined_from(world, self._shunned, self._deadline)]
        followers = [Follower(route, start, mimics=True, lives_to_spend=world.hero.lives - 1) for route in routes[:2]]
        yield from self._following(followers, _RELAY_EFFORT)
        self._teach(followers)

    def _teach(self, followers: list[Follower]) -> None:
        if stuck := [follower for follower in followers if not follower.has_won]:
            self._explorer.learn(min(stuck, key=lambda follower: follower.beats_left).trial())

    @cached_property
    def _explorer(self) -> Explorer:
        return Explorer(self._world, self._exits, self._deadline, shunned=self._shunned)
