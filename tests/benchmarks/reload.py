"""Times `play --watch` from a save to the finished frame that shows it: `python -m tests.benchmarks.reload [ID...]`.

It edits a copy of the story, at 60 frames a second in a window of 1280x720. It needs a display.
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from game import folders
from game.levels import load_pack
from game.session.mission import Mission
from game.stage.system.window import open_window
from game.storage.profiles import open_profile

FRAME = 1 / 60
TARGET_MS = 200


def frame(window):
    began = time.perf_counter()
    window.dispatch_events()
    window.dispatch_event("on_update", FRAME)
    window.draw(FRAME)
    window.ctx.finish()
    ended = time.perf_counter()
    time.sleep(max(0, began + FRAME - ended))
    return ended


def edit(path):
    """Saves it by rename, as Tiled does."""
    draft = path.with_name(f"draft{path.suffix}")
    if path.suffix == ".png":
        image = Image.open(path).convert("RGBA")
        image.putpixel((0, 0), ((image.getpixel((0, 0))[0] + 1) % 256, 0, 0, 255))
        image.save(draft)
    else:
        draft.write_bytes(path.read_bytes() + b"\n")
    draft.replace(path)


def time_save(app, path):
    """It is saved while the check of the save before is running, as in quick editing."""
    screen = app.screens[0]  # A character's speech may lie over it.
    while screen.is_checking and screen.checker.process is None:
        frame(app.window)
    for _ in range(10):
        frame(app.window)
    stage = screen.stage
    edit(path)
    saved = shown = time.perf_counter()
    cpu = time.process_time()
    while screen.stage is stage:
        assert shown - saved < 10, screen.findings
        shown = frame(app.window)
    return (shown - saved) * 1000, (time.process_time() - cpu) * 1000


def main(folder, level_ids):
    os.environ["MAZEWICK_HOME"] = str(folder / "home")
    shutil.copytree(folders.TILEMAPS, folder / "tilemaps")
    shutil.copytree(folders.ASSETS, folder / "assets")
    pack, window = load_pack(folder / "tilemaps" / "story"), open_window(vsync=False)
    from game.views.launch import new_app
    from game.views.watch.screen import WatchScreen

    app, times = new_app(window, open_profile()), {}
    for level_id in level_ids or [level.id for level in pack.all_levels]:
        mission = Mission.of_pack(pack, level_id)
        app.show(WatchScreen(app, mission))
        for path in {path.suffix: path for path in (pack.index, *reversed(mission.loaded.files))}.values():
            times.setdefault(path.suffix, []).append((*time_save(app, path), level_id))
    app.close()
    for suffix, found in times.items():
        waits, cpus, _ = zip(*found, strict=True)
        print(
            f"{suffix:6} median {statistics.median(waits):.0f} ms, worst {max(waits):.0f} ms ({max(found)[2]}), "
            f"{sum(wait > TARGET_MS for wait in waits)} of {len(found)} over {TARGET_MS} ms; "
            f"the game's CPU time: median {statistics.median(cpus):.0f} ms, worst {max(cpus):.0f} ms"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:])
