"""Wins for tests of storage, which never plays the replays that it keeps."""

import errno
import os
from unittest import mock

from game.rules.progress import PackOutline, Win

PACK = PackOutline("pack", ("a", "b", "c"), ("X", "Y"))


def win(profile, level, ticks=100, **facts):
    return profile.record_win(PACK, Win(level, f"print-of-{level}", ticks, f"{ticks} right\n", **facts))


def won(profile):
    return set(profile.progress.pack(PACK.id).levels)


def failing_disk():
    return mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))
