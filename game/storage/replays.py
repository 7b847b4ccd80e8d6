"""The replay file that every win leaves in the player's folder."""

import hashlib
import re
from pathlib import Path, PurePosixPath

from game.files import write_atomically
from game.rules.progress import Win

REPLAY_SUFFIX = ".replay"


def keep_replay(folder: Path, win: Win) -> Path:
    """Named by level, time and content, so that two windows never clash. Raises OSError."""
    content = win.replay.encode("utf-8", "backslashreplace")
    level = re.sub(r"[^a-z0-9]+", "-", PurePosixPath(win.level_id).stem.lower())[:40].strip("-") or "level"
    path = folder / f"{level}-{win.ticks}-{hashlib.sha256(content).hexdigest()[:8]}{REPLAY_SUFFIX}"
    write_atomically(path, content)
    return path
