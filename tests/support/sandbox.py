"""Stops this process, for a while, from using the network or changing files outside some folders."""

import os
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path

_NETWORK = {"socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"}
_PATHS_CHANGED = {"os.mkdir": 1, "os.rmdir": 1, "os.remove": 1, "os.rename": 2, "shutil.rmtree": 1}
_fences = []


def _audit(event, arguments):
    for folders, attempts in _fences:
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        named = arguments[: 1 if writes else _PATHS_CHANGED.get(event, 0)]
        paths = [Path(os.path.abspath(os.fsdecode(path))) for path in named if not isinstance(path, int)]
        if event in _NETWORK or any(not any(map(path.is_relative_to, folders)) for path in paths):
            attempts.append((event, arguments))  # Kept, since the game may catch the error.
            raise PermissionError(f"a test may not do this: {event} {arguments}")


@cache
def _listen():
    sys.addaudithook(_audit)  # A hook cannot be taken away again.


@contextmanager
def sandbox(*folders):
    """Yields the list of what was stopped."""
    _listen()
    _fences.append((folders, attempts := []))
    try:
        yield attempts
    finally:
        _fences.pop()
