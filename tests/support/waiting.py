"""Waits for another process or thread."""

import time


def wait_until(condition, seconds=60):
    """The limit is reached only when a test fails."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
