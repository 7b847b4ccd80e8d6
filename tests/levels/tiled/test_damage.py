"""Any damage to a valid file gives a level or the game's own error."""

import json
import re
import shutil

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.errors import MazewickError
from game.levels.picture import GID_MASK, TileLayer
from game.levels.tiled import read_tiled
from game.levels.tiled.images import open_image
from tests.support.places import SAMPLES

TARGETS = [
    *(f"tiled/forms/{form}/map.tmx" for form in ("zstd", "zlib", "xml-tiles", "infinite")),
    "tiled/forms/template-in-group/key.tx",
    "tiled/forms/plain/tiles.png",
    *(f"tiled-features/{name}" for name in ("map.tmx", "map.tmj", "sheet.tsx", "guard.tx")),
]
ODD_TEXT = ["", "0", "-1", "1", "2", "0.5", "1e-320", "4096", "999999999", "-999999999", "4294967295", "1e999", "nan"]
ODD_TEXT += ["x", ".", "wall", "scatter", "class", "list", "object", "map.tmx", "guard.tx", "data:,", "x" * 300]
ODD_JSON = [None, True, -1, 0, 1.5, 10**400, float("nan"), "", "\ud800", "a\0", [], [[]], [{}], {}, {"a": []}]
seeded = settings(
    max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def check(path):
    try:
        loaded = read_tiled(path)
        for source in {tile.image for tile in loaded.picture.tiles.values()}:
            assert open_image(source).size == (source.width, source.height)
    except MazewickError as error:
        assert str(error).isprintable()
        assert str(path.parent) in str(error)
        return
    for layer in loaded.picture.layers:
        if isinstance(layer, TileLayer):
            assert layer.gids.shape == (loaded.level.height, loaded.level.width)
            assert set(np.unique(layer.gids[layer.gids != 0] & GID_MASK).tolist()) <= set(loaded.picture.tiles)
    assert all(loaded.level.contains(thing.x, thing.y) for thing in loaded.level.things)


def copy_of(target, folder):
    """The file to damage, its content, and the map to open."""
    original = SAMPLES / target
    shutil.copytree(original.parent, folder, dirs_exist_ok=True)
    victim = folder / original.name
    return victim, original.read_bytes(), victim if victim.stem == "map" else folder / "map.tmx"


@pytest.mark.parametrize("target", TARGETS)
def test_damaged_bytes(tmp_path, target):
    victim, content, path = copy_of(target, tmp_path)

    @seeded
    @given(st.randoms(use_true_random=True), st.sampled_from([0, 1, 1, 4, 60, 10**6]), st.binary(max_size=4))
    def splice(random, lost, added):
        start = random.randrange(len(content))
        victim.write_bytes(content[:start] + added + content[start + lost :])
        check(path)

    splice()


@pytest.mark.parametrize("target", [target for target in TARGETS if target.endswith("x")])
def test_odd_attributes(tmp_path, target):
    victim, content, path = copy_of(target, tmp_path)

    @seeded
    @given(st.randoms(use_true_random=True))
    def replace(random):
        parts = re.split(r'(?<==")([^"]*)', content.decode())
        for _ in range(random.randint(1, 2)):
            parts[random.randrange(1, len(parts), 2)] = random.choice(ODD_TEXT)
        victim.write_text("".join(parts), encoding="utf-8")
        check(path)

    replace()


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def test_odd_json_values(tmp_path):
    victim, content, path = copy_of("tiled-features/map.tmj", tmp_path)

    @settings(seeded, max_examples=200)
    @given(st.randoms(use_true_random=True))
    def replace(random):
        document = json.loads(content)
        node, key = random.choice(list(slots(document)))
        node[key] = random.choice(ODD_JSON + ODD_TEXT)
        victim.write_text(json.dumps(document), encoding="utf-8")
        check(path)

    replace()
