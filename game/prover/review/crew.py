"""Worker processes for a review."""

import ctypes
import multiprocessing
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from game.prover import workers


def cores() -> int:
    return workers._cores()


def is_cancelled() -> bool:
    return workers._settled is not None and bool(workers._settled[0])


@contextmanager
def worker_pool() -> Iterator[Executor]:
    context = multiprocessing.get_context("spawn")
    flags = context.RawArray(ctypes.c_bool, 1)
    pool = workers._Pool(cores(), context, workers._start_worker, (flags,))
    try:
        yield pool
    finally:
        flags[0] = True
        pool.shutdown(cancel_futures=True)
