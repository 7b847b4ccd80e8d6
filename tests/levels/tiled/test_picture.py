"""What the picture carries for the stage."""

import base64
import io

import numpy as np
import pytest
from PIL import Image

from game.levels.picture import Frame, ImageSource, Look, Shape, Text
from game.levels.tiled.images import open_image
from tests.support.tiled_maps import FLOOR, PLAIN, image_bytes, item, layer, objects, properties, tag


def embedded(content, **values):
    return tag("tileset", content, **{"firstgid": 1, "tilewidth": 16, "tileheight": 16} | values)


def test_groups_fold_into_their_layers(maps):
    inner = layer([[FLOOR]], offsetx=1, opacity=0.5, tintcolor="#80ff8000", parallaxx=2)
    outer = {"offsetx": -4, "offsety": 2.5, "opacity": 0.5, "tintcolor": "#80ffff", "parallaxx": 0.25, "parallaxy": 3}
    hidden = layer([[FLOOR]], visible=0)
    picture = maps.read(tag("group", properties(Above="yes") + hidden + inner, **outer)).picture
    looks = [drawn.look for drawn in picture.layers]
    assert looks == [Look("Tiles", (-3, 2.5), 0.25, (128, 128, 0, 128), (0.5, 3), above=True)]
    assert picture.painted_area == (-4, 0, 68, 51)


def test_map_settings(maps):
    picture = maps.read(renderorder="left-up", backgroundcolor="#123", parallaxoriginx=5).picture
    assert (picture.render_order, picture.background, picture.parallax_origin) == ("left-up", (17, 34, 51, 255), (5, 0))


def test_a_sheet_is_cut_by_its_real_size_margin_and_spacing(maps):
    sheet = tag("tileoffset", x=2, y=-3) + tag("image", source="tiles.png", width=999, trans="ff00ff")
    tileset = embedded(sheet, tilewidth=10, tileheight=12, margin=1, spacing=2, columns=77)
    tile = maps.read(layer([[7]]), tilesets=tileset).picture.tile(7)
    assert (tile.region, tile.offset, tile.image.transparent) == ((13, 15, 10, 12), (2, -3), (255, 0, 255))


def test_a_collection_has_gaps_and_parts_of_images(maps):
    image = tag("image", source="tiles.png")
    tiles = tag("tile", image, id=4) + tag("tile", image, id=40, x=8, y=4, width=10, height=20)
    tileset = embedded(
        properties(game_art=("bool", "true")) + tiles, tilerendersize="grid", fillmode="preserve-aspect-fit"
    )
    picture = maps.read(layer([[5, 41]]), tilesets=tileset).picture
    assert [tile.region for tile in picture.tiles.values()] == [(0, 0, 64, 32), (8, 4, 10, 20)]
    assert all(tile.fit_grid and tile.keep_aspect and tile.game_art for tile in picture.tiles.values())


def test_an_embedded_image(maps):
    image = tag("image", tag("data", base64.b64encode(image_bytes()).decode(), encoding="base64"), format="png")
    source = maps.read(layer([[FLOOR]]), tilesets=embedded(image)).picture.tile(FLOOR).image
    assert source == ImageSource(image_bytes(), 64, 32)


def test_an_animation_brings_its_frames_but_for_lost_ones(maps):
    frames = "".join(tag("frame", tileid=tile, duration=90) for tile in (7, 50, 0))
    maps.tileset(tag("tile", tag("animation", frames), id=0))
    tiles = maps.read(layer([[FLOOR]])).picture.tiles
    assert (set(tiles), tiles[FLOOR].frames) == ({FLOOR, PLAIN}, (Frame(PLAIN, 90), Frame(FLOOR, 90)))


def test_a_flip_on_an_empty_cell_is_no_tile(maps):
    assert maps.read(layer([[0x8000_0000, FLOOR]]), width=2, height=1).picture.layers[0].gids.tolist() == [[0, FLOOR]]


def test_image_layers(maps):
    image = tag("image", source="tiles.png")
    sketch = tag("imagelayer", tag("image", source="gone.png"), visible=0)
    new, old = maps.read(
        tag("imagelayer", image, offsetx=3, repeatx=1), tag("imagelayer", image, y=7), sketch
    ).picture.layers
    assert (new.look.offset, new.repeat_x, new.repeat_y, old.look.offset) == ((3, 0), True, False, (0, 7))


@pytest.mark.parametrize(("order", "names"), [("topdown", "bca"), ("index", "abc")])
def test_draw_order(maps, order, names):
    items = item(name="a", y=9), item(name="b", y=1), item(name="c", y=1), item(name="d", visible=0)
    assert "".join(art.name for art in maps.read(objects(*items, draworder=order)).picture.layers[0].objects) == names


def test_every_shape(maps):
    text = tag("text", "Hi", color="#ff0000", pixelsize=9, bold=1, halign="center")
    contents = [
        "",
        "<ellipse/>",
        "<capsule/>",
        "<point/>",
        '<polygon points="0,0 1,2"/>',
        '<polyline points="0,0 3,4"/>',
        text,
    ]
    drawn = maps.read(objects(item(gid=FLOOR), *map(item, contents), color="#00ff00")).picture.layers[0].objects
    assert [art.shape for art in drawn] == list(Shape)
    assert (drawn[0].width, drawn[0].anchor, drawn[1].color) == (16, (0, 1), (0, 255, 0, 255))
    assert drawn[6].points == ((0, 0), (3, 4))
    assert drawn[7].text == Text("Hi", (255, 0, 0, 255), pixel_size=9, bold=True, horizontal_align="center")


@pytest.mark.parametrize(
    ("pixels", "transparent", "expected"),
    [
        (np.array([[[255, 0, 255], [254, 0, 255]]], np.uint8), (255, 0, 255), [[0, 0, 0, 0], [254, 0, 255, 255]]),
        (np.array([[0x8000, 0xFFFF]], np.uint16), None, [[128, 128, 128, 255], [255, 255, 255, 255]]),
    ],
)
def test_decoding(pixels, transparent, expected):
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "PNG")
    assert np.asarray(open_image(ImageSource(buffer.getvalue(), 2, 1, transparent))).tolist() == [expected]
