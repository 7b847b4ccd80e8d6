"""How long a two-layer map takes to read, in each layer format: python -m tests.benchmarks.reading"""

import tempfile
import time
from pathlib import Path

import numpy as np

from game.levels.tiled import read_tiled
from tests.support.tiled_maps import FLOOR, START, WALL, Maps, chunks, item, layer, objects, packed, tag

RUNS = 5


def write(maps, form, side):
    walls = (np.random.default_rng(0).random((side, side)) < 0.3) * WALL
    walls[0, 0] = 0
    grids = [np.full((side, side), FLOOR), walls]
    size = {"width": side, "height": side}
    if form == "json":
        return maps.write_json(*({"type": "tilelayer", "data": grid.ravel().tolist()} for grid in grids), **size)
    start = objects(item(gid=START, y=16))
    return maps.write(*(xml_layer(grid, form) for grid in grids), start, infinite=int(form == "infinite"), **size)


def xml_layer(grid, form):
    if form == "csv":
        return layer(grid.tolist())
    if form == "infinite":
        corners = [(x, y) for y in range(0, len(grid), 16) for x in range(0, len(grid), 16)]
        return chunks({(x, y): grid[y : y + 16, x : x + 16].tolist() for x, y in corners})
    if form == "xml":
        return tag("layer", tag("data", "".join(f'\n   <tile gid="{g}"/>' if g else "\n   <tile/>" for g in grid.flat)))
    return tag("layer", tag("data", packed(grid, form), encoding="base64", compression=form))


def milliseconds(path):
    started = time.process_time()
    read_tiled(path)
    return (time.process_time() - started) * 1000


def main():
    print(f"CPU time, best of {RUNS}\n{'':10}{'256x256':>12}{'1000x1000':>12}")
    with tempfile.TemporaryDirectory() as folder:
        maps = Maps(Path(folder))
        for form in ("zlib", "zstd", "csv", "json", "infinite", "xml"):
            paths = (write(maps, form, side) for side in (256, 1000))
            print(f"{form:10}" + "".join(f"{min(map(milliseconds, [path] * RUNS)):9.0f} ms" for path in paths))


if __name__ == "__main__":
    main()
