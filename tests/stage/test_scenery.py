import io

import numpy as np
import pytest
from PIL import Image

from tests.support.staging import act, cell_pixels, frame, stage_of
from tests.support.tiled_maps import COIN, FLOOR, PLAIN, START, Maps, item, layer, objects, properties, tag

pytestmark = pytest.mark.display

HERO, EXIT = item(type="start", x=8, y=8), item(type="exit", x=56, y=40)
RED, GREEN, BLUE = 0, 1, 2


def plain_maps(folder, size=16, extra=""):
    """FLOOR is green, COIN red and all else blue."""
    maps, sheet = Maps(folder), Image.new("RGB", (4 * size, 2 * size), (0, 0, 200))
    sheet.paste((0, 200, 0), (0, 0, size, size))
    sheet.paste((200, 0, 0), (3 * size, 0, 4 * size, size))
    sheet.save(data := io.BytesIO(), "PNG")
    maps.file("tiles.png", data.getvalue())
    text = maps.tileset(extra).read_text().replace('"16"', f'"{size}"')
    maps.file("tiles.tsx", text.replace('width="64" height="32"', f'width="{4 * size}" height="{2 * size}"'))
    return maps


def hue(stage, x, y):
    return cell_pixels(stage, frame(stage), x, y).mean(axis=(0, 1)).argmax()


def floor(width=4, height=3, **values):
    return layer([[FLOOR] * width] * height, **values)


@pytest.mark.parametrize(("size", "zoom"), [(16, 1), (16, 5), (8, 3), (21, 3), (32, 3), (75, 2), (128, 3)])
def test_there_are_no_seams(tmp_path, size, zoom):
    things = objects(item(type="start", x=30.5 * size, y=30.5 * size), item(type="exit", x=1, y=1))
    roof = floor(60, 60, content=properties(above="true"))
    loaded = plain_maps(tmp_path, size).read(things, roof, width=60, height=60, tilewidth=size, tileheight=size)
    stage = stage_of(loaded, size=(403, 301), zoom=zoom)
    for _ in range(4):
        act(stage, "7 right down")
        pixels = frame(stage)
        assert pixels[..., GREEN].min() > 140
        assert pixels[..., BLUE].max() < 60


def test_chunks_come_and_go_with_the_view(tmp_path):
    stage = stage_of(plain_maps(tmp_path).read(floor(400, 3), objects(HERO, EXIT), width=400), size=(320, 240))
    chunks = stage.scene.scenery.layers[0].chunks
    for _ in range(12):
        act(stage, "120 right")
        frame(stage)
        assert len(chunks) <= 3
    assert min(chunks)[0] >= 6
    assert hue(stage, 122, 1) == GREEN


def test_tile_animations_play(tmp_path):
    frames = tag("frame", tileid=0, duration=100) + tag("frame", tileid=7, duration=100)
    maps = plain_maps(tmp_path, extra=tag("tile", tag("animation", frames), id=0))
    stage = stage_of(maps.read(layer([[0, 0, FLOOR, 0]] * 3), objects(HERO, EXIT, item(gid=FLOOR, x=48, y=16))))
    seen = []
    for _ in range(3):
        seen.append((hue(stage, 2, 0), hue(stage, 3, 0)))
        act(stage, "7")
    assert seen == [(GREEN, GREEN), (BLUE, BLUE), (GREEN, GREEN)]


@pytest.mark.parametrize("as_object", [False, True])
def test_a_designers_own_tile_is_drawn_until_it_is_taken(tmp_path, as_object):
    coin = objects(item(gid=COIN, x=16, y=16)) if as_object else layer([[0, COIN, 0, 0], [0] * 4, [0] * 4])
    stage = stage_of(plain_maps(tmp_path).read(floor(), coin, objects(HERO, EXIT)))
    assert cell_pixels(stage, frame(stage), 1, 0)[:, 20:, GREEN].max() < 20
    act(stage, "36 right, 60")
    assert hue(stage, 1, 0) == GREEN


def test_game_art_replaces_a_tile_and_marks_are_not_drawn(tmp_path):
    maps = plain_maps(tmp_path, extra=properties(game_art=("bool", "true")))
    marks = item(gid=COIN, x=32, y=16), item(x=0, y=32, width=16, height=16)
    stage = stage_of(maps.read(floor(), objects(HERO, EXIT, *marks)))
    pixels = frame(stage)
    coin = cell_pixels(stage, pixels, 2, 0)
    assert coin[0, 0].argmax() == GREEN and coin[..., RED].max() > 150
    assert cell_pixels(stage, pixels, 0, 2)[..., RED].max() == 0


def test_walls_without_tiles_are_dressed(tmp_path):
    wall = item(type="wall", x=32, y=0, width=16, height=32)
    stage = stage_of(plain_maps(tmp_path).read(floor(), objects(HERO, EXIT, wall)))
    assert len(np.unique(cell_pixels(stage, frame(stage), 2, 1).reshape(-1, 3), axis=0)) > 5
    assert (hue(stage, 2, 1), hue(stage, 1, 1)) == (BLUE, GREEN)


def test_a_layer_with_no_parallax_stays_with_the_window(tmp_path):
    sky = layer([[PLAIN] + [0] * 99] * 3, parallaxx=0, offsetx=32)
    things = objects(item(gid=START, x=640, y=48), EXIT)
    stage = stage_of(plain_maps(tmp_path).read(floor(100, 3), sky, things, width=100))

    def blue_columns():
        return np.flatnonzero(frame(stage)[190].argmax(axis=1) == BLUE).tolist()

    before = blue_columns()
    act(stage, "90 right")
    assert len(before) == 48 and blue_columns() == before


def test_dressed_water_keeps_its_own_frames_beside_a_maps_tiles(tmp_path):
    from game.stage.maps.places import dress_bare_terrain

    loaded = plain_maps(tmp_path).read(layer([[FLOOR] * 4] * 3) + objects(HERO, EXIT, item(type="pit", x=24, y=24)))
    picture = dress_bare_terrain(loaded.picture, loaded.level, "garrison")
    animated = [tile for tile in picture.tiles.values() if tile.frames]
    assert animated
    assert all(picture.tile(tile.frames[0].gid).region == tile.region for tile in animated)
