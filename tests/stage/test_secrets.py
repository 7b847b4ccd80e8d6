"""The explored map and the thumbnails give no secret away."""

import dataclasses

import numpy as np
import pytest

from game.errors import MazewickError
from game.frame_jobs import finish
from game.stage.system.window import any_window
from tests.support.staging import act, dressed, stage_of
from tests.support.tiled_maps import FLOOR, Maps, image_bytes, item, layer, objects

pytestmark = pytest.mark.display

SECRET = """
    #########
    #@.....E#
    #.#%#####
    #.#..S$.#
    #########
"""
SOLID = SECRET.replace("%", "#").replace("..S$.", "#####")
SIZE = (144, 80)


@pytest.fixture
def thumbnails():
    any_window()
    from game.stage.pictures import thumbnails

    return thumbnails


def test_the_map_is_the_same_as_without_the_secret_until_it_is_entered():
    secret, solid = stage_of(dressed(SECRET)), stage_of(dressed(SOLID))
    for stage in (secret, solid):
        act(stage, "24 down, 24 up, 48 right, 24 left")
    assert secret.explored_map() == solid.explored_map()
    assert secret.explored.seen(3, 2) and not secret.explored.seen(5, 3)
    act(secret, "24 down")
    assert secret.explored.seen(5, 3)
    assert secret.explored_map() != solid.explored_map()


def test_nothing_is_seen_through_a_diagonal_gap():
    stage = stage_of(dressed("E@#.\n##S.\n...."))
    assert stage.explored.seen(2, 0) and not stage.explored.seen(2, 1)


def test_the_map_of_a_long_walk_fits_its_box_and_a_retry_forgets_it():
    stage = stage_of(dressed("@" + "." * 120 + "E"))
    start = stage.world.copy()
    act(stage, "1000 right")
    assert stage.explored_map((200, 100)).size == (200, 4)
    stage.jump_to(start, glide=True)
    assert stage.explored.seen(80, 0)
    stage.jump_to(start)
    assert not stage.explored.seen(80, 0)


def test_a_thumbnail_hides_secret_rooms_and_exits(thumbnails):
    secret = dressed(SECRET)

    def thumbnail(drawing):
        return finish(
            thumbnails.thumbnail_of_steps(dataclasses.replace(dressed(drawing), picture=secret.picture), SIZE)
        )

    image = thumbnail(SECRET)
    assert image.size == SIZE and np.asarray(image).std() > 15
    assert image == thumbnail(SECRET.replace("S$", ".."))
    assert image == thumbnail(SECRET.replace("@...", "@..S"))
    assert image != thumbnail(SECRET.replace("@...", "@..$"))


def test_thumbnails_are_cached_until_a_file_changes(thumbnails, tmp_path, monkeypatch, home):
    maps = Maps(tmp_path)
    path = maps.write(layer([[FLOOR] * 4] * 3), objects(item(type="start", x=8, y=8), item(type="exit", x=56, y=40)))
    first = finish(thumbnails.thumbnail_steps(path, SIZE))
    with monkeypatch.context() as patch:
        patch.setattr(thumbnails, "load_level", None)
        assert finish(thumbnails.thumbnail_steps(path, SIZE)).tobytes() == first.tobytes()
    (kept,) = (home / "thumbnails").iterdir()
    kept.write_bytes(kept.read_bytes()[:200])
    assert finish(thumbnails.thumbnail_steps(path, SIZE)) == first
    assert finish(thumbnails.thumbnail_steps(path, SIZE, {"dark": True})) != first
    maps.file("tiles.png", image_bytes(65))
    assert finish(thumbnails.thumbnail_steps(path, SIZE)) != first


def test_a_confined_map_gets_no_picture_of_files_outside(thumbnails, tmp_path):
    things = objects(item(type="start", x=8, y=8), item(type="exit", x=56, y=40))
    text = Maps(tmp_path).write(layer([[FLOOR] * 4] * 3), things).read_text()
    path = Maps(tmp_path).file("pack/map.tmx", text.replace("tiles.tsx", "../tiles.tsx"))
    assert finish(thumbnails.thumbnail_steps(path, SIZE)).size == SIZE
    with pytest.raises(MazewickError, match="outside"):
        list(thumbnails.thumbnail_steps(path, SIZE, root=path.parent))


def test_a_level_with_errors_has_no_thumbnail(thumbnails):
    with pytest.raises(MazewickError, match=r"drawn\.tmx.*start"):
        finish(thumbnails.thumbnail_of_steps(dressed("..E"), SIZE))
