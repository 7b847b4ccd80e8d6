"""Our reader prepares the files and decodes tile data itself. Here it is held against pytiled-parser's own reading."""

from pathlib import Path

import numpy as np
import pytest
import pytiled_parser as parser

from game.folders import TILEMAPS
from game.levels.picture import GID_MASK, ImageLayer, TileLayer
from game.levels.tiled import read_tiled
from tests.support.places import REPOSITORY, SAMPLES
from tests.support.real_tiled import resave

FORMS, FEATURES = SAMPLES / "tiled" / "forms", SAMPLES / "tiled-features" / "map.tmx"
# The parser raises on these as they are.
UNREAD = ("bom-crlf", "group-offset", "infinite", "old-tileset", "unused-parts", "xml-tiles", "zstd")
MAPS = [
    *sorted(path for path in (SAMPLES / "tiled").rglob("*.tm[xj]") if path.parent.name not in UNREAD),
    # It also needs a map to say which Tiled saved it.
    *sorted(path for path in TILEMAPS.rglob("*.tmx") if b"tiledversion=" in path.read_bytes())[::4],
]


def leaves(layers, offset=(0, 0), opacity=1):
    for layer in layers:
        if layer.visible:
            inner = (offset[0] + layer.offset.x, offset[1] + layer.offset.y), opacity * layer.opacity
            if isinstance(layer, parser.LayerGroup):
                yield from leaves(layer.layers, *inner)
            else:
                yield layer, *inner


def their_cells(layer):
    grids = (
        [(chunk.coordinates, chunk.data) for chunk in layer.chunks] if layer.chunks else [((0, 0), layer.data or [])]
    )
    return {
        (left + x, top + y): gid
        for (left, top), rows in grids
        for y, row in enumerate(rows)
        for x, gid in enumerate(row)
        if gid
    }


def their_layers(tiled_map):
    for layer, offset, opacity in leaves(tiled_map.layers):
        if isinstance(layer, parser.TileLayer):
            content = their_cells(layer)
        elif isinstance(layer, parser.ObjectLayer):
            content = sorted(
                (type(item).__name__.lower(), *item.coordinates, item.rotation, item.name, getattr(item, "points", []))
                for item in layer.tiled_objects
                if item.visible
            )
        else:
            content = layer.image.name
        if content:
            yield layer.name, offset, round(opacity, 6), content


def our_layers(loaded):
    (left, top), (first_x, first_y) = loaded.picture.origin, loaded.level.origin
    for layer in loaded.picture.layers:
        if isinstance(layer, TileLayer):
            content = {(first_x + x, first_y + y): layer.gids[y, x] for y, x in np.argwhere(layer.gids).tolist()}
        elif isinstance(layer, ImageLayer):
            content = layer.image.content.name
        else:
            content = sorted(
                (item.shape.value, item.x + left, item.y + top, item.rotation, item.name, list(item.points))
                for item in layer.objects
            )
        if content:
            yield layer.look.name, layer.look.offset, round(layer.look.opacity, 6), content


def assert_same_tiles(loaded, tiled_map):
    painted = (layer.gids & GID_MASK for layer in loaded.picture.layers if isinstance(layer, TileLayer))
    for gid in {gid for gids in painted for gid in np.unique(gids).tolist() if gid}:
        first = max(first for first in tiled_map.tilesets if first <= gid)
        tileset, ours = tiled_map.tilesets[first], loaded.picture.tile(gid)
        tile = (tileset.tiles or {}).get(gid - first) or parser.Tile(id=gid - first)
        assert ours.image.content.name == Path(tile.image or tileset.image).name
        assert ours.offset == tuple(tileset.tile_offset or (0, 0))
        assert list(ours.frames) == [(first + frame.tile_id, frame.duration) for frame in tile.animation or ()]
        if not tile.image and tileset.columns:
            row, column = divmod(tile.id, tileset.columns)
            width, height, gap = tileset.tile_width, tileset.tile_height, tileset.spacing
            corner = tileset.margin + column * (width + gap), tileset.margin + row * (height + gap)
            assert ours.region == (*corner, width, height)


def name_of(path):
    return path.relative_to(REPOSITORY).as_posix().removeprefix("tests/samples/")


@pytest.mark.parametrize("path", MAPS, ids=name_of)
def test_both_read_the_same_layers_objects_and_tiles(path):
    assert_read_alike(path)


@pytest.mark.tiled
@pytest.mark.parametrize("path", [FEATURES, FORMS / "infinite/map.tmx", FORMS / "group-offset/map.tmx"], ids=name_of)
def test_both_read_tileds_own_json_alike(path, tmp_path):
    assert_read_alike(resave(path, tmp_path / "map.json", "--detach-templates", "--embed-tilesets"))


def assert_read_alike(path):
    loaded, tiled_map = read_tiled(path), parser.parse_map(path)
    picture = loaded.picture
    assert (picture.tile_width, picture.tile_height) == tiled_map.tile_size
    assert tiled_map.infinite or (picture.width, picture.height) == tiled_map.map_size
    assert list(our_layers(loaded)) == list(their_layers(tiled_map))
    assert_same_tiles(loaded, tiled_map)
    assert loaded.level.settings.title == (tiled_map.properties or {}).get("title", "")
