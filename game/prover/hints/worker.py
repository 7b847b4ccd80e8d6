"""Answers questions in another process, so that play never waits for one."""

import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import replace

from game.prover import workers
from game.prover.deadline import Deadline
from game.prover.hints.adviser import Advice, KnownWin, Question, advise
from game.rules.world import World

Stored = Callable[[World], list[KnownWin]]


class Worker:
    """Holds one question at a time. Its process starts with the first, and stays for the next."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._answer: Future[Advice] | None = None

    @property
    def is_busy(self) -> bool:
        return self._answer is not None

    @property
    def has_answer(self) -> bool:
        return self._answer is not None and self._answer.done()

    def ask(self, question: Question, stored: Stored, seconds: float) -> None:
        self.forget()
        try:
            self._answer = self._started().submit(_answer, question, stored, seconds, self._wanted[0])
        except (BrokenExecutor, OSError) as error:
            self._answer = Future()
            self._answer.set_exception(BrokenExecutor(error))

    def take(self) -> Advice:
        """A process that was stopped from outside has no advice. The next question starts another."""
        answer, self._answer = self._answer, None
        try:
            return answer.result() if answer else None
        except (BrokenExecutor, MemoryError):
            self.close()
            return None

    def forget(self) -> None:
        if self._answer and self._pool:
            self._wanted[0] += 1
        self._answer = None

    def close(self) -> None:
        self.forget()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    def _started(self) -> Executor:
        if self._pool is None:
            # A new Python would otherwise import from the current folder, which may be a pack's.
            os.environ["PYTHONSAFEPATH"] = "1"
            self._pool = workers.Pool(1)
            self._wanted = self._pool.flags  # the number of the question that still counts
        return self._pool


def _answer(question: Question, stored: Stored, seconds: float, number: int) -> Advice:
    question = replace(question, known=[*question.known, *stored(question.world)])
    return advise(question, Deadline(seconds, lambda: workers.flag() != number))
