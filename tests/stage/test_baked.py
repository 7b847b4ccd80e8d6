"""The baked picture of the layers is always what drawing them afresh would give."""

import pytest

from game.folders import TILEMAPS
from game.levels import load_level
from tests.support.staging import stage_of

pytestmark = pytest.mark.display


@pytest.mark.parametrize("density", [1, 2])
def test_it_matches_the_layers_as_the_view_wanders_and_the_water_moves(density):
    scene = stage_of(load_level(TILEMAPS / "story" / "rise-and-shine.tmx")).scene
    from game.stage.drawing.quads import Extent
    from game.stage.drawing.surface import Surface
    from game.stage.maps.baked import BakedLayers

    baked, surface, pictures = BakedLayers(scene.scenery, scene.backdrop), Surface(150, 90), []
    stops = [(0, 0), (20, 9), (40, 9), (45, 60), (100, 110), (60, 70), (95, 35), (-20, -40), (400, 200), (250, 90)]
    moments = [*zip(stops, range(0, 2000, 200), strict=True), *((stops[-1], later) for later in (2001, 2300, 2700))]
    for (x, y), milliseconds in [*((stop, 0) for stop in stops), *moments]:
        view = Extent(*(edge / density for edge in (x, y, x + 150, y + 90)))
        with surface.drawing(None):
            baked.draw(surface, view, density, milliseconds)
        pictures.append(surface.read())
        with surface.drawing(scene.backdrop):
            scene.scenery.draw(scene.scenery.below, surface, view, milliseconds)
        assert pictures[-1] == surface.read(), (x, y, milliseconds)
    assert pictures[-3] != pictures[-2] or pictures[-3] != pictures[-1]


@pytest.mark.parametrize("lengths", [(100,), (100, 50, 200), (80, 0, 40), (0, 0)])
def test_a_frame_holds_until_it_is_said_to_end(lengths):
    from game.stage.maps.stamps import frame_ends, frame_number

    for now in range(0, 800, 7):
        end = frame_ends(lengths, now)
        assert {frame_number(lengths, then) for then in range(now, end)} == {frame_number(lengths, now)}
        assert len(lengths) < 3 or frame_number(lengths, end) != frame_number(lengths, now)
