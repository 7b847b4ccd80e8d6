"""Tiled itself as the judge."""

import os
import subprocess

import pytest
from PIL import Image

from game.levels.tiled import read_tiled
from tests.support.places import SAMPLES
from tests.support.tiled_maps import FLOOR, chunks, layer, objects, tag, things

FEATURES = SAMPLES / "tiled-features"


def test_the_json_that_tiled_exported_is_the_same_map():
    xml, exported = read_tiled(FEATURES / "map.tmx"), read_tiled(FEATURES / "map.tmj")
    assert things(xml.level) == [
        *(("exit", 5, 3), ("gate", 3, 1), ("key", 2, 1), ("lever", 1, 2)),
        *(("monster", 2, 2), ("scatter", 0, 1), ("start", 0, 1)),
    ]
    assert exported.level == xml.level
    assert exported.picture.tiles == xml.picture.tiles
    assert exported.picture.layers[::2] == xml.picture.layers[::2]


@pytest.mark.tiled
@pytest.mark.parametrize(
    ("content", "infinite"),
    [
        (tag("group", layer([[FLOOR] * 4] * 3, offsetx=-2.5), offsety=3.2) + objects(offsetx=40, visible=0), 0),
        (chunks({(-17, 3): [[FLOOR]]}, offsety=-40) + chunks({(16, 40): [[FLOOR]]}, visible=0), 1),
        (chunks({}), 1),
    ],
    ids=["offsets", "chunks", "nothing"],
)
def test_the_painted_area_is_tmxrasterizers(maps, content, infinite):
    path, output = maps.write(content, infinite=infinite), maps.folder / "out.png"
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(maps.folder)}
    subprocess.run(["tmxrasterizer", path, output], check=True, capture_output=True, env=environment)
    with Image.open(output) as image:
        assert read_tiled(path).picture.painted_area[2:] == image.size
