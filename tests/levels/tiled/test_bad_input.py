"""Each fault gets one message that names the file and the fault."""

import base64
import os
import struct
import tracemalloc
import zlib
from pathlib import PureWindowsPath

import pytest

from game.errors import MazewickError
from game.levels import limits
from game.levels.tiled import read_tiled
from game.levels.tiled.files import find_file, names_another_computer
from tests.support.tiled_maps import (
    COIN,
    FLOOR,
    PACKERS,
    chunks,
    image_bytes,
    item,
    layer,
    objects,
    packed,
    tag,
)


def assert_refused(path, *words, root=None):
    with pytest.raises(MazewickError) as refusal:
        read_tiled(path, root)
    message = str(refusal.value)
    assert message.isprintable()
    assert all(word in message for word in (path.name, *words)), message


def data_layer(text, **values):
    return tag("layer", tag("data", text, **values), name="Stone")


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + image_bytes()[24:29]
    return image_bytes()[:12] + header + struct.pack(">I", zlib.crc32(header)) + image_bytes()[33:]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (image_bytes(), "neither XML nor JSON"),
        (b'\n<map width="3">\n<layer', "line 3"),
        (b'{"layers":\n[', "line 2"),
        (b"<tileset/>", "a tileset, not a Tiled map"),
        (b'{"name": "x"}', "not a Tiled map"),
        (b'{"layers": 3, "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1}', "layers"),
        (b'{"layers":' + b"[" * 100_000, "nested"),
        (b'<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', "entities"),
        (b"<map>" + b"<a/>" * limits.MAX_ELEMENTS, "limit"),
        (b'{"layers": [' + b"1.5," * limits.MAX_VALUES + b"1,1]}", "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_map(maps, content, words):
    assert_refused(maps.file("bad.tmx", content), words)


def test_missing_files_folders_and_devices(maps):
    assert_refused(maps.folder / "gone.tmx", "no such file")
    assert_refused(maps.folder, "not a file")
    special = maps.folder / "pipe.tsx"
    getattr(os, "mkfifo", os.mkdir)(special)
    assert_refused(maps.write(tilesets=tag("tileset", source=special.name)), "pipe.tsx", "not a file")


@pytest.mark.parametrize(
    ("values", "words"),
    [
        *(({"orientation": name}, name) for name in ("isometric", "staggered", "hexagonal")),
        ({"width": "wide"}, 'width is "wide"'),
        ({"height": None}, "height is missing"),
        ({"width": -3}, "at least 1"),
        ({"tilewidth": 0}, "tilewidth"),
        ({"width": 100_000, "height": 100_000}, "limit of 4,096"),
        ({"backgroundcolor": "mauve"}, "colour"),
        ({"tilesets": tag("tileset", source="map.tmx")}, "a map, not a Tiled tileset"),
    ],
)
def test_faults_of_the_map(maps, values, words):
    assert_refused(maps.write(**values), words)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (data_layer("1,2,3", encoding="csv"), "holds 3 tiles"),
        (data_layer("1," * 99, encoding="csv"), "holds more tiles"),
        *((data_layer(f"{bad},1", encoding="csv"), "tile numbers") for bad in ("x", "-1", "1,", "9" * 30)),
        (data_layer("", encoding="csv"), "no tile data"),
        (data_layer("AAAAA", encoding="base64"), "damaged"),
        (data_layer("AAAA", encoding="morse"), "morse"),
        (data_layer("AAAA", encoding="base64", compression="lzma"), "lzma"),
        (layer([[FLOOR]], name="Stone", offsetx="inf"), "offsetx"),
        (objects(item(id=7, x="left"), name="Stone"), 'object 7: x is "left"'),
        (objects(item('<polygon points="0,0 5"/>'), name="Stone"), "y is"),
        (objects(item(template="gone.tx"), name="Stone"), "gone.tx"),
    ],
)
def test_faults_of_a_layer(maps, content, words):
    assert_refused(maps.write(content), 'layer "Stone"', words)


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_cut_packed_data(maps, compression):
    cut = base64.b64encode(base64.b64decode(packed([[FLOOR] * 12], compression))[:-2]).decode()
    assert_refused(maps.write(data_layer(cut, encoding="base64", compression=compression)), "the tile data")


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_data_that_unpacks_to_more_than_the_map_holds_is_not_unpacked(maps, compression):
    bomb = base64.b64encode(PACKERS[compression](bytes(20_000_000))).decode()
    path = maps.write(data_layer(bomb, encoding="base64", compression=compression))
    read_tiled(maps.file("warm.tmx", tag("map", width=1, height=1, tilewidth=1, tileheight=1)))
    tracemalloc.start()
    try:
        assert_refused(path, "more tiles")
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_a_second_zstd_frame_is_refused(maps):
    frames = base64.b64encode(PACKERS["zstd"](bytes(48)) + PACKERS["zstd"](bytes(1_000_000))).decode()
    assert_refused(maps.write(data_layer(frames, encoding="base64", compression="zstd")), "more tiles")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "no such file"),
        (b"", "damaged"),
        (image_bytes()[:-200], "cut"),
        (image_bytes(kind="JPEG")[:-200], "cut"),
        (image_bytes(kind="BMP")[:-200], "cut"),
        (png_claiming(20_000, 16), "limit"),
        (png_claiming(60_000, 60_000), "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_of_an_image(maps, content, words):
    maps.file("tiles.png", content) if content is not None else (maps.folder / "tiles.png").unlink()
    assert_refused(maps.write(layer([[1] * 4] * 3)), "tiles.tsx", "tiles.png", words)


def test_a_template_loop(maps):
    maps.file("a.tx", tag("template", item(template="b.tx")))
    maps.file("b.tx", tag("template", item(template="a.tx")))
    assert_refused(maps.write(objects(item(template="a.tx"))), "b.tx", "loop")


@pytest.mark.parametrize(
    "content",
    [
        chunks({(0, 0): [[FLOOR]], (1_000_000, 1_000_000): [[FLOOR]]}),
        chunks({(0, 0): [[FLOOR]]}) + chunks({(1_000_000, 0): [[FLOOR]]}),
        chunks({(0, 0): [[FLOOR]]}) + objects(item(type="coin", x=1e8)),
        tag("layer", tag("data", "AAAA", encoding="base64"), width=4096, height=4096) * 4,
        "<group>" * 5000 + "</group>" * 5000,
        objects() * (limits.MAX_LAYERS + 1),
        objects(item() * (limits.MAX_OBJECTS + 1)),
        tag(
            "layer",
            tag("data", packed([COIN] * 10**6, "zlib"), encoding="base64", compression="zlib"),
            width=1000,
            height=1000,
        ),
    ],
    ids=["chunks", "layers apart", "object apart", "cells", "nesting", "layers", "objects", "things"],
)
def test_maps_past_a_limit(maps, content):
    assert_refused(maps.write(content, infinite=1), "limit")


def test_a_file_past_the_limit(maps):
    path = maps.write()
    os.truncate(path, limits.MAX_FILE_BYTES + 1)
    assert_refused(path, "limit of 80 MB")


@pytest.mark.parametrize("way_out", ["../{}", "..\\{}", "{folder}/{}"])
def test_files_stay_inside_the_root(maps, way_out):
    def outside(name):
        return way_out.replace("{folder}", str(maps.folder)).format(name)

    maps.file("t.tx", tag("template", item()))
    for content in (
        tag("tileset", source=outside("tiles.tsx")),
        tag("imagelayer", tag("image", source=outside("tiles.png"))),
        objects(item(template=outside("t.tx"))),
    ):
        path = maps.file("pack/map.tmx", maps.write(content, tilesets="").read_bytes())
        assert len(read_tiled(path, maps.folder).files) > 1
        assert_refused(path, "outside the pack", root=path.parent)


@pytest.mark.parametrize("start", ["//", "\\\\", "/\\", "\\\\?\\UNC\\", "\\??\\UNC\\"])
def test_a_path_to_another_computer_is_not_followed(maps, start):
    share = start + "localhost/art/tiles"
    for content in (
        tag("tileset", source=f"{share}.tsx"),
        tag("imagelayer", tag("image", source=f"{share}.png")),
        objects(item(template=f"{share}.tx")),
    ):
        assert_refused(maps.write(content, tilesets=""), "another computer")
    # Packs and replays find their levels this way.
    assert find_file(maps.folder, f"{share}.tmx").is_relative_to(maps.folder)


def test_a_map_on_a_share_may_name_only_its_own_host():
    folder = PureWindowsPath("//nas/maps/cave")
    assert not any(names_another_computer(folder, path) for path in (r"\\NAS\art\a.png", "Z:/a.png", "../a.png"))
    assert names_another_computer(folder, "//nas2/art/a.png")
    assert names_another_computer(PureWindowsPath("//?/C:/maps"), "//?/UNC/nas/art/a.png")
