"""How early or late a press may be. docs/reviewing.md has the definition."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.review.pilot import Pilot, Position
from game.prover.review.route import Route
from game.prover.review.wins import Win, main_wins
from game.rules.world import World

AMPLE: Final = 30
_WIDTHS = (AMPLE, 20, 15, 10, 6, 3, 1, 0)
_BACK = (1, 4, 12)  # beats before a tight spot, at which the win is taken up afresh
_PAST = 3  # beats
_PATIENCE = 250
_MOST_WINS = 3


class Slack(NamedTuple):
    ticks: int
    cell: int | None  # where it is tightest, unless it is ample


def kindest(start: World, wins: Sequence[Win], deadline: Deadline) -> Slack | None:
    """None if the time ran out before one win was measured."""
    best = None
    with suppress(OutOfTimeError):
        for win in main_wins(start, wins)[:_MOST_WINS]:
            slack = measure(Route(start, win.replay.inputs), deadline, best.ticks if best else -1)
            best = slack or best
            if best and best.ticks == AMPLE:
                break
    return best


def measure(route: Route, deadline: Deadline, to_beat: int = -1) -> Slack | None:
    """None as soon as it is clear that it has no more than `to_beat`."""
    widths, cell = [width for width in _WIDTHS if width > to_beat], None
    at = Position(route.start, 0)
    while widths:
        if not widths[0]:  # The win itself shows that much.
            return Slack(0, cell)
        pilot = Pilot(route, deadline, widths[0])
        if at.parent is None and at.index == 0:
            at = pilot.fly(route.start, 0, len(route.beats), _PATIENCE)
        while not at.world.exit and (further := _get_past(pilot, route, at.index)):
            at = further
        if at.world.exit:
            return Slack(widths[0], cell)
        cell = route.beats[at.index].side
        widths.pop(0)
    return None


def _get_past(pilot: Pilot, route: Route, stuck: int) -> Position | None:
    """Earlier waits may have put monsters where the route no longer suits, so it starts from the win's own state."""
    for index in dict.fromkeys(max(0, stuck - back) for back in _BACK):
        at = pilot.fly(route.beats[index].before, index, len(route.beats), _PATIENCE)
        if at.world.exit or at.index >= stuck + _PAST or (at.index > stuck and index == max(0, stuck - _BACK[-1])):
            return at
    return None
