import pytest

from game.storage.profiles import open_profile
from tests.support.playing import CORRIDOR, play_drawing, walk, walk_out
from tests.support.wins import failing_disk

pytestmark = pytest.mark.display

HALL = "@" + "." * 40 + "E"


def test_quitting_with_a_win_unsaved_asks_first(driver, tmp_path, monkeypatch):
    quits = []
    monkeypatch.setattr("arcade.exit", lambda: quits.append(True))
    play_drawing(driver, tmp_path, CORRIDOR)
    with failing_disk():
        walk_out(driver)
        for _ in range(2):
            driver.window.dispatch_event("on_close")
        assert driver.shows("A win has not been saved") and driver.layout_faults() == []
        driver.press("ENTER")
        assert driver.shows("Victory!") and not quits
        driver.app.quit()
        driver.click("Quit anyway")
        assert quits == [True]
    driver.app.quit()
    assert quits == [True, True] and open_profile().progress.level("", "drawn.tmx").completed


@pytest.mark.parametrize(("slips", "idle", "walked", "is_back"), [(1, 0, 0, 1), (2, 600, 30, 1), (1, 0, 150, 0)])
def test_rewinding_just_after_a_retry_brings_the_attempt_back(driver, tmp_path, slips, idle, walked, is_back):
    play = play_drawing(driver, tmp_path, HALL)
    walk(driver, "RIGHT", 200)
    attempt = play.attempt
    for _ in range(slips):
        driver.press("R")
        driver.tick(1 + idle)
    walk(driver, "RIGHT", walked)
    assert ("Undo retry" in [note.text for note in play.notes()]) == (is_back and not idle)
    driver.press("Z")
    driver.tick()
    assert (play.attempt is attempt, play.world.tick > 190) == (is_back, is_back)
