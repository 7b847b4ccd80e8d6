"""How long the prover takes from no stored proof, on one core.

python -m tests.benchmarks.prover [mazes] [arenas] [story]     (mazes need MAZEWICK_CORPUS)
"""

import os
import statistics
import sys
import time
from pathlib import Path

from game.folders import BLAST_TRIAL, STORY
from game.levels import load_level, load_pack
from game.prover.verdicts import Task, search
from game.rules import World


def levels_of(folder):
    pack = load_pack(folder)
    return {entry.id: pack.load(entry.id).level for entry in pack.all_levels}


def mazes():
    folder = Path(os.environ["MAZEWICK_CORPUS"]) / "mazes"
    return {path.stem: load_level(path).level for path in sorted(folder.glob("level-*.properties"))}


GROUPS = {"mazes": (mazes, 60), "arenas": (lambda: levels_of(BLAST_TRIAL), 60), "story": (lambda: levels_of(STORY), 10)}


def main(groups):
    for group in groups:
        load, limit = GROUPS[group]
        seconds, missed = [], []
        for name, level in load().items():
            for number, way_out in enumerate(World(level).board.exits):
                began = time.perf_counter()
                if search(Task(level), number, limit).proof:
                    seconds.append(time.perf_counter() - began)
                else:
                    missed.append(f"{name} {way_out.name}")
        print(
            f"{group}: {len(seconds)} of {len(seconds) + len(missed)} exits within {limit} s; "
            f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.1f} s; missed: {missed or 'none'}"
        )


if __name__ == "__main__":
    main(sys.argv[1:] or GROUPS)
