"""The ways in which Tiled, editors and other systems save the same map."""

import base64
import json
import unicodedata

import numpy as np
import pytest
import zstandard

from game.levels.tiled import read_tiled
from game.levels.tiled.properties import Reference, read_properties
from game.rules.geometry import Cell
from tests.support.tiled_maps import (
    COIN,
    PACKERS,
    WALL,
    cells,
    image_bytes,
    item,
    layer,
    objects,
    packed,
    properties,
    tag,
    things,
)

ROWS = [[WALL, 0, 0, WALL | 0xE000_0000], [0, COIN, 0, 0], [0, 0, 0, WALL]]
FLAT = [gid for row in ROWS for gid in row]


def assert_is_the_map(loaded):
    assert loaded.picture.layers[0].gids.tolist() == ROWS
    assert cells(loaded.level, Cell.WALL) == [(0, 0), (3, 0), (3, 2)]
    assert things(loaded.level) == [("coin", 1, 1)]


@pytest.mark.parametrize("compression", PACKERS)
def test_packed_data_in_both_formats(maps, compression):
    data = packed(ROWS, compression)
    assert_is_the_map(maps.read(tag("layer", tag("data", f"\n {data}\n", encoding="base64", compression=compression))))
    assert_is_the_map(
        maps.read_json({"type": "tilelayer", "data": data, "encoding": "base64", "compression": compression})
    )


def test_a_zstd_frame_need_not_state_its_size(maps):
    packer = zstandard.ZstdCompressor(write_content_size=False)
    streamed = base64.b64encode(packer.compress(np.array(ROWS, "<u4").tobytes())).decode()
    assert_is_the_map(maps.read(tag("layer", tag("data", streamed, encoding="base64", compression="zstd"))))


@pytest.mark.parametrize("form", ['<tile gid="{}"/>', '\r\n <tile gid="{}" />', "<tile  gid='{}'></tile>"])
def test_a_tag_for_each_tile(maps, form):
    assert_is_the_map(maps.read(tag("layer", tag("data", "".join(form.format(g) if g else "<tile/>" for g in FLAT)))))


def test_json_arrays_and_chunks(maps):
    assert_is_the_map(maps.read_json({"type": "tilelayer", "data": FLAT}))
    chunk = {"x": 0, "y": 0, "width": 4, "height": 3, "data": FLAT}
    empty = {"type": "tilelayer", "chunks": [], "width": 0, "height": 0}
    assert_is_the_map(maps.read_json({"type": "tilelayer", "chunks": [chunk]}, empty, infinite=True))


@pytest.mark.parametrize("spelling", [float, str])
def test_json_arrays_as_scripts_write_them(maps, spelling):
    assert_is_the_map(maps.read_json({"type": "tilelayer", "data": [spelling(gid) for gid in FLAT]}))


def test_json_from_before_tiled_1_2(maps):
    tileset = {
        **{"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16},
        "tiles": {"1": {"type": "wall"}, "3": {"type": "key"}},
        "tileproperties": {"3": {"color": "blue"}, "5": {"note": 1}},
        "tilepropertytypes": {"3": {"color": "string"}},
    }
    old = {"properties": {"lives": "2"}, "propertytypes": {"lives": "int"}, "version": 1}
    level = maps.read_json({"type": "tilelayer", "data": FLAT}, tilesets=[tileset], **old).level
    assert (level.settings.lives, level.things[0].props["color"]) == (2, "blue")


def test_json_tilesets_and_templates_in_an_xml_map(maps):
    tiles = [{"id": 3, "class": "coin"}]
    tileset = {"image": "tiles.png", "tilewidth": 16, "tileheight": 16, "tiles": tiles, "wangsets": [{"odd": 1}]}
    maps.file("t.tsj", json.dumps(tileset))
    maps.file("c.tj", json.dumps({"object": {"gid": 4}, "tileset": {"firstgid": 1, "source": "t.tsj"}}))
    level = maps.read(
        objects(item(template="c.tj", x=16, y=32)), tilesets=tag("tileset", firstgid=9, source="t.tsj")
    ).level
    assert things(level) == [("coin", 1, 1)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("in_json", [False, True])
def test_text_encodings(maps, encoding, in_json):
    if in_json:
        path = maps.write_json({"type": "tilelayer", "data": FLAT}, properties=[{"name": "title", "value": "TITLE"}])
        head = "\n"
    else:
        path = maps.write(properties(title="TITLE"), layer(ROWS))
        head = '\n<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n'
    text = head + path.read_text(encoding="utf-8").replace("TITLE", "Crème brûlée")
    loaded = read_tiled(maps.file("MAP.TMX", text.replace("\n", "\r\n").encode(encoding)))
    assert_is_the_map(loaded)
    assert loaded.level.settings.title == "Crème brûlée"


@pytest.mark.parametrize("reference", ["My Árt\\tiles.tsx", "my árt/TILES.TSX", "./x/../My Árt/tiles.tsx"])
def test_paths_as_other_systems_spell_them(maps, reference):
    folder = unicodedata.normalize("NFD", "My Árt")
    tileset = maps.file(f"{folder}/tiles.tsx", (maps.folder / "tiles.tsx").read_bytes())
    image = maps.file(f"{folder}/Tiles.PNG", image_bytes())
    loaded = maps.read(layer(ROWS), tilesets=tag("tileset", firstgid=1, source=reference))
    assert_is_the_map(loaded)
    assert all(a.samefile(b) for a, b in zip(loaded.files, (loaded.path, tileset, image), strict=True))


def test_every_type_of_property_is_read():
    listed = [
        {"name": "count", "type": "int", "value": "3"},
        {"name": "ratio", "type": "float", "value": "0.5"},
        {"name": "on", "type": "bool", "value": "true"},
        {"name": "unset", "type": "color", "value": ""},
        {"name": "file", "type": "file", "value": "a b.png"},
        {"name": "other", "type": "object", "value": 7},
        {"name": "members", "type": "class", "value": {"inner": {"a": 1}}},
        {"name": "items", "type": "list", "value": [{"type": "object", "value": "2"}]},
    ]
    assert read_properties({"properties": listed}) == {
        **{"count": 3, "ratio": 0.5, "on": True, "unset": None, "file": "a b.png", "other": Reference(7)},
        **{"members": {"inner": {"a": 1}}, "items": [Reference(2)]},
    }


def test_properties_of_other_tools_do_no_harm(maps):
    member = tag("property", properties(a=("int", 1)), name="stats", type="class", propertytype="Stats")
    listed = tag("property", tag("item", type="int", value=1), name="many", type="list")
    level = maps.read(tag("properties", member + listed + tag("property", "two\nlines", name="hint"))).level
    assert (level.settings.hint, level.read_problems) == ("two\nlines", ())
