"""Runs the check of one level in another process, so that play never waits for it."""

import subprocess
import sys
import tempfile
import threading
from typing import IO, Literal, NamedTuple

import msgspec

from game.levels import Dialect
from game.session.mission import Mission

Grade = Literal["error", "unbeatable", "undecided", "warning", "beatable"]


class Finding(NamedTuple):
    """A problem or a verdict. x and y are the designer's numbers."""

    grade: Grade
    message: str
    x: int | None = None
    y: int | None = None


class Request(msgspec.Struct, frozen=True):
    path: str
    level_id: str
    seed: int
    dialect: Dialect | None

    @classmethod
    def of(cls, mission: Mission, seed: int, dialect: Dialect | None) -> "Request":
        source = mission.pack.source if mission.pack else mission.loaded.path
        return cls(str(source.absolute()), mission.level_id, seed, dialect)


class Checker:
    """Holds one check at a time."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._output: IO[bytes] | None = None

    def begin(self, request: Request) -> None:
        self.cancel()
        arguments = request.path, request.level_id, str(request.seed), request.dialect or ""
        self._output = tempfile.TemporaryFile()  # noqa: SIM115  (A pipe would fill up, as nobody waits on it.)
        # The check ends when its standard input closes, which also happens if the game is killed.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "game.session.background_check", *arguments],
            stdin=subprocess.PIPE,
            stdout=self._output,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )

    def poll(self) -> list[Finding] | None:
        """The findings, once, when they are ready."""
        if self.process is None or self._output is None or self.process.poll() is None:
            return None
        self._output.seek(0)
        written = self._output.read()
        self.cancel()
        try:
            return msgspec.json.decode(written, type=list[Finding])
        except msgspec.DecodeError:
            return [Finding("warning", "The check stopped early. Run `mazewick check` to see why.")]

    def cancel(self) -> None:
        if self.process and self._output:
            self._output.close()
            self.process.kill()
            # On a busy computer, a process of low priority is slow even to end.
            threading.Thread(target=self.process.communicate).start()
        self.process = self._output = None
