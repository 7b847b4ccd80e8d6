"""Looks for wins that earn the medals which no known win does."""

from collections.abc import Callable, Collection, Iterator, Sequence

from game.prover.deadline import Deadline
from game.prover.review.coins import with_every_coin
from game.prover.review.wins import Hunt, Win, main_wins, played
from game.prover.roles import ordinary_exits
from game.prover.standards import Standard
from game.rules.board import Piece
from game.rules.inputs import Inputs
from game.rules.result import medals_on_offer
from game.rules.world import World

_WORK = 4000

Attempts = Callable[[World, Sequence[Win], Deadline], Iterator[Inputs]]


def find_medals(start: World, known: Sequence[Win], lost: Collection[str], deadline: Deadline) -> list[Win]:
    found: list[Win] = []
    waiting = [medal for medal in _ATTEMPTS if medal in medals_on_offer(start) and medal not in lost]
    while waiting := [medal for medal in waiting if all(medal not in win.medals for win in (*known, *found))]:
        medal = waiting.pop(0)
        for inputs in _ATTEMPTS[medal](start, [*known, *found], deadline.share(1 / (len(waiting) + 1))):
            if (win := played(start, inputs)) and medal in win.medals:
                found.append(win)
                break
    return found


def clean_win(start: World, deadline: Deadline) -> Win | None:
    """One by an ordinary exit, if the level has one, that loses no life."""
    tried = _without_a_hit(start, ordinary_exits(start) or start.board.exits, deadline)
    return next((win for inputs in tried if (win := played(start, inputs))), None)


def _unhurt(start: World, known: Sequence[Win], deadline: Deadline) -> Iterator[Inputs]:
    return _without_a_hit(start, start.board.exits, deadline)


def _without_a_hit(start: World, exits: Sequence[Piece], deadline: Deadline) -> Iterator[Inputs]:
    frail = start.copy()
    frail.hero.lives = 1  # Unlike `Standard.UNHURT`, this allows a close shave.
    yield from Hunt(frail, exits, deadline, 2 * _WORK).wins(accepts=lambda end: not end.hits)


def _unseen(start: World, known: Sequence[Win], deadline: Deadline) -> Iterator[Inputs]:
    def is_unseen(end: World) -> bool:
        return not (end.spotted or end.soldiers_lost)

    yield from Hunt(start, start.board.exits, deadline, 2 * _WORK).wins(Standard.UNSEEN, is_unseen)


def _par(start: World, known: Sequence[Win], deadline: Deadline) -> Iterator[Inputs]:
    hurried, par = start.copy(), start.level.settings.par
    hurried.time_left = min(par, start.time_left or par)
    yield from Hunt(hurried, ordinary_exits(start), deadline, _WORK).wins(accepts=lambda end: end.tick <= par)


def _coins(start: World, known: Sequence[Win], deadline: Deadline) -> Iterator[Inputs]:
    guides = main_wins(start, known)[:1] + [win for win in known if win.is_secret][:1]
    for number, guide in enumerate(guides):
        yield from with_every_coin(start, guide.replay.inputs, deadline.share(1 / (len(guides) - number)))


_ATTEMPTS: dict[str, Attempts] = {"unhurt": _unhurt, "unseen": _unseen, "par": _par, "coins": _coins}
