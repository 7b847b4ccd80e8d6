"""Spreads the checking of many levels over every core."""

import ctypes
import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from typing import Any

from game.interrupts import interrupts_held
from game.prover.verdicts import Findings, Task, Verdict, search, survey

_SOLO_SECONDS = 0.5  # Most single levels are done sooner than a worker could start.
_MOST_SEARCHES = 1 << 16

_settled: Any = None  # in a worker: a shared flag for each search, set once any lane has won it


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
    for number in (pending := _undecided(found)):
        seconds = min(_SOLO_SECONDS, found.seconds_left / 2 / len(pending))
        found.exits[number] = search(task, number, seconds)
        found.seconds_left -= seconds * (found.exits[number].proof is None)
    return found


def _search_all(
    pool: ProcessPoolExecutor,
    settled: Any,
    tasks: Sequence[Task],
    findings: list[Findings],
    on_done: Callable[[int, Findings], None],
) -> None:
    searches = [(level, way_out) for level, found in enumerate(findings) for way_out in _undecided(found)]
    # Spare cores make other attempts at the same exits.
    lanes = max(1, _cores() // max(1, len(searches)))
    running: dict[Future[Verdict], tuple[int, int, int]] = {}
    for slot, (level, way_out) in enumerate(searches[:_MOST_SEARCHES]):
        seconds = findings[level].seconds_left / math.ceil(len(_undecided(findings[level])) / _cores())
        for lane in range(lanes):
            running[pool.submit(_search, tasks[level], way_out, seconds, lane, slot)] = (slot, level, way_out)
    for future in as_completed(running):
        slot, level, way_out = running.pop(future)
        if not settled[slot]:
            findings[level].exits[way_out] = future.result()
            settled[slot] = future.result().proof is not None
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


def _search(task: Task, way_out: int, seconds: float, lane: int, slot: int) -> Verdict:
    return search(task, way_out, seconds, lane, lambda: bool(_settled[slot]))
