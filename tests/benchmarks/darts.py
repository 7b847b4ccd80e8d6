"""A frame with 200 darts in view, against one with none and plain Arcade's: python -m tests.benchmarks.darts

The three take turns in one window, and each figure is a median. The exit status is 1 if the target is missed.
"""

import statistics
import sys
import time

from game.levels import load_level
from game.rules import World
from game.rules.geometry import UNIT
from tests.benchmarks.frames import CORNER, scratch_desktop, write_map

DARTS, FRAMES = 200, 120


def measure(path):
    from game.stage.system.window import open_window

    window = open_window(vsync=False, resizable=False)
    import arcade

    from game.stage.stage import Stage

    loaded = load_level(path)
    stage, plain = Stage(loaded, World(loaded.level, 0)), arcade.Scene.from_tilemap(arcade.load_tilemap(path))

    def with_darts(count, tick):
        places = ((CORNER - 10 + dart % 20, CORNER - 5 + dart // 20) for dart in range(count))
        stage.world.darts = tuple((x * UNIT + tick * 8 % UNIT, y * UNIT, 8, x % 3 * 4, -1) for x, y in places)
        stage.follow(stage.world, [])
        stage.draw()

    sides = {
        "Scene.draw": lambda _: (window.clear(), plain.draw()),
        "No darts": lambda tick: with_darts(0, tick),
        f"{DARTS} darts": lambda tick: with_darts(DARTS, tick),
    }
    times = {name: [] for name in sides}
    for _ in range(3):
        for name, draw in sides.items():
            for tick in range(FRAMES // 3):
                began = time.perf_counter()
                draw(tick)
                window.flip()
                window.ctx.finish()
                times[name].append(time.perf_counter() - began)
    return {name: statistics.median(some) * 1000 for name, some in times.items()}


def main():
    with scratch_desktop() as folder:
        figures = measure(write_map(folder, 256, 32))
    for name, milliseconds in figures.items():
        print(f"{name:12}{milliseconds:7.1f} ms")
    plain, _, darts = figures.values()
    print(f"With darts, against Scene.draw: {darts / plain:.2f}, at most 1: {'met' if darts <= plain else 'MISSED'}")
    return int(darts > plain)


if __name__ == "__main__":
    sys.exit(main())
