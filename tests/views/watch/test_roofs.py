import pytest

from game.folders import TILEMAPS
from tests.support.watching import watch

pytestmark = pytest.mark.display


def test_the_overlay_lifts_every_roof_and_names_each_once(driver):
    from game.views.watch.diagram import names_in

    screen = watch(driver, TILEMAPS / "starter" / "first.tmx")
    driver.draw()
    assert not screen.stage.hides(4, 10)
    assert [spot for spot, names in names_in(screen.world, range(21), range(13)) if "roof" in names] == [(1, 7)]
    driver.press("F1")
    driver.draw()
    assert screen.stage.hides(4, 10)
