"""Spreads the checking of many levels over every core."""

import ctypes
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from typing import Any

from game.interrupts import interrupts_held
from game.prover.deadline import Deadline
from game.prover.verdicts import Findings, Task, Verdict, search_each, survey

_SOLO_SECONDS = 0.5  # Most single levels are done sooner than a worker could start.
_MOST_SEARCHES = 1 << 16

_settled: Any = None  # in a worker: a shared flag for each search, set once any lane has settled it


class _Pool(ProcessPoolExecutor):
    def submit(self, work: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        with interrupts_held():  # It may start a worker.
            return super().submit(work, *arguments, **named)


def check_levels(tasks: Sequence[Task], on_done: Callable[[int, Findings], None] = lambda *_: None) -> list[Findings]:
    """`on_done` hears of each level, by its index, as soon as its verdicts are final."""
    findings = [_alone(tasks[0])] if len(tasks) == 1 else []
    if not tasks or (findings and not _undecided(findings[0])):
        for number, found in enumerate(findings):
            on_done(number, found)
        return findings
    context = multiprocessing.get_context("spawn")  # The same on every platform, and safe beside threads.
    settled = context.RawArray(ctypes.c_bool, _MOST_SEARCHES)
    pool = _Pool(_cores(), context, _start_worker, (settled,))
    try:
        for number, found in enumerate(pool.map(survey, tasks) if not findings else ()):
            findings.append(found)
            if not _undecided(found):
                on_done(number, found)
        _search_all(pool, settled, tasks, findings, on_done)
    finally:
        ctypes.memset(settled, 1, _MOST_SEARCHES)
        pool.shutdown(cancel_futures=True)
    return findings


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, 60)


def _undecided(found: Findings) -> list[int]:
    return [number for number, verdict in enumerate(found.exits) if verdict.verdict == "undecided"]


def _alone(task: Task) -> Findings:
    found = survey(task)
    whole = Deadline(found.seconds_left)
    if pending := _undecided(found):
        for number, verdict in search_each(task, pending, Deadline(min(_SOLO_SECONDS, found.seconds_left / 2))).items():
            found.exits[number] = verdict
    found.seconds_left = whole.seconds_left
    return found


def _search_all(
    pool: ProcessPoolExecutor,
    settled: Any,
    tasks: Sequence[Task],
    findings: list[Findings],
    on_done: Callable[[int, Findings], None],
) -> None:
    cores, pending = _cores(), list(map(_undecided, findings))
    searches = [
        (level, exits[core::cores]) for level, exits in enumerate(pending) for core in range(min(cores, len(exits)))
    ]
    # Spare cores make other attempts at the same exits.
    lanes = max(1, cores // max(1, len(searches)))
    # Where no search has to wait its turn, the time that a worker takes to start comes out of the budget.
    began = time.time() if len(searches) <= cores else None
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
        settled[slot] = all(verdicts[number].verdict != "undecided" for number in exits)
        if all(other != level for _, other, _ in running.values()):
            on_done(level, findings[level])


def _start_worker(settled: Any) -> None:
    global _settled
    _settled = settled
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
    return search_each(task, exits, Deadline(seconds - late, lambda: bool(_settled[slot])), lane)
