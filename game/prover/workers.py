"""Spreads the checking of many levels over every core."""

import ctypes
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from typing import Any

from game.interrupts import interrupts_held
from game.prover.deadline import Deadline
from game.prover.verdicts import Findings, Task, Verdict, search_each, survey

_SOLO_SECONDS = 0.5  # Most single levels are done sooner than a worker could start.
_WORTH_WORKERS = 2  # seconds
_MOST_SEARCHES = 1 << 16

_flags: Any = None  # in a worker: its pool's


class Pool(ProcessPoolExecutor):
    """Workers that leave Ctrl+C to their parent and end with it. Each reads the numbers in `flags` by `flag`."""

    def __init__(self, workers: int, flags: int = 1) -> None:
        context = multiprocessing.get_context("spawn")  # The same on every platform, and safe beside threads.
        self.flags = context.RawArray(ctypes.c_int, flags)
        super().__init__(workers, context, _start_worker, (self.flags,))

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        with interrupts_held():  # It may start a worker.
            return super().submit(work, *arguments, **named)


@contextmanager
def worker_pool(flags: int = 1) -> Iterator[Pool]:
    """A worker for each core. At the end every flag is set, which cancels whatever still runs."""
    pool = Pool(cores(), flags)
    try:
        yield pool
    finally:
        ctypes.memset(pool.flags, 1, ctypes.sizeof(pool.flags))
        pool.shutdown(cancel_futures=True)


def flag(slot: int = 0) -> int:
    return 0 if _flags is None else int(_flags[slot])


def is_cancelled(slot: int = 0) -> bool:
    return flag(slot) != 0


def check_levels(tasks: Sequence[Task], on_done: Callable[[int, Findings], None] = lambda *_: None) -> list[Findings]:
    """`on_done` hears of each level, by its index, as soon as its verdicts are final."""
    findings = [_alone(tasks[0])] if len(tasks) == 1 else []
    if not tasks or (findings and not (_undecided(findings[0]) and findings[0].seconds_left > _SOLO_SECONDS)):
        for number, found in enumerate(findings):
            on_done(number, found)
        return findings
    with worker_pool(_MOST_SEARCHES) as pool:
        for number, found in enumerate(pool.map(survey, tasks) if not findings else ()):
            findings.append(found)
            if not _undecided(found):
                on_done(number, found)
        _search_all(pool, tasks, findings, on_done)
    return findings


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, 60)


def _undecided(found: Findings) -> list[int]:
    return [number for number, verdict in enumerate(found.exits) if verdict.verdict == "undecided"]


def _alone(task: Task) -> Findings:
    found = survey(task)
    whole = Deadline(found.seconds_left)
    seconds = _SOLO_SECONDS if found.seconds_left > _WORTH_WORKERS else found.seconds_left
    if pending := _undecided(found):
        for number, verdict in search_each(task, pending, Deadline(seconds)).items():
            found.exits[number] = verdict
    found.seconds_left = whole.seconds_left
    return found


def _search_all(
    pool: Pool,
    tasks: Sequence[Task],
    findings: list[Findings],
    on_done: Callable[[int, Findings], None],
) -> None:
    most, pending = cores(), list(map(_undecided, findings))
    searches = [
        (level, exits[core::most]) for level, exits in enumerate(pending) for core in range(min(most, len(exits)))
    ]
    # Spare cores make other attempts at the same exits.
    lanes = max(1, most // max(1, len(searches)))
    # Where no search has to wait its turn, the time that a worker takes to start comes out of the budget.
    began = time.time() if len(searches) <= most else None
    running: dict[Future[dict[int, Verdict]], tuple[int, int, list[int]]] = {}
    for slot, (level, exits) in enumerate(searches[:_MOST_SEARCHES]):
        for lane in range(lanes):
            search = pool.submit(_search, tasks[level], exits, findings[level].seconds_left, began, lane, slot)
            running[search] = (slot, level, exits)
    for future in as_completed(running):
        slot, level, exits = running.pop(future)
        verdicts = findings[level].exits
        for number, verdict in future.result().items():
            if verdicts[number].verdict == "undecided":
                verdicts[number] = verdict
        pool.flags[slot] = all(verdicts[number].verdict != "undecided" for number in exits)
        if all(other != level for _, other, _ in running.values()):
            on_done(level, findings[level])


def _start_worker(flags: Any) -> None:
    global _flags
    _flags = flags
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot shut its pool down."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _search(
    task: Task, exits: list[int], seconds: float, began: float | None, lane: int, slot: int
) -> dict[int, Verdict]:
    late = 0 if began is None else max(0, time.time() - began)
    return search_each(task, exits, Deadline(seconds - late, lambda: is_cancelled(slot)), lane)
