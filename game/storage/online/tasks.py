"""Slow work, off the window's thread."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from game.errors import MazewickError
from game.files import explain

T = TypeVar("T")


def unforeseen(error: Exception) -> str:
    """Words for any error, since a thread that died in silence would leave its screen waiting for ever."""
    if isinstance(error, MazewickError):
        return str(error)
    if isinstance(error, OSError):
        return explain(error)
    # Its text is left out: it may quote a request, and so a password.
    return f"Something unforeseen went wrong ({type(error).__name__}). Nothing is lost. Try again."


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's, this thread never keeps the program from quitting. Any error becomes a MazewickError."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except MazewickError as error:
            future.set_exception(error)
        except Exception as error:
            told = MazewickError(unforeseen(error))
            told.__cause__ = error
            future.set_exception(told)

    threading.Thread(target=run, daemon=True).start()
    return future
