"""Long work that must stay on the window's thread, written as a generator and done a little in each frame."""

import time
from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]  # It yields wherever it may be put aside, and returns its result.

_SLICE_SECONDS = 0.012
_SLOW_FRAME = 1 / 30
_MOST_SLICES = 4


def finish(steps: Steps[T]) -> T:
    """Does it all at once."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result


class Chore:
    """Holds one piece of work at a time."""

    def __init__(self) -> None:
        self._steps: Steps[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._steps is not None

    def begin(self, steps: Steps[None]) -> None:
        self.cancel()
        self._steps = steps

    def cancel(self) -> None:
        if self._steps:
            self._steps.close()
        self._steps = None

    def advance(self, frame_seconds: float = 0) -> None:
        """Works for one slice of a frame, and for longer where frames are slow anyway. If it raises, it is over."""
        steps, self._steps = self._steps, None
        until = time.perf_counter() + _SLICE_SECONDS * min(_MOST_SLICES, max(1, frame_seconds / _SLOW_FRAME))
        for _ in steps or ():
            if time.perf_counter() >= until:
                self._steps = steps
                return
