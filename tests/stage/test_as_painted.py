"""`render --as-painted` against tmxrasterizer."""

import gzip
import io
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.errors import MazewickError
from game.levels import load_level
from tests.support import staging
from tests.support.places import SAMPLES
from tests.support.real_tiled import resave
from tests.support.tiled_maps import FLOOR, Maps, image_bytes, item, layer, objects, tag

pytestmark = pytest.mark.display

PICTURES = sorted((SAMPLES / "tiled" / "pictures").glob("*/map.tmx"))
# Where Tiled's package puts them, if the system keeps documentation.
EXAMPLES = Path(shutil.which("tiled") or "tiled").resolve().parents[1] / "share" / "doc" / "tiled" / "examples"
ORTHOGONAL = ("desert", "orthogonal-outside", "perspective_walls", "sewers", "rpg/island", "*/*/sandbox*")
INSTALLED = [path for name in ORTHOGONAL for path in sorted(EXAMPLES.glob(f"{name}.tmx*"))]
ROUNDING = 4
TILESETS = (
    '<tileset firstgid="1" source="tiles.tsx"/>'
    '<tileset firstgid="9" name="tall" tilewidth="24" tileheight="40" tilecount="2" columns="2">'
    '<tileoffset x="-3" y="2"/><image source="tall.png" width="48" height="40"/></tileset>'
    '<tileset firstgid="11" name="big" tilewidth="700" tileheight="530" tilecount="1" columns="0">'
    '<tile id="0"><image source="big.png" width="700" height="530"/></tile></tileset>'
)


def painted(path):
    return staging.painted(load_level(path))


def difference(ours, reference):
    with Image.open(reference) as image:
        on_black = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))
    assert ours.shape[1::-1] == on_black.size
    return abs(ours - np.asarray(on_black.convert("RGB"))).max(axis=2)


def rasterized(path):
    target = path.with_name("reference.png")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tmxrasterizer", "--no-smoothing", path, target], env=environment, check=True, capture_output=True)
    return target


def scattered(gids, width=70, height=20):
    """Wider than one piece of a picture, with every flip."""
    luck = np.random.default_rng(len(gids))
    grid = luck.choice(gids, (height, width))
    return np.where(grid, grid | luck.integers(0, 8, grid.shape) << 29, 0).tolist()


def image_layer(source, **values):
    return tag("imagelayer", tag("image", source=source), **values)


def tile_objects(gid, **values):
    places = ({"id": n + 1, "x": 30 + 61 * n, "y": 90 + 13 * n} for n in range(12))
    return objects(*(item(gid=gid | n % 4 << 30, **place, **values) for n, place in enumerate(places)))


OVERLAPPING = layer(scattered([0, 0, 9, 10]))
HARD = {
    "flips": ([layer(scattered([1, 8]))], {}),
    **{order: ([OVERLAPPING], {"renderorder": order}) for order in ("right-down", "left-up")},
    "tint": ([layer(scattered([9, 0]), tintcolor="#c0ff8040", opacity=0.7, offsetx=-7, offsety=9)], {}),
    "large image": ([image_layer("big.png", offsetx=600, offsety=-33, tintcolor="#80ff80")], {}),
    "repeated image": ([image_layer("tall.png", offsetx=2, offsety=3, repeatx=1, repeaty=1)], {}),
    "large object": ([objects(item(id=1, gid=11 | 3 << 30, x=500, y=400))], {}),
    "halved objects": ([tile_objects(1, width=8, height=8)], {}),
    "doubled objects": ([tile_objects(9, width=48, height=80)], {}),
    "turned objects": ([tile_objects(9, rotation=90)], {}),
}


@pytest.mark.parametrize("path", PICTURES, ids=lambda path: path.parent.name)
def test_the_sample_pictures(path):
    assert difference(painted(path), path.with_name("expected.png")).max() <= 1


def write_hard(folder, name):
    maps, (content, values) = Maps(folder), HARD[name]
    see_through = np.random.default_rng(0).integers(0, 256, (40, 48, 4), np.uint8)
    Image.fromarray(see_through).save(data := io.BytesIO(), "PNG")
    maps.file("tall.png", data.getvalue())
    maps.file("big.png", image_bytes(700, 530) if "large" in name else image_bytes())
    return maps.write(*content, tilesets=TILESETS, width=70, height=20, **values)


def copy_example(folder, example):
    shutil.copytree(example.parent, folder, dirs_exist_ok=True)
    for packed in folder.rglob("*.gz"):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
    return folder / example.name.removesuffix(".gz")


@pytest.mark.tiled
@pytest.mark.parametrize("case", [*HARD, *INSTALLED], ids=lambda case: getattr(case, "name", case))
def test_it_equals_tmxrasterizer(tmp_path, case):
    is_example = isinstance(case, Path)
    path = copy_example(tmp_path, case) if is_example else write_hard(tmp_path, case)
    has_templates = b"template=" in path.read_bytes()
    flat = resave(path, path.with_name("flat.tmx"), "--detach-templates") if has_templates else path
    wrong = difference(painted(path), rasterized(flat)) > ROUNDING
    # The examples hold smoothed outlines of shapes, and turned objects, whose edge pixels can fall either way.
    assert wrong.mean() <= (0.003 if is_example else 0)


@pytest.mark.tiled
def test_shapes_are_outlined_as_in_tiled(tmp_path):
    shapes = objects(
        item("<point/>", id=1, x=20, y=40),
        item("<ellipse/>", id=2, x=50, y=20, width=60, height=30),
        item(id=3, x=130, y=20, width=30, height=20, rotation=20),
        item('<polygon points="0,0 40,10 60,-20"/>', id=4, x=20, y=80),
        item('<polyline points="0,0 40,10 60,-20"/>', id=5, x=100, y=80),
        color="#ff8000",
    )
    path = Maps(tmp_path).write(shapes, width=12, height=7)
    ours = painted(path)
    assert (ours[..., 0] > 200).sum() > 800
    assert (difference(ours, rasterized(path)) > 90).sum() < 10


def test_text_wraps_inside_its_box(tmp_path):
    text = tag("text", "one two three four", wrap=1, color="#ffffff")
    rows, columns = painted(Maps(tmp_path).write(objects(item(text, x=8, y=0, width=50, height=48)))).any(2).nonzero()
    assert columns.min() >= 8 and columns.max() < 58
    assert rows.max() > 30


def test_a_map_wider_than_any_texture_is_drawn_in_pieces(tmp_path):
    ours = painted(Maps(tmp_path).write(layer([[FLOOR] * 2100]), width=2100, height=1))
    assert ours.shape == (16, 33_600, 3)
    assert ours.any() and (ours == np.tile(ours[:, :16], (1, 2100, 1))).all()


def test_an_absurd_size_is_refused(tmp_path):
    with pytest.raises(MazewickError, match=r"map\.tmx: its picture would be 32,000 x 32,000"):
        painted(Maps(tmp_path).write(width=2000, height=2000))
