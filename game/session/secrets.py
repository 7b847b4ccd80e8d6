"""How many secrets a pack holds. Only its maps can tell, so each is read once and remembered until it changes."""

import os

from game.errors import MazewickError
from game.frame_jobs import Steps, finish
from game.levels import Pack, PackLevel
from game.rules.progress import Progress, secrets_found

_MOST_REMEMBERED = 4096
_remembered: dict[object, bool] = {}


def count_secrets(progress: Progress, pack: Pack) -> Steps[tuple[int, int]]:
    """Found, out of how many. One in a bonus level counts only if there are enough others to unlock that level."""
    found, total = secrets_found(progress, pack.outline), 0
    for place, level in enumerate(pack.all_levels):
        if place - len(pack.levels) >= total:
            break
        total += level.id in found or _has_secret(pack, level)
        yield
    return len(found), max(len(found), total)


def secret_count(progress: Progress, pack: Pack) -> tuple[int, int]:
    return finish(count_secrets(progress, pack))


def _has_secret(pack: Pack, level: PackLevel) -> bool:
    try:
        status = os.stat(level.path)
        version = level.path, status.st_mtime_ns, status.st_size
        if version not in _remembered:
            if len(_remembered) >= _MOST_REMEMBERED:
                _remembered.clear()
            _remembered[version] = pack.load(level.id).level.has_secret
    except (OSError, ValueError, MazewickError):  # Its card says what is wrong.
        return False
    return _remembered[version]
