"""A boss on the play screen."""

import pytest

from tests.support.foes import SNUFFER, fell, foe, room, write_fight
from tests.support.playing import play_map

pytestmark = pytest.mark.display


def test_the_play_screen_shows_a_boss_bar_and_plays_his_tune_until_he_falls(driver, tmp_path):
    path = write_fight(tmp_path / "m.tmx", room(12, 8, (2, 2)), foe(SNUFFER, 8, 5, speed=0, boss="Name " * 40))
    play = play_map(driver, path)
    driver.tick(2)
    driver.draw()
    assert (play.music, [boss[1:] for boss in play.hud.boss_bar.shown]) == ("boss", [(18, 18, False)])
    assert driver.shows("Name Name")
    fell(play.stage)
    driver.tick(2)
    assert play.music == "cellars"
