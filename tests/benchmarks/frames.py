"""Opening a map and drawing it, against plain Arcade: python -m tests.benchmarks.frames

Each figure comes from a fresh process, and the two sides take turns. The exit status is 1 if a target is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from PIL import Image

from game.folders import ASSETS
from game.levels import tile_layout
from tests.support.command import mazewick_json
from tests.support.display import xvfb
from tests.support.places import REPOSITORY
from tests.support.tiled_maps import packed, tag

SIDES = (64, 256, 1000)
LEG = 40  # The hero walks this many cells right, then as many down.
CORNER = 12
WALK = "".join(f"{LEG * 12} {direction}\n" for direction in ("right", "down"))
PLAIN_FRAMES = 300
FLOORS, WALL, COIN, TORCH, START, EXIT = (1, 2, 3, 4), 5, 6, 7, 8, 9
CLASSES = {WALL: "wall", COIN: "coin", TORCH: "torch", START: "start", EXIT: "exit"}


def write_tileset(folder, tile):
    with Image.open(ASSETS / "images" / "tiles" / "cellars.png") as sheet:
        ids = [*tile_layout.FLOORS[:4], 0, *tile_layout.PROPS[:4]]
        strip = Image.new("RGBA", (16 * len(ids), 16))
        for index, (row, column) in enumerate(divmod(one, tile_layout.COLUMNS) for one in ids):
            strip.paste(sheet.crop((column * 16, row * 16, column * 16 + 16, row * 16 + 16)), (index * 16, 0))
    strip.resize((tile * len(ids), tile), Image.Resampling.NEAREST).save(folder / "tiles.png")
    content = tag("image", source="tiles.png", width=tile * len(ids), height=tile)
    content += "".join(tag("tile", id=gid - 1, type=name) for gid, name in CLASSES.items())
    size = {"tilewidth": tile, "tileheight": tile, "tilecount": len(ids), "columns": len(ids)}
    return tag("tileset", content, firstgid=1, name="tiles", **size)


def write_map(folder, side, tile):
    """A floor, and a layer with 30% walls, 1% coins and 0.5% torches. All sizes are alike where the hero walks."""
    luck = np.random.default_rng(0).random((2, max(SIDES), max(SIDES)))[:, :side, :side]
    floor = np.array(FLOORS)[(luck[0] * len(FLOORS)).astype(int)]
    top = np.select([luck[1] < 0.3, luck[1] < 0.31, luck[1] < 0.315], [WALL, COIN, TORCH], 0)
    for leg in (top[CORNER, CORNER : CORNER + LEG], top[CORNER : CORNER + LEG + 1, CORNER + LEG]):
        leg[leg == WALL] = 0
    top[CORNER, CORNER], top[-1, -1] = START, EXIT
    return write_layers(folder / f"{side}.tmx", (floor, top), tile)


def write_layers(path, grids, tile):
    size = dict(zip(("height", "width"), grids[0].shape, strict=True))
    layers = "".join(
        tag("layer", tag("data", packed(gids, "zlib"), encoding="base64", compression="zlib"), id=n, name=n, **size)
        for n, gids in enumerate(grids, 1)
    )
    header = {"version": "1.8", "tiledversion": "1.8.2", "orientation": "orthogonal", "renderorder": "right-down"}
    header |= {"tilewidth": tile, "tileheight": tile, "infinite": 0, "nextlayerid": 3, "nextobjectid": 1}
    path.write_text(tag("map", write_tileset(path.parent, tile) + layers, **header, **size), encoding="utf-8")
    return path


def time_plain_arcade(path):
    """In the game's own window, so without antialiasing, and with no camera, HUD or light."""
    from game.stage.system.window import open_window

    window = open_window(vsync=False, resizable=False)
    import arcade

    def frame():
        window.dispatch_events()
        window.clear()
        scene.draw()
        window.flip()
        window.ctx.finish()
        return time.perf_counter()

    began = time.perf_counter()
    scene = arcade.Scene.from_tilemap(arcade.load_tilemap(path))
    ends = [frame() for _ in range(PLAIN_FRAMES + 1)]
    return {"first_frame_ms": (ends[0] - began) * 1000, "median_ms": float(np.median(np.diff(ends))) * 1000}


def measure(folder, tile, rounds):
    maps = {side: write_map(folder, side, tile) for side in SIDES}
    (walk := folder / "walk.txt").write_text(WALK, encoding="utf-8")
    plain = [sys.executable, "-m", "tests.benchmarks.frames", "--plain", str(maps[256])]
    runs = {name: [] for name in ("Arcade", *SIDES)}
    for _ in range(rounds):
        runs["Arcade"].append(json.loads(subprocess.run(plain, cwd=REPOSITORY, capture_output=True, check=True).stdout))
        for side in SIDES:
            runs[side].append(mazewick_json("timedemo", maps[side], walk))
    # Other work on the computer only ever adds time, so the best run is the truest.
    return {name: {key: min(run[key] for run in some) for key in some[0]} for name, some in runs.items()}


def report(figures):
    plain, small, middle, large = figures.values()
    for name, row in figures.items():
        label = "Arcade, 256x256" if name == "Arcade" else f"Mazewick, {name}x{name}"
        print(f"{label:22}" + "  ".join(f"{key} {value:.1f}" for key, value in row.items()))
    checks = (
        ("Opening 256x256, times faster", plain["first_frame_ms"] / middle["first_frame_ms"], "at least", 15),
        ("A frame, against Scene.draw", middle["median_ms"] / plain["median_ms"], "at most", 1),
        ("A frame at 1000x1000, against 64x64", large["median_ms"] / small["median_ms"], "at most", 1.2),
        ("p99 at 1000x1000, against the median", large["p99_ms"] / large["median_ms"], "at most", 2),
        ("Peak memory at 1000x1000, MB", large["peak_mb"], "at most", 400),
    )
    met = [value >= target if bound == "at least" else value <= target for _, value, bound, target in checks]
    for (name, value, bound, target), is_met in zip(checks, met, strict=True):
        print(f"{name:38}{value:8.2f}  {bound} {target}: {'met' if is_met else 'MISSED'}")
    return all(met)


@contextmanager
def scratch_desktop():
    """A folder that holds the game's data too, and a display if there is none."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        os.environ["MAZEWICK_HOME"] = str(folder / "home")
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            os.environ["DISPLAY"] = stack.enter_context(xvfb())
        yield folder


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tile", type=int, default=32, help="pixels to a tile")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the best of this many runs")
    parser.add_argument("--plain", type=Path, help="time only plain Arcade, on this map")
    options = parser.parse_args()
    if options.plain:
        print(json.dumps(time_plain_arcade(options.plain)))
        return 0
    with scratch_desktop() as folder:
        return int(not report(measure(folder, options.tile, options.rounds)))


if __name__ == "__main__":
    sys.exit(main())
