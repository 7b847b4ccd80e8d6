"""`mazewick timedemo`."""

import ctypes
import math
import re
import statistics
import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import DialectOption, JsonOption, LevelOption, SeedOption
from game.cli.output import print_json, say
from game.session.mission import Mission
from game.session.opening import open_level, read_replay
from game.stage.system.window import open_window
from game.storage.profiles import open_profile
from game.storage.settings import Settings


def command(
    path: Annotated[Path, typer.Argument(metavar="MAP", help="A map, a maze, or a pack with --level.")],
    inputs: Annotated[Path, typer.Argument(metavar="INPUTS", help="Inputs or a replay.")],
    level: LevelOption = None,
    seed: SeedOption = None,
    dialect: DialectOption = None,
    as_json: JsonOption = False,
) -> None:
    """Time the real play screen at 1280x720: one tick a frame, unthrottled. Nothing is saved."""
    replay = read_replay(inputs)
    window = open_window(vsync=False, resizable=False)
    from game.views.launch import new_app
    from game.views.timedemo import time_frames

    def open_mission() -> Mission:
        return Mission(open_level(path, level, dialect), seed=replay.seed if seed is None else seed, is_saved=False)

    # The same settings on every computer, so that figures can be compared.
    app = new_app(window, open_profile(), Settings(music_volume=0, effects_volume=0, ghost=False))
    try:
        first, frames = time_frames(app, open_mission, replay)
    finally:
        app.close()
    ordered = sorted(frames) or [0.0]
    report = {
        "first_frame_ms": round(first * 1000, 2),
        "median_ms": round(statistics.median(ordered) * 1000, 3),
        "p99_ms": round(ordered[math.ceil(len(ordered) * 0.99) - 1] * 1000, 3),
        "frames": len(frames),
        "peak_mb": round(_peak_bytes() / 2**20, 1),
    }
    if as_json:
        print_json(report)
    else:
        say("First frame: {first_frame_ms} ms. Peak memory: {peak_mb} MB.".format(**report))
        say("{frames} frames: median {median_ms} ms, 99th percentile {p99_ms} ms.".format(**report))


def _peak_bytes() -> int:
    if sys.platform == "win32":
        # PROCESS_MEMORY_COUNTERS: two 32-bit fields, and then eight sizes, of which the first is the peak.
        counters = (ctypes.c_size_t * 10)()
        ctypes.windll.psapi.GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return int(counters[8 // ctypes.sizeof(ctypes.c_size_t)])
    import resource

    # Linux's getrusage also counts the process that started this one.
    status = Path("/proc/self/status")
    if status.exists() and (found := re.search(rb"VmHWM:\s*(\d+)", status.read_bytes())):
        return int(found[1]) * 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
