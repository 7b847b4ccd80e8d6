"""A path as people type or paste it."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from game.errors import MazewickError

MAX_PATH_LENGTH = 1000
_QUOTES = "\"'\u201c\u201d\u2018\u2019"


def typed_path(text: str, folder: Path | None = None) -> Path:
    """Quoted, escaped for a shell, a `file:` address, or starting with `~`. A relative one starts at `folder`."""
    # Windows puts an invisible direction mark before a path that is copied from a file's properties.
    text = text.strip().lstrip("\u202a\ufffd")
    bare = text.strip(_QUOTES).strip()
    try:
        if bare.lower().startswith("file:"):
            return _from_address(bare)
        readings = (text, bare, os.path.expandvars(bare), re.sub(r"\\(\W)", r"\1", bare), bare.replace("\\", "/"))
        paths = [Path(os.path.abspath((folder or Path()) / os.path.expanduser(reading))) for reading in readings]
    except (OSError, ValueError) as error:
        raise MazewickError(f"{text} is not a path on this computer. Check it.") from error
    found = next(filter(os.path.exists, paths), None)
    if found is None and os.path.expanduser(bare).startswith("~"):
        raise MazewickError(f"{text} starts with a user whom this computer does not have. Check the path.")
    return found or paths[1]


def _from_address(address: str) -> Path:
    parts = urlsplit(address, allow_fragments=False)
    host = "" if parts.netloc.lower() == "localhost" else parts.netloc
    path = url2pathname(f"//{host}{parts.path}" if host else parts.path)
    if "\0" in path:
        raise ValueError("no file name holds a null")
    return Path(os.path.abspath(path))
