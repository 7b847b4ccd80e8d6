"""Shares one deadline between the plans and the explorer."""

from game.prover.deadline import Deadline
from game.prover.play.explore.explorer import Explorer
from game.prover.play.search import Effort
from game.prover.play.winning import find_win
from game.prover.standards import Standard
from game.rules.board import Piece
from game.rules.inputs import Inputs
from game.rules.traits import Carries, Changes, Fleeting, OneWay, Shoots, Slippery
from game.rules.world import World

_HEAD_START = 0.1  # of the time, for the plans alone: their wins are far shorter
# Of the rest. Plans stop the clock, so they are poor at machinery and at bosses.
_EXPLORING_SHARE, _SHARE_WHERE_PLANS_SUIT = 0.7, 0.15
_MACHINERY = (Carries, Changes, Fleeting, OneWay, Shoots, Slippery)


def find_any_win(
    world: World, way_out: Piece, deadline: Deadline, least: Standard, effort: Effort, lane: int = 0
) -> Inputs | None:
    """As `find_win`, but whenever that looks at its deadline, the explorer may take a turn."""
    explorer: Explorer | None = None
    found: Inputs | None = None
    explored = 0.0
    shared = deadline.seconds_left * (1 - _HEAD_START)
    share = _EXPLORING_SHARE if any(map(world.board.having, _MACHINERY)) else _SHARE_WHERE_PLANS_SUIT

    def take_turn() -> bool:
        nonlocal explorer, found, explored
        deadline.check()
        while found is None and explored < share * (shared - (left := deadline.seconds_left)):
            explorer = explorer or Explorer(world, [way_out], deadline, least, lane)
            found = explorer.go_on()
            explored += left - deadline.seconds_left
        return found is not None

    planned = find_win(world, way_out, Deadline(deadline.seconds_left, take_turn), least, effort, lane)
    return found if planned is None else planned
