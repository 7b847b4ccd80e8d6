"""How much the prover settles from no stored proof, on one core. Its budget is counted in CPU time here.

python -m tests.benchmarks.prover [GROUP...]     (mazes and microban need MAZEWICK_CORPUS)
python -m tests.benchmarks.prover FOLDER         (any pack)
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from game.folders import BLAST_TRIAL, STORY
from game.levels import load_level, load_pack
from game.prover.deadline import Deadline
from game.prover.refute.arguments import refute
from game.prover.verdicts import Task, search
from game.rules import World
from tests.support.puzzles import broken_puzzles, crowded_room, plate_room


def levels_of(folder):
    pack = load_pack(folder)
    return {entry.id: pack.load(entry.id).level for entry in pack.all_levels}


def mazes():
    folder = Path(os.environ["MAZEWICK_CORPUS"]) / "mazes"
    return {path.stem: load_level(path).level for path in sorted(folder.glob("level-*.properties"))}


def microban():
    puzzles = Path(os.environ["MAZEWICK_CORPUS"]) / "puzzles"
    with TemporaryDirectory() as folder:
        subprocess.run([sys.executable, puzzles / "to_pack.py", puzzles / "microban-1.txt", folder], check=True)
        return levels_of(Path(folder))


# The levels, the seconds for each exit, and the right verdict.
GROUPS = {
    "microban": (microban, 10, "beatable"),
    "plates": (lambda: {seed: plate_room(seed) for seed in range(100, 130)}, 10, "beatable"),
    "crowded": (lambda: {seed: crowded_room(seed) for seed in range(100, 160)}, 10, "beatable"),
    "broken": (lambda: dict(broken_puzzles(100)), 10, "unbeatable"),
    "story": (lambda: levels_of(STORY), 10, "beatable"),
    "mazes": (mazes, 60, "beatable"),
    "arenas": (lambda: levels_of(BLAST_TRIAL), 60, "beatable"),
}


def verdict_of(level, number, limit):
    world, deadline = World(level), Deadline(limit)
    if refute(world, [world.board.exits[number]], deadline):
        return "unbeatable"
    return search(Task(level), number, deadline.seconds_left).verdict


def main(groups):
    for group in groups:
        load, limit, right = GROUPS.get(group) or (lambda: levels_of(Path(group)), 10, "beatable")  # noqa: B023
        seconds, missed = [], []
        for name, level in load().items():
            for number, way_out in enumerate(World(level).board.exits):
                began = time.process_time()
                if (verdict := verdict_of(level, number, limit)) == right:
                    seconds.append(time.process_time() - began)
                else:
                    missed.append(f"{name} {way_out.name} ({verdict})")
        print(
            f"{group}: {len(seconds)} of {len(seconds) + len(missed)} exits {right} within {limit} s; "
            f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.1f} s; missed: {missed or 'none'}",
            flush=True,
        )


if __name__ == "__main__":
    with patch("game.prover.deadline.time", SimpleNamespace(monotonic=time.process_time)):
        main(sys.argv[1:] or GROUPS)
