"""A new player's whole campaign through the real views. The stored proofs hold the buttons."""

import pytest

from game.rules.progress import secrets_found
from tests.support.driver import TICK
from tests.support.story import LEVEL_IDS, PACK, proof_of, story_level

pytestmark = pytest.mark.display

TICKS_A_FRAME = 6  # As on a slow computer. The rules and the stage still take every tick.


def win(driver, way_out):
    """Plays the level on screen to its victory screen, drawing one frame on the way."""
    from game.views.play.sources import Script
    from game.views.play.victory import Victory
    from game.views.story_cards import ChapterCard

    card = driver.screen.chapter.title if isinstance(driver.screen, ChapterCard) else None
    if card:
        driver.click("Begin")
    play = driver.screen
    proof = proof_of(play.mission.level_id, way_out)
    play.source = Script(proof.inputs)
    driver.tick(proof.result.ticks // TICKS_A_FRAME, TICKS_A_FRAME * TICK)
    driver.draw()
    driver.until(lambda: isinstance(driver.screen, Victory), ticks=proof.result.ticks + 600)
    assert (play.world.exit.name, play.world.hits) == (way_out, 0)
    return card


def test_a_new_player_takes_all_twelve_secrets_and_reaches_both_endings(driver):
    from game.views.menu import MainMenu
    from game.views.story_cards import EndingScreen

    driver.app.show(MainMenu(driver.app))
    driver.press("ENTER")
    cards = []
    while True:
        play = next(screen for screen in driver.app.screens if hasattr(screen, "mission"))
        has_secret = story_level(play.mission.level_id).has_secret
        cards.append(win(driver, "secret_exit" if has_secret else "exit"))
        if driver.shows("Ending"):
            break
        driver.click("Play bonus level" if has_secret else "Next level")
        assert driver.screen.page is driver.screen.map
        driver.press("ENTER")

    driver.click("Ending")
    endings = []
    while isinstance(driver.screen, EndingScreen):
        endings.append(driver.screen.ending)
        driver.tick(60)
        driver.draw()
        assert not driver.screen.scene.is_over
        driver.click("Skip")
        assert driver.shows(endings[-1].title) and driver.shows("60 won") and driver.shows("12/12")
        driver.click("Continue")
    assert endings == [PACK.ending, PACK.secret_ending]
    assert [card for card in cards if card] == [chapter.title for chapter in PACK.chapters]
    driver.restart()
    progress = driver.app.profile.progress
    assert all(progress.level(PACK.id, level_id).completed for level_id in LEVEL_IDS)
    assert len(secrets_found(progress, PACK.outline)) == 12
