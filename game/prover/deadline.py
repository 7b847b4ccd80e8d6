"""When a search must stop."""

import time
from collections.abc import Callable


class OutOfTimeError(Exception):
    pass


class Deadline:
    def __init__(self, seconds: float, is_cancelled: Callable[[], bool] = bool) -> None:
        self._end = time.monotonic() + seconds
        self._is_cancelled = is_cancelled

    @property
    def seconds_left(self) -> float:
        return self._end - time.monotonic()

    def share(self, fraction: float) -> "Deadline":
        return Deadline(self.seconds_left * fraction, self._is_cancelled)

    def check(self) -> None:
        if time.monotonic() >= self._end or self._is_cancelled():
            raise OutOfTimeError
