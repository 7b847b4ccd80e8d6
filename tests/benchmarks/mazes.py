"""Times a 1000x1000 maze and a long pack: `python -m tests.benchmarks.mazes`."""

import random
import tempfile
import time
from pathlib import Path

from game.levels import load_level, load_pack
from game.levels.authoring.conversion import convert_maze
from tests.support.packs import PLAIN, write_pack

SIDE = 1000
LEVELS = 500


def maze_text():
    dice = random.Random(0)
    codes = dice.choices([0, 3, 4, None], [500, 2, 1, 497], k=SIDE * SIDE)
    lines = [f"{cell % SIDE},{cell // SIDE}={code}\n" for cell, code in enumerate(codes) if code is not None]
    return "".join(lines) + f"0,0=1\n{SIDE - 1},{SIDE - 1}=2\n"


def report(name, action):
    times = []
    for _ in range(3):
        began = time.process_time()
        action()
        times.append(time.process_time() - began)
    print(f"{name:<48}{sorted(times)[1]:6.2f} s")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        maze = Path(scratch, "big.properties")
        maze.write_text(maze_text(), encoding="utf-8")
        report(f"Read and dress a {SIDE}x{SIDE} maze", lambda: load_level(maze))
        report("Convert it", lambda: convert_maze(maze, Path(scratch, "big.tmx")))
        files = {f"{number}.tmx": PLAIN for number in range(LEVELS)}
        pack = write_pack(Path(scratch, "pack"), files, levels=list(files))
        report(f"List a pack of {LEVELS} levels", lambda: load_pack(pack))


if __name__ == "__main__":
    main()
