from collections import Counter

import pytest

from game.rules.progress import Progress

pytestmark = pytest.mark.display


@pytest.fixture
def practice(driver):
    from game.views.menu import MainMenu

    driver.app.show(MainMenu(driver.app))
    driver.click("Practice")
    return driver.screen


def test_each_arena_has_its_own_monsters_and_none_is_part_of_the_campaign(driver, practice):
    pad, met = driver.plug_in(), []
    for _ in range(3):
        pad.tap("a")
        met.append(Counter(actor.breed.mind for actor in driver.screen.world.actors))
        assert not driver.screen.attempt.is_saved
        driver.app.back()
        pad.tap("right")
    assert met == [{"wander": 6}, {"chase": 7}, {"cunning": 8}]
    assert driver.app.profile.progress == Progress()


def test_each_attempt_shows_its_seed_and_the_last_can_be_played_again(driver, practice, monkeypatch):
    rolls = iter((110, 221))
    monkeypatch.setattr("secrets.randbelow", lambda limit: next(rolls))
    driver.press("ENTER")
    driver.draw()
    assert driver.shows("Seed 111")
    driver.press("R")
    driver.draw()
    assert driver.shows("Seed 222")
    pieces = [(piece.name, piece.cell) for piece in driver.screen.world.board.pieces]
    driver.press("ESCAPE")
    for text in ("Levels", "Last: 222", "Six Wanderers"):
        driver.click(text)
    assert driver.screen.attempt.seed == 222
    assert [(piece.name, piece.cell) for piece in driver.screen.world.board.pieces] == pieces


def test_a_typed_seed_holds_for_every_retry_and_a_wrong_one_is_refused(driver, practice):
    driver.press("RIGHT", "1")
    driver.type("12 345x")
    driver.press("ENTER")
    assert (driver.screen, "is not a seed" in driver.notices()[0]) == (practice, True)
    driver.focus.erase()
    driver.press("ENTER", "R")
    assert (driver.screen.mission.title, driver.screen.attempt.seed) == ("Seven Chasers", 12345)
