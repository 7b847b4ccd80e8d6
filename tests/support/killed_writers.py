"""`python -m tests.support.killed_writers N` kills a writer at N random moments and checks the save after each.

A program of its own, so that it can fork where that is possible: starting 200 interpreters takes ten times as long.
"""

import itertools
import multiprocessing
import random
import sys
import time

from game.rules.progress import with_creature
from game.storage.profiles import open_profile
from tests.support.wins import win, won


def write_forever(level, finished):
    profile = open_profile()
    win(profile, level)
    for count in itertools.count(profile.progress.creatures["counter"].experience + 1):
        profile.update(lambda progress, count=count: with_creature(progress, "counter", count))
        finished.send(count)


def main(kills):
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    moments = random.Random(0)
    open_profile().update(lambda progress: with_creature(progress, "counter", 0))
    levels = set()
    for kill in range(kills):
        level = f"level-{kill % 20}"
        levels.add(level)
        reports, finished = context.Pipe(duplex=False)
        writer = context.Process(target=write_forever, args=(level, finished))
        writer.start()
        assert reports.poll(60), "the writer never wrote"
        time.sleep(moments.uniform(0, 0.01))
        writer.kill()
        writer.join()
        while reports.poll():
            promised = reports.recv()
        profile = open_profile()
        assert profile.take_notices() == []
        assert won(profile) == levels
        assert profile.progress.creatures["counter"].experience >= promised
    print(f"{kills} kills, nothing lost")


if __name__ == "__main__":
    main(int(sys.argv[1]))
