"""Runs the check of one level in another process, so that play never waits for it."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from game.interrupts import interrupts_held
from game.levels import Dialect
from game.session.mission import Mission
from game.session.watch.findings import Finding, findings_of

_NICENESS = 15
_BELOW_NORMAL_PRIORITY = 0x4000
_SECONDS_TO_END = 3


class Request(NamedTuple):
    path: str
    level_id: str
    seed: int
    dialect: Dialect | None

    @classmethod
    def of(cls, mission: Mission, seed: int, dialect: Dialect | None) -> "Request":
        return cls(str(mission.source.absolute()), mission.level_id, seed, dialect)


class Checker:
    """Holds one check at a time."""

    def __init__(self) -> None:
        self.process: BaseProcess | None = None

    def begin(self, request: Request) -> None:
        self.cancel()
        # A new Python would otherwise import from the current folder, which here is the designer's.
        os.environ["PYTHONSAFEPATH"] = "1"
        context = multiprocessing.get_context("spawn")  # It also works in a build, which has no Python to name.
        self._answer, sender = context.Pipe(duplex=False)
        process = context.Process(target=_check, args=(request, sender), daemon=True)
        with sender, interrupts_held():
            process.start()
        self.process = process
        if sys.platform != "win32" and process.pid:
            with suppress(OSError):  # From here, since its imports are most of a quick check.
                os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)

    def poll(self) -> list[Finding] | None:
        """The findings, once, when they are ready."""
        try:
            if self.process is None or not self._answer.poll():
                return None
            findings: list[Finding] = self._answer.recv()
        except (EOFError, OSError):
            findings = [Finding("warning", "The check stopped early. Run `mazewick check` to see why.")]
        self.cancel()
        return findings

    def cancel(self) -> None:
        """Does not wait: on a busy computer, a process of low priority is slow even to end."""
        if self.process:
            self._answer.close()
            self.process.terminate()
        self.process = None


def _check(request: Request, answer: Connection) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to handle.
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL_PRIORITY)
    else:

        def end_tidily(*_: object) -> None:
            """A pool that is not shut down leaves its locks behind, and Python warns of them when the game quits."""
            signal.alarm(_SECONDS_TO_END)
            sys.exit(1)

        signal.signal(signal.SIGTERM, end_tidily)
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    multiprocessing.current_process().daemon = False  # Or it could not start the prover's workers.
    answer.send(findings_of(*request))


def _end_with_the_game() -> None:
    """A game that is killed cannot cancel its check."""
    if game := multiprocessing.parent_process():
        game.join()
        os.kill(os.getpid(), signal.SIGTERM)
