"""How long `inspect` takes on a small map, against importing two libraries: python -m tests.benchmarks.startup"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from tests.support.places import REPOSITORY

ROUNDS = 21
TARGET = 2.0
SIDES = {
    "import numpy, PIL.Image": ["-c", "import numpy, PIL.Image"],
    "mazewick inspect": ["-m", "game", "inspect", "tilemaps/story/a-friend-in-need.tmx"],
}


def milliseconds(arguments, environment):
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=REPOSITORY, env=environment, check=True, capture_output=True)
    return (time.perf_counter() - started) * 1000


def main():
    with tempfile.TemporaryDirectory() as cache:
        # Both sides run from compiled modules, as an installed game does. The first round compiles them.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        rounds = [[milliseconds(side, environment) for side in SIDES.values()] for _ in range(1 + ROUNDS)][1:]
    for name, times in zip(SIDES, zip(*rounds, strict=True), strict=True):
        print(f"{name:26} best {min(times):4.0f} ms, median {statistics.median(times):4.0f} ms")
    ratio = statistics.median(ours / bare for bare, ours in rounds)
    print(f"Median of the {ROUNDS} rounds' ratios: {ratio:.2f}x (target: at most {TARGET}x)")
    sys.exit(ratio > TARGET)


if __name__ == "__main__":
    main()
