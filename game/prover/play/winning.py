"""Looks for a win through one exit: plans, attempts and standards in turn, each round more patient than the last."""

from collections.abc import Callable
from itertools import count

from game.prover import roles
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.plan.planner import plans
from game.prover.plan.puzzle import Puzzle
from game.prover.play.legs import FreeLeg, Leg, legs_of
from game.prover.play.search import Effort, Search
from game.prover.standards import Standard
from game.rules.board import Piece
from game.rules.inputs import Inputs
from game.rules.traits import Hurts
from game.rules.world import World

_FIRST_PATIENCE = 150
_MOST_PATIENCE = 20_000
_PAUSES_A_ROUND = 4
_UNSEEN_ROUNDS = 8


class _Planner:
    """The plans found so far for one puzzle."""

    def __init__(
        self, world: World, way_out: Piece, deadline: Deadline, may_be_hurt: bool, accepts: Callable[[World], bool]
    ) -> None:
        self._puzzle = Puzzle(world, deadline, may_be_hurt)
        self._way_out = way_out
        self._coming = plans(self._puzzle, way_out, accepts)
        self._is_spent = False
        self._rounds = -1  # since the start, or since the first plan
        self._found: list[list[Leg]] = []

    def choices(self, round_number: int) -> list[list[Leg]]:
        """The first plan, one of the others, and now and then no plan at all."""
        for _ in range(_PAUSES_A_ROUND if not self._found else 1):
            plan = next(self._coming, ())
            self._is_spent = plan == ()
            if plan:
                self._found.append(legs_of(self._puzzle, self._way_out, plan))
                break
        chosen = self._found[:1]
        if len(self._found) > 1:
            chosen.append(self._found[1 + (round_number - 1) % (len(self._found) - 1)])
        self._rounds = 0 if plan and len(self._found) == 1 else self._rounds + 1
        if self._rounds % 3 == 2 or (self._is_spent and not self._found):
            chosen.append([FreeLeg(self._puzzle, self._way_out)])
        return chosen


def find_win(
    world: World,
    way_out: Piece,
    deadline: Deadline,
    least: Standard = Standard.ANY,
    effort: Effort | None = None,
    lane: int = 0,
    rounds: int | None = None,
    accepts: Callable[[World], bool] = bool,
) -> Inputs | None:
    """Searches until the deadline, or for some rounds, for a win that it `accepts`. Other lanes make other attempts."""
    effort = effort or Effort()
    is_watched = any(actor.breed.mind == "guard" for actor in world.actors)
    has_spikes = any(map(roles.is_always_up, world.board.having(Hurts)))
    planners: dict[bool, _Planner] = {}
    try:
        for number in count() if rounds is None else range(rounds):
            patience = min(round(_FIRST_PATIENCE * 1.4 ** min(number, 50)), _MOST_PATIENCE)
            for standard in _standards(least, is_watched, number):
                may_be_hurt = standard is Standard.ANY and has_spikes  # Without them, one planner serves both.
                if may_be_hurt not in planners:
                    planners[may_be_hurt] = _Planner(world, way_out, deadline, may_be_hurt, accepts)
                for legs in planners[may_be_hurt].choices(number):
                    search = Search(legs, deadline, effort, 1000 * lane + number, patience)
                    if (inputs := search.run(world, standard, accepts)) is not None:
                        return inputs
    except OutOfTimeError:
        pass
    return None


def _standards(least: Standard, is_watched: bool, round_number: int) -> list[Standard]:
    """A better proof is tried first, for as long as the caller can afford to prefer it."""
    if least is Standard.ANY:
        return [Standard.UNSEEN if is_watched else Standard.UNHURT, least] if round_number < 2 else [least]
    if is_watched and round_number < _UNSEEN_ROUNDS:
        return [Standard.UNSEEN] if round_number < 2 or least is Standard.UNSEEN else [Standard.UNSEEN, least]
    return [least]
