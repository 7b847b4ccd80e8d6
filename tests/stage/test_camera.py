import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.levels.picture import Picture

pytestmark = pytest.mark.display  # Its module imports Arcade.

windows = st.tuples(st.integers(800, 3840), st.integers(600, 2160))


def camera_for(cells=(100, 100), window=(1280, 720), zoom=None, tile=(16, 16)):
    from game.stage.camera import Camera

    return Camera(Picture(*cells, *tile, {}, ()), window, zoom)


@pytest.mark.parametrize(("tile", "cell"), [(8, 48), (16, 48), (24, 48), (32, 64), (64, 64), (128, 128 / 3)])
def test_a_cell_is_near_48_pixels_whatever_the_tile_size(tile, cell):
    assert camera_for(tile=(tile, tile)).cell_size == pytest.approx((cell, cell))


def test_a_bigger_window_shows_more():
    assert camera_for(window=(1920, 1080)).cell_size == camera_for(window=(800, 600)).cell_size
    assert camera_for(window=(3840, 2160)).view.right > camera_for().view.right


def test_a_small_map_is_centred_below_the_hud():
    camera = camera_for((10, 6))
    camera.insets = 48, 0
    camera.follow(1.5, 1.5, ease=1)
    assert camera.to_screen(5, 3) == pytest.approx((640, 336), abs=2)


@settings(max_examples=60)
@given(st.tuples(st.integers(1, 90), st.integers(1, 90)), windows, st.integers(1, 6), st.randoms())
def test_the_hero_stays_in_the_middle_and_clear_of_the_hud(cells, window, zoom, random):
    camera = camera_for(cells, window, zoom)
    camera.insets = 96, 40
    for _ in range(6):
        spot = [random.randrange(side) + 0.5 for side in cells]
        camera.follow(*spot)
        x, y = camera.to_screen(*spot)
        assert 0.1 <= x / window[0] <= 0.9 and 0.1 <= y / window[1] <= 0.9
        assert 40 + 8 * zoom <= y <= window[1] - 96 - 16 * zoom
        assert camera.to_cells(x, y) == pytest.approx(spot)


def test_it_eases_on_whole_pixels_and_never_steps_back():
    camera = camera_for()
    camera.follow(30.5, 30.5, ease=1)
    lefts, on_screen = [], []
    for tick in range(200):
        x = 30.5 + min(tick, 100) / 12
        camera.follow(x, 30.5)
        lefts.append(camera.view.left)
        on_screen.append(round(x * 16) - camera.view.left)
    assert all(left == math.floor(left) for left in lefts)
    assert all(0 <= after - before <= 2 for before, after in pairwise(lefts))
    assert len(set(on_screen[70:100])) == 1
    assert on_screen[99] > on_screen[-1] + 5
