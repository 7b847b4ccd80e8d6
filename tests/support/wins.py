"""Wins for tests of storage, which never plays the replays that it keeps."""

from game.rules.progress import PackOutline, Win

PACK = PackOutline("pack", ("a", "b", "c"), ("X", "Y"))


def win(profile, level, ticks=100, **facts):
    return profile.record_win(PACK, Win(level, f"print-of-{level}", ticks, f"{ticks} right\n", **facts))


def won(profile):
    return set(profile.progress.pack(PACK.id).levels)
