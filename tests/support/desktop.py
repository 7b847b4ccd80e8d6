"""Runs the game as its own process on a display of its own, and drives it with xdotool."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

from tests.support.command import assert_no_crash
from tests.support.display import xvfb
from tests.support.places import REPOSITORY

_PATIENCE = 90  # seconds; reached only when a test fails


class Desktop:
    def __init__(self, display):
        self.environment = os.environ | {"DISPLAY": display}
        self.process = self.window = self._output = None

    def start(self, *arguments, command=(sys.executable, "-m", "game"), cwd=REPOSITORY):
        self._output = tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)], cwd=cwd, env=self.environment, stdout=self._output, stderr=self._output
        )
        self.window = self.until(lambda: self.xdotool("search", "--onlyvisible", "--name", "Mazewick").split())[0]
        self.xdotool("windowfocus", self.window)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=_PATIENCE).stdout

    def press(self, *keys):
        self.xdotool("key", *keys)

    @contextmanager
    def holding(self, key):
        self.xdotool("keydown", key)
        try:
            yield
        finally:
            self.xdotool("keyup", key)

    def click(self, x, y, button=1):
        """From the window's top left corner."""
        self.xdotool("mousemove", "--window", self.window, round(x), round(y), "click", button)

    def title(self):
        return self.xdotool("getwindowname", self.window).strip()

    def until(self, condition):
        """Returns the condition's first true value."""
        deadline = time.monotonic() + _PATIENCE
        while not (value := condition()):
            assert self.process.poll() is None, f"the game ended: {self.output()}"
            assert time.monotonic() < deadline, f"waited in vain at {self.window and self.title()!r}: {self.output()}"
            time.sleep(0.05)
        return value

    def wait_for(self, part_of_title):
        self.until(lambda: part_of_title in self.title())

    def output(self):
        self._output.seek(0)
        return self._output.read()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            with self._output:
                output = self.output()
            self.process = self.window = None
            assert_no_crash(output)


@contextmanager
def desktop():
    with xvfb(1400, 900) as display:
        running = Desktop(display)
        try:
            yield running
        finally:
            running.kill()
