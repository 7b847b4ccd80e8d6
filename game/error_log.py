"""Turns an unforeseen error into a log in the data folder, and one line that says where it is."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

UNFORESEEN = "mazewick: Something unforeseen went wrong"
FAILED = 70
_KEPT_LOGS = 10
_MOST_ERRORS = 20  # in one log; an error in a callback can come again at every frame


class _Log:
    def __init__(self) -> None:
        self.errors = 0
        self._path: Path | None = None

    def add(self, error: BaseException | None) -> None:
        if not isinstance(error, Exception) or self.errors >= _MOST_ERRORS:
            return
        import traceback

        self.errors += 1
        details = "".join(traceback.format_exception(error))
        is_first = self._path is None
        try:
            self._path = self._path or _new_log()
            with self._path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"\n{details}")
        except (OSError, ImportError):
            print(f"{UNFORESEEN}, and no log could be written.\n{details}", file=sys.stderr)
        else:
            if is_first:
                print(f"{UNFORESEEN} ({type(error).__name__}). The details are in {self._path}", file=sys.stderr)


def _new_log() -> Path:
    """It leaves out the arguments, since a server's address may hold a password."""
    import os
    import platform

    from game.folders import home

    folder = home() / "logs"
    folder.mkdir(parents=True, exist_ok=True)
    for old in sorted(folder.glob("error-*.log"), reverse=True)[_KEPT_LOGS - 1 :]:
        with suppress(OSError):
            old.unlink()
    path = folder / f"error-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.log"
    kind = "a build" if getattr(sys, "frozen", False) else "source"
    path.write_text(f"Mazewick from {kind}, Python {platform.python_version()}, {platform.platform()}\n", "utf-8")
    return path


@contextmanager
def errors_logged() -> Iterator[None]:
    """Ends the program if the block raises. Errors in other threads and in the system's callbacks are only logged."""
    log, hooks = _Log(), (threading.excepthook, sys.unraisablehook)
    threading.excepthook = lambda failure: log.add(failure.exc_value)
    sys.unraisablehook = lambda failure: log.add(failure.exc_value)
    try:
        yield
    except Exception as error:
        log.errors = 0  # The last is always worth keeping.
        log.add(error)
        sys.exit(FAILED)
    finally:
        threading.excepthook, sys.unraisablehook = hooks
