"""A frame of each story level, against Arcade's bare Scene.draw: python -m tests.benchmarks.story_frames [ID...]

The two sides take turns in one window. The exit status is 1 if a level misses the target.
"""

import argparse
import sys
import time

import numpy as np

from game.folders import STORY
from game.levels import load_pack
from game.rules.geometry import TICKS_PER_SECOND
from game.session.opening import open_level, read_replay
from game.stage.system.window import open_window
from tests.benchmarks.frames import FLOORS, WALL, scratch_desktop, write_layers

TARGET = 1
STRETCH = 16  # Frames in a row.
WARM_UP = 2  # The first frames of a stretch catch up on the ticks that were not drawn.
PLAIN_STRETCH = 6


def plain_frame(window, folder, tile):
    """50x30 cells: a floor, and a layer with 30% walls."""
    import arcade

    luck = np.random.default_rng(0).random((2, 30, 50))
    layers = np.array(FLOORS)[(luck[0] * len(FLOORS)).astype(int)], (luck[1] < 0.3) * WALL
    scene = arcade.Scene.from_tilemap(arcade.load_tilemap(write_layers(folder / "plain.tmx", layers, tile)))

    def frame():
        window.dispatch_events()
        window.default_camera.use()
        window.clear()
        scene.draw()
        window.flip()

    return frame


def timed(window, frame, count):
    """By the clock and in CPU time, which other work on the computer disturbs less."""
    ends = [(time.perf_counter(), time.process_time())]
    for _ in range(count):
        frame()
        window.ctx.finish()
        ends.append((time.perf_counter(), time.process_time()))
    return np.diff(ends, axis=0)[WARM_UP:]


def measure(app, level_id, plain, stretches):
    """Seconds for each frame, ours and Arcade's. The stretches are spread evenly over the level's stored proof."""
    from game.session.mission import Mission
    from game.views.play.screen import PlayScreen
    from game.views.play.sources import Script

    window, replay = app.window, read_replay(STORY / "proofs" / f"{level_id}.exit.replay")
    script = Script(replay.inputs)
    play = PlayScreen(app, Mission(open_level(STORY, level_id, None), seed=replay.seed, is_saved=False), script)
    app.show(play)

    def tick():
        window.dispatch_event("on_update", 1 / TICKS_PER_SECOND)

    def frame():
        window.dispatch_events()
        tick()
        window.draw(1 / TICKS_PER_SECOND)

    ours, theirs = [], []
    for start in np.linspace(0, script.length - STRETCH, stretches + 2)[1:-1]:
        while play.world.tick < start:
            tick()
        ours.append(timed(window, frame, WARM_UP + STRETCH))
        theirs.append(timed(window, plain, WARM_UP + PLAIN_STRETCH))
    return ours, theirs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="ID", default=[entry.id for entry in load_pack(STORY).all_levels])
    parser.add_argument("--tile", type=int, default=16, help="pixels to a tile of Arcade's map")
    parser.add_argument("--stretches", type=int, default=9, help=f"of {STRETCH} frames, in each level")
    options = parser.parse_args()
    with scratch_desktop() as folder:
        window = open_window(vsync=False, resizable=False)
        from game.storage.profiles import open_profile
        from game.storage.settings import Settings
        from game.views.launch import new_app

        app = new_app(window, open_profile(), Settings(music_volume=0, effects_volume=0, ghost=False))
        plain, ratios = plain_frame(window, folder, options.tile), {}
        print(f"{'level':24}{'median ms':>10}{'mean ms':>9}{'Arcade ms':>11}{'ratio':>7}{'in CPU':>8}")
        for level_id in options.levels:
            ours, theirs = (np.array(side) * 1000 for side in measure(app, level_id, plain, options.stretches))
            # Each stretch against the one beside it, so that a change in the computer's load cancels out.
            by_stretch = np.median(ours, axis=1) / np.median(theirs, axis=1)
            ratios[level_id] = by_clock, in_cpu = np.median(by_stretch, axis=0)
            times = f"{np.median(ours[..., 0]):10.1f}{ours[..., 0].mean():9.1f}{np.median(theirs[..., 0]):11.1f}"
            print(f"{level_id:24}{times}{by_clock:7.2f}{in_cpu:8.2f}")
        app.close()
    for name, column in zip(("By the clock", "In CPU time"), np.transpose(list(ratios.values())), strict=True):
        slowest, missed = list(ratios)[column.argmax()], (column > TARGET).sum()
        print(f"{name}: median {np.median(column):.2f}, slowest {column.max():.2f} ({slowest}), {missed} over {TARGET}")
    return int(any(by_clock > TARGET for by_clock, _ in ratios.values()))


if __name__ == "__main__":
    sys.exit(main())
