"""The parts of a review, each of which can run in a worker process, and how their results add up."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median_low

from game.prover import roles
from game.prover.deadline import Deadline
from game.prover.refute.arguments import refute
from game.prover.refute.medals import lost_medals
from game.prover.review.findings import Medal, Note, Players, Review, Spot, Unneeded
from game.prover.review.medals import clean_win, find_medals
from game.prover.review.players import Attempt, simulate, suggested_par
from game.prover.review.secrets import in_plain_sight
from game.prover.review.slack import AMPLE, Slack, kindest
from game.prover.review.unneeded import find_shortcuts
from game.prover.review.uses import Use, usable
from game.prover.review.wins import Win, main_wins, played
from game.prover.roles import ordinary_exits
from game.prover.verdicts import Task, search_each
from game.prover.workers import is_cancelled
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.result import medals_on_offer
from game.rules.traits import Power
from game.rules.world import NO_ASSISTS, World


@dataclass
class Evidence:
    """What is known of a level so far, or what one part adds."""

    wins: list[Win] = field(default_factory=list)
    lost: dict[str, Medal] = field(default_factory=dict)
    untried: list[Use] = field(default_factory=list)
    slack: Slack | None = None
    attempts: list[Attempt] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def add(self, more: "Evidence") -> None:
        self.wins += more.wins
        self.lost |= more.lost
        self.untried += more.untried
        self.slack = self.slack or more.slack
        self.attempts += more.attempts
        self.notes += more.notes


Part = Callable[[Task, World, Evidence, Deadline], Evidence]


def run(part: Part, task: Task, known: Evidence, end: float, share: float) -> Evidence:
    """Gives a part a share of the time that is left until `end`, by the clock that all processes have."""
    deadline = Deadline((end - time.time()) * share, is_cancelled)
    return part(task, World(task.level, task.seed), known, deadline)


def first_wins(task: Task, start: World, known: Evidence, deadline: Deadline) -> Evidence:
    """Stored replays, a search if none wins, and the arguments."""
    stored = dict.fromkeys(r.inputs for r in task.stored if r.assists == NO_ASSISTS and r.seed == task.seed)
    found = Evidence([win for inputs in stored if (win := played(start, inputs))])
    for piece in in_plain_sight(start):
        text = f"{roles.name(start, piece)} is behind a false wall, but no roof covers it, so it is in plain sight"
        found.notes.append(Note(text, (piece.x, piece.y)))
    for medal, (reason, blamed) in lost_medals(start, deadline.share(0.3)).items():
        found.lost[medal] = Medal("impossible", reason, spot=(blamed.x, blamed.y) if blamed else None)
    if not main_wins(start, found.wins):
        found.add(_searched(task, start, deadline))
    # A proof may run through spikes that any player would wait for, and the players take every hit of their guide.
    guides = main_wins(start, found.wins)
    if guides and guides[0].hits and "unhurt" not in found.lost and (win := clean_win(start, deadline.share(0.35))):
        found.wins.append(win)
    return found


def _searched(task: Task, start: World, deadline: Deadline) -> Evidence:
    exits = start.board.exits
    reasons = refute(start, exits, deadline.share(0.3))
    numbers = [exits.index(piece) for piece in ordinary_exits(start) or exits if piece not in reasons]
    why = next(iter(reasons.values()), "the budget ran out before the search began")
    for place, number in enumerate(numbers):
        for verdict in search_each(task, [number], deadline.share(1 / (len(numbers) - place))).values():
            if verdict.proof and (win := played(start, verdict.proof.inputs)):
                return Evidence([win])
            why = verdict.reason
            if verdict.verdict == "unbeatable":
                reasons[exits[number]] = why
    found = Evidence(notes=[Note(f"with no win, little can be reviewed: {why}")])
    for medal in medals_on_offer(start):
        if reasons.keys() >= {*(ordinary_exits(start) if medal == "par" else exits)}:
            found.lost[medal] = Medal("impossible", f"the level cannot be won: {why}")
    return found


def medals(task: Task, start: World, known: Evidence, deadline: Deadline) -> Evidence:
    return Evidence(find_medals(start, known.wins, known.lost, deadline))


def shortcuts(task: Task, start: World, known: Evidence, deadline: Deadline) -> Evidence:
    wins, untried = find_shortcuts(start, known.wins, deadline)
    return Evidence(wins, untried=untried)


def slack(task: Task, start: World, known: Evidence, deadline: Deadline) -> Evidence:
    found = kindest(start, known.wins, deadline)
    # A stored win may be tight only where it goes out of its way, as for a coin.
    if found and found.ticks < AMPLE and task.stored and (plain := clean_win(start, deadline.share(0.6))):
        found = max(found, kindest(start, [plain], deadline) or found, key=lambda slack: slack.ticks)
    return Evidence(slack=found)


def players(seeds: range, task: Task, start: World, known: Evidence, deadline: Deadline) -> Evidence:
    return Evidence(attempts=simulate(start, main_wins(start, known.wins)[0], seeds, deadline))


def conclude(start: World, known: Evidence, followed: Win | None) -> Review:
    board = start.board
    review = Review(followed.replay if followed else None, notes=list(known.notes))
    review.medals = {medal: _medal(medal, known) for medal in medals_on_offer(start)}
    review.unneeded = list(_unneeded(start, known.wins))
    if known.slack:
        review.slack = known.slack.ticks
        review.tightest = None if known.slack.cell is None else board.xy(known.slack.cell)
    review.players = _players(start, known.attempts)
    wins = main_wins(start, known.wins)
    if untried := [_name(start, use) for use in known.untried if all(use in win.used for win in wins)]:
        listed = ", ".join(untried[:3]) + (f" or {len(untried) - 3} more" if untried[3:] else "")
        review.notes.append(Note(f"the budget ran out in the search for a win without {listed}"))
    return review


def _medal(medal: str, known: Evidence) -> Medal:
    if earning := [win for win in known.wins if medal in win.medals]:
        win = min(earning, key=lambda win: (win.is_secret, win.hits, win.ticks))
        way = " by a secret exit" if win.is_secret else ""
        return Medal("possible", f"won{way} in {win.ticks / TICKS_PER_SECOND:.1f} seconds", win.replay)
    return known.lost.get(medal) or Medal(
        "undecided", "no such win was found. Raise --budget, or earn it and use --store"
    )


def _unneeded(start: World, wins: Sequence[Win]) -> Iterator[Unneeded]:
    mains = main_wins(start, wins)
    for use in usable(start) if mains else ():
        if win := next((win for win in mains if use not in win.used), None):
            is_secrets = any(other.is_secret and use in other.used for other in wins if other not in mains)
            with_coins = [use in other.used for other in wins if "coins" in other.medals]
            serves = "the secret" if is_secrets else "the coins" if with_coins and all(with_coins) else ""
            kind = use.value if isinstance(use, Power) else start.board.pieces[use].name
            yield Unneeded(kind, _spot(start, use), _name(start, use), win.replay, win.hits, serves)


def _name(start: World, use: Use) -> str:
    return f"the map's {use.value}" if isinstance(use, Power) else roles.name(start, start.board.pieces[use])


def _spot(start: World, use: Use) -> Spot:
    return start.board.xy(start.hero.cell if isinstance(use, Power) else start.board.pieces[use].cell)


def _players(start: World, attempts: Sequence[Attempt]) -> Players:
    won = [attempt for attempt in attempts if attempt.ending == "won"]
    hits = Counter(start.board.xy(cell) for attempt in attempts for cell in attempt.hits)
    return Players(
        runs=len(attempts),
        won=len(won),
        unhurt=sum(not attempt.hits for attempt in won),
        stuck=sum(attempt.ending == "stuck" for attempt in attempts),
        median_ticks=median_low(attempt.ticks for attempt in won) if won else None,
        par=suggested_par(attempts) if ordinary_exits(start) else None,
        hits=sorted(hits.items(), key=lambda item: (-item[1], item[0])),
    )
