"""Capsules and an object's opacity, which Tiled 1.8 cannot draw for the tests, and what the game adds in play."""

import numpy as np
import pytest

from game.folders import TILEMAPS
from tests.support.staging import cell_pixels, frame, painted, stage_of
from tests.support.tiled_maps import FLOOR, PLAIN, WALL, Maps, item, layer, objects, properties, tag

pytestmark = pytest.mark.display

ENDS = item(type="start", x=48, y=32) + item(type="exit", x=48, y=16)


@pytest.fixture
def maps(tmp_path):
    return Maps(tmp_path)


@pytest.mark.parametrize("shape", [{"gid": FLOOR, "y": 16}, {"width": 20, "height": 20}])
def test_an_objects_opacity_is_as_good_as_its_layers(maps, shape):
    own, layers, full = (
        painted(maps.read(objects(item(**shape, opacity=one), opacity=other)))
        for one, other in ((0.5, 1), (1, 0.5), (1, 1))
    )
    assert (own == layers).all()
    assert (own != full).any()


def test_a_capsule_has_round_ends_and_straight_sides(maps):
    pixels = painted(maps.read(objects(item("<capsule/>", x=2, y=2, width=60, height=30)))).sum(axis=2)
    assert (pixels[2, 2], pixels[2, 18:46].min() > 300, pixels[17, 2] > 300) == (0, True, True)


def test_a_layer_with_auto_shade_darkens_the_floor_under_a_wall_in_play(maps):
    def brightness(wanted):
        shade = layer([[0] * 4] * 3, properties(auto_shade=("bool", wanted)))
        stage = stage_of(maps.read(layer([[WALL] * 4, [FLOOR] * 4, [FLOOR] * 4]), shade, objects(ENDS)))
        pixels = frame(stage)
        return [cell_pixels(stage, pixels, 1, y).mean() for y in (1, 2)]

    shaded, plain = brightness("true"), brightness("false")
    assert shaded[0] < plain[0] - 1
    assert shaded[1] == pytest.approx(plain[1], abs=0.5)


def test_a_wall_from_the_games_own_tile_looks_like_one_with_no_tile(maps):
    tilesets = tag("tileset", firstgid=1, source=TILEMAPS / "tilesets" / "things.tsx")
    walls = item(type="wall", gid=4, x=3, y=19, width=32, height=16), item(type="wall", x=0, y=0, width=32, height=16)
    marked, bare = (frame(stage_of(maps.read(objects(wall, ENDS), tilesets=tilesets))) for wall in walls)
    assert (marked == bare).all()


@pytest.mark.parametrize(
    ("mode", "formula"),
    [("add", lambda a, b: a + b), ("multiply", lambda a, b: a * b), ("screen", lambda a, b: a + b - a * b)],
)
def test_a_blend_mode_follows_its_formula(maps, mode, formula):
    floor, over = [[FLOOR] * 4] * 3, [[PLAIN, PLAIN, 0, 0]] * 3
    under, own = (painted(maps.read(layer(rows))) / 255 for rows in (floor, over))
    loaded = maps.read(layer(floor), layer(over, mode=mode, opacity=0.5), objects(ENDS))
    expected = np.minimum(1, (under + formula(under, own)) / 2)
    assert abs(painted(loaded) / 255 - expected)[:, :32].max() < 0.01
    assert abs(painted(loaded) / 255 - under)[:4, 32:].max() == 0
    assert loaded.level.problems == ()
    normal = maps.read(layer(floor), objects(ENDS))
    played, plain = (cell_pixels(stage, frame(stage), 0, 1).mean() for stage in map(stage_of, (loaded, normal)))
    assert (played < plain) == (mode == "multiply")
