"""From a map file to a level and its picture."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.errors import quoted
from game.levels.picture import LoadedLevel, Picture
from game.levels.tiled import extent, fields
from game.levels.tiled.documents import Documents
from game.levels.tiled.drawing import Drawing
from game.levels.tiled.faults import MapError, within
from game.levels.tiled.fields import Raw
from game.levels.tiled.files import Files
from game.levels.tiled.geometry import CellBox
from game.levels.tiled.images import Images
from game.levels.tiled.layers import FoundLayer, read_layers
from game.levels.tiled.objects import Objects
from game.levels.tiled.properties import Reference, read_properties
from game.levels.tiled.survey import survey
from game.levels.tiled.things import Things
from game.levels.tiled.tile_data import check_size
from game.levels.tiled.tilesets import Tilesets
from game.levels.tiled.warnings import map_warnings
from game.rules.build import build_level
from game.rules.level import Level, Link

_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


class Sheets(NamedTuple):
    """A map's layers, before anything on them is given a meaning."""

    layers: list[FoundLayer]
    tilesets: Tilesets
    cell_size: tuple[int, int]
    finite: CellBox | None  # Its cells, unless it is infinite.


def read_tiled(path: Path, root: Path | None = None) -> LoadedLevel:
    """Raises MazewickError for a map that cannot be read. With `root`, every file that it names must be in there."""
    with opened_map(path, root) as (raw, documents):
        level, picture = _read(raw, path.parent, documents)
    return LoadedLevel(level, picture, path, documents.files.paths)


@contextmanager
def opened_map(path: Path, root: Path | None) -> Iterator[tuple[Raw, Documents]]:
    """An error inside names the map, and carries the files that a watcher should follow."""
    documents = Documents(Files(root))
    raw = documents.load(path, "map")
    try:
        with within(path):
            yield raw, documents
    except MapError as error:
        error.files = documents.files.named
        raise


def read_sheets(raw: Raw, folder: Path, documents: Documents) -> Sheets:
    _check_orientation(raw)
    cell_size = fields.whole(raw, "tilewidth", None, least=1), fields.whole(raw, "tileheight", None, least=1)
    finite = None if fields.flag(raw, "infinite") else _declared_cells(raw)
    images = Images(documents.files)
    tilesets = Tilesets(documents, images)
    for entry in fields.records(raw, "tilesets"):
        tilesets.add(entry, folder)
    layers = read_layers(raw, finite, folder, Objects(documents, tilesets, cell_size), images)
    return Sheets(layers, tilesets, cell_size, finite)


def _read(raw: Raw, folder: Path, documents: Documents) -> tuple[Level, Picture]:
    layers, tilesets, cell_size, finite = read_sheets(raw, folder, documents)
    canvas = extent.painted_area(layers, finite, cell_size)
    if finite is None:
        for layer in layers:
            extent.settle(layer, cell_size)
    found = survey(layers, tilesets, cell_size)
    bounds = finite or extent.used_cells(layers, found)
    left, top = bounds.left * cell_size[0], bounds.top * cell_size[1]
    drawing = Drawing(layers, tilesets, bounds, (left, top))
    things = Things(found, tilesets, drawing, bounds)
    order = fields.text(raw, "renderorder")
    picture = Picture(
        bounds.width,
        bounds.height,
        *cell_size,
        tiles=drawing.tiles,
        layers=tuple(drawing.layers),
        thing_tiles=things.tiles,
        terrain_marks=tuple(things.terrain_marks),
        bare_terrain=things.terrain.bare(),
        render_order=order if order in _RENDER_ORDERS else _RENDER_ORDERS[0],
        background=fields.color(raw, "backgroundcolor"),
        origin=(left, top),
        parallax_origin=(fields.number(raw, "parallaxoriginx") - left, fields.number(raw, "parallaxoriginy") - top),
        canvas=canvas._replace(x=canvas.x - left, y=canvas.y - top),
    )
    # No map property takes an object, so the rules only need to see that it is one.
    settings = {name: Link(0, 0) if isinstance(v, Reference) else v for name, v in read_properties(raw).items()}
    level = build_level(
        bounds.width,
        bounds.height,
        things.terrain.bits(),
        things.placements,
        settings,
        origin=(bounds.left, bounds.top),
        problems=[*map_warnings(layers, found, tilesets, cell_size, folder), *things.problems],
    )
    return level, picture


def _check_orientation(raw: Raw) -> None:
    orientation = fields.text(raw, "orientation", "orthogonal")
    if orientation != "orthogonal":
        raise MapError(
            f"the map is {quoted(orientation)}, and only orthogonal maps are played. "
            "In Tiled, set Orientation to Orthogonal under Map > Map Properties."
        )


def _declared_cells(raw: Raw) -> CellBox:
    width, height = fields.whole(raw, "width", None, least=1), fields.whole(raw, "height", None, least=1)
    check_size(width, height)
    return CellBox(0, 0, width, height)
