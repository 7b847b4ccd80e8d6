"""Small pictures of levels that give no secret away, kept on disk. Making one needs an open window."""

import contextlib
import hashlib
import io
import json
import math
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from game.errors import MazewickError
from game.files import write_atomically
from game.folders import ASSETS, home
from game.frame_jobs import Steps
from game.levels import load_level
from game.levels.media import TileSheet
from game.levels.picture import LoadedLevel, Rect
from game.levels.tiled.files import read_bytes
from game.rules.geometry import STEP_OF, Cell
from game.rules.world import World
from game.stage.camera import ART
from game.stage.drawing.quads import Extent
from game.stage.hero_art import HeroArt
from game.stage.light.sight import WALLS
from game.stage.pictures.poster import photograph
from game.stage.scene import Scene
from game.stage.secrets.veil import Veil

FORMAT_VERSION = 1  # Part of each file's name, so a file of another version is never read.
MOST_KEPT = 400
_REACH = (48, 32)  # Cells from the start. Nothing beyond is looked at, so a huge map costs no more than this.
_WIDEST = 56  # Cells.
_SMALLEST_CELL = 3  # Pixels.
_MOST_CROPPING = 1.4
_DARK_SHADE = 0.25
_CELLS_A_STEP = 16  # The side of the square that is drawn between two frames.

Spot = tuple[int, int]


def thumbnail_steps(
    path: Path,
    size: tuple[int, int],
    overrides: Mapping[str, object] | None = None,
    root: Path | None = None,
    hero: TileSheet | None = None,
) -> Steps[Image.Image]:
    """From the cache, unless the map or any file that it is made from has changed. `root` confines those files."""
    wanted = repr((FORMAT_VERSION, size, sorted((overrides or {}).items()), path.suffix.lower(), root is None))
    sources = [path, ASSETS / "images" / "sprites" / "manifest.json", *(hero.files if hero else ())]
    name = hashlib.sha256("".join([wanted, *map(_digest, sources)]).encode()).hexdigest()[:32]
    file = home() / "thumbnails" / f"{name}.png"
    with contextlib.suppress(OSError, ValueError, KeyError, SyntaxError, MazewickError), Image.open(file) as kept:
        if all(_digest(path.parent / used) == digest for used, digest in json.loads(kept.info["files"]).items()):
            image: Image.Image = kept.convert("RGB")
            return image
    loaded = load_level(path, overrides=overrides, root=root)
    yield
    image = yield from thumbnail_of_steps(loaded, size, hero)
    with contextlib.suppress(OSError, ValueError):  # A full disk, or files on two drives, only costs time.
        _keep(file, image, {os.path.relpath(used, path.parent): _digest(used) for used in loaded.files[1:]})
    return image


def _digest(path: Path) -> str:
    """By content, since a zipped pack is unpacked to a new place with new times whenever it is opened."""
    return hashlib.sha256(read_bytes(path)).hexdigest()


def _keep(file: Path, image: Image.Image, files: dict[str, str]) -> None:
    notes, data = PngInfo(), io.BytesIO()
    notes.add_text("files", json.dumps(files))
    image.save(data, "PNG", pnginfo=notes)
    write_atomically(file, data.getvalue())
    kept = list(file.parent.glob("*.png"))
    if len(kept) > MOST_KEPT:
        for old in sorted(kept, key=lambda other: other.stat().st_mtime)[: MOST_KEPT // 4]:
            old.unlink()


def thumbnail_of_steps(loaded: LoadedLevel, size: tuple[int, int], hero: TileSheet | None = None) -> Steps[Image.Image]:
    """Only what can be reached without passing a false wall or a roof, and no secret exit. It is exactly that size."""
    if loaded.level.errors:
        raise MazewickError(f"{loaded.path}: {loaded.level.errors[0].message}")
    world, picture = World(loaded.level), loaded.picture
    figure = HeroArt(hero)
    scene = Scene(loaded, world)
    scene.hero, scene.omits_secrets = figure, True
    shown = {(x + dx, y + dy) for x, y in _open_cells(world, scene.veil) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    shown = {spot for spot in shown if loaded.level.contains(*spot)}
    cell = (picture.tile_width, picture.tile_height)
    frame = _frame(shown, world.board.xy(world.hero.cell), (size[0] / cell[0], size[1] / cell[1]), min(cell))
    left, top = math.floor(frame.left) - 1, math.floor(frame.top) - 1
    columns, rows = math.ceil(frame.right) + 1 - left, math.ceil(frame.bottom) + 1 - top

    area = Rect(left * cell[0], top * cell[1], columns * cell[0], rows * cell[1])
    shade = _DARK_SHADE if loaded.level.settings.dark else 1
    try:
        yield
        photo = yield from photograph(scene, world, area, min(1, ART / min(cell)), shade, _CELLS_A_STEP)
    finally:
        scene.scenery.close()
    wide, tall = photo.width / columns, photo.height / rows

    def box(x: int, y: int) -> tuple[int, int, int, int]:
        corner = round((x - left) * wide), round((y - top) * tall)
        return *corner, corner[0] + math.ceil(wide), corner[1] + math.ceil(tall)

    clean = Image.new("RGB", photo.size, tuple(round(part * 0.8 * shade) for part in scene.backdrop[:3]))
    for x, y in sorted(shown):
        if left <= x < left + columns and top <= y < top + rows:
            clean.paste(photo.crop(box(*_stand_in(world, x, y))), box(x, y))
    part = frame.moved(-left, -top)
    return clean.resize(
        size, Image.Resampling.LANCZOS, (part[0] * wide, part[1] * tall, part[2] * wide, part[3] * tall)
    )


def _open_cells(world: World, veil: Veil) -> Iterator[Spot]:
    board = world.board
    start_x, start_y = board.xy(world.hero.cell)
    queue, queued = [world.hero.cell], {world.hero.cell}
    for cell in queue:  # It grows as the search spreads.
        yield board.xy(cell)
        arrivals = [board.arrival(piece) for piece in board.at.get(cell, ())]
        for onward in (*(cell + step for step in board.steps), *arrivals):
            if onward is not None and onward not in queued and not board.flags[onward] & WALLS:
                x, y = board.xy(onward)
                if abs(x - start_x) <= _REACH[0] and abs(y - start_y) <= _REACH[1] and not veil.hides(x, y):
                    queued.add(onward)
                    queue.append(onward)


def _stand_in(world: World, x: int, y: int) -> Spot:
    """The cell to show in place of this one: for a false wall, a real one beside it."""
    level = world.level
    if not level.terrain_at(x, y) & Cell.FALSE_WALL:
        return x, y
    beside = [(x + dx, y + dy) for dx, dy in sorted(STEP_OF.values(), key=lambda step: abs(step[1]))]
    return next((spot for spot in beside if level.contains(*spot) and level.terrain_at(*spot) & Cell.WALL), (x, y))


def _frame(shown: set[Spot], start: Spot, room: tuple[float, float], cell: int) -> Extent:
    """The cells to show. `room` is how many the thumbnail would hold at full size, and `cell` their pixels then."""
    ends = [(min(along), max(along) + 1) for along in zip(*shown, strict=True)]
    scales = [space / (high - low) for space, (low, high) in zip(room, ends, strict=True)]
    scale = max(min(max(scales), min(scales) * _MOST_CROPPING), _SMALLEST_CELL / cell, max(room) / _WIDEST)
    cuts = []
    for space, (low, high), at in zip(room, ends, start, strict=True):
        length = space / scale
        first = (
            min(max(at + 0.5 - length / 2, low), high - length) if length < high - low else (low + high - length) / 2
        )
        cuts.append((first, first + length))
    (left, right), (top, bottom) = cuts
    return Extent(left, top, right, bottom)
