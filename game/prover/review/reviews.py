"""Reviews levels on every core: one level by parts, and a pack by levels."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, as_completed
from functools import partial

from game.prover.review import parts
from game.prover.review.findings import Note, Review
from game.prover.review.parts import Evidence, Part
from game.prover.review.wins import main_wins
from game.prover.verdicts import Task
from game.prover.workers import cores, worker_pool
from game.rules.world import World

# Each is a share of the time that is left, on one core. The players have the rest.
_FIRST_SHARE = 0.8
_SHARES = ((parts.slack, 0.35), (parts.medals, 0.4), (parts.shortcuts, 0.45))
_KEPT_BACK = 0.3  # seconds, to add it all up

Progress = Callable[[float], None]  # hears what share of a level has just been done


def review_levels(tasks: Sequence[Task], players: int, on_progress: Progress = lambda _: None) -> list[Review]:
    if cores() == 1:
        return [review_level(task, players, None, on_progress) for task in tasks]
    with worker_pool() as pool:
        if len(tasks) < cores():
            return [review_level(task, players, pool, on_progress) for task in tasks]
        running = [pool.submit(review_level, task, players) for task in tasks]
        for future in as_completed(running):
            future.result()
            on_progress(1)
        return [future.result() for future in running]


def review_level(
    task: Task, players: int, pool: Executor | None = None, on_progress: Progress = lambda _: None
) -> Review:
    end = time.time() + task.budget - _KEPT_BACK
    start = World(task.level, task.seed)
    known = parts.run(parts.first_wins, task, Evidence(), end, _FIRST_SHARE)
    if not (wins := main_wins(start, known.wins)):
        on_progress(1)
        return parts.conclude(start, known, None)
    hands = cores() if pool else 1
    queued: list[tuple[Part, float]] = [(part, min(1, share * hands)) for part, share in _SHARES]
    queued += [(partial(parts.players, range(hand, players, hands)), 1) for hand in range(min(hands, players))]
    if pool:
        running = [pool.submit(parts.run, job, task, known, end, share) for job, share in queued]
        for _ in as_completed(running):
            on_progress(1 / len(queued))
        found = [future.result() for future in running]
    else:
        found = []
        for job, share in queued:
            found.append(parts.run(job, task, known, end, share))
            on_progress(1 / len(queued))
    for more in found:
        known.add(more)
    if len(known.attempts) < players:
        known.notes.append(Note(f"the budget allowed only {len(known.attempts)} of the {players} players"))
    return parts.conclude(start, known, wins[0])
