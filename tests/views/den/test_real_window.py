"""The Den in the game's own process, with key presses that come from the X server."""

import pytest

from game.storage.den import Den
from game.storage.profiles import open_profile
from tests.support.desktop import desktop

pytestmark = [pytest.mark.display, pytest.mark.xdotool]


def enter_the_den(game):
    from game.views.launch import ENTRIES

    game.start()
    game.wait_for("Main menu")
    game.press(*["Down"] * (1 + [entry.text for entry in ENTRIES].index("The Den")), "Return")
    game.wait_for("The Den")


def captures():
    return list(Den(open_profile()).creatures.values())[4:]


def test_a_starter_and_its_moves_win_a_capture_that_is_there_after_a_restart():
    open_profile().choose("den.speed", "4")
    open_profile().choose("den.keep_battling", "on")
    with desktop() as game:
        enter_the_den(game)
        game.press("Right", "Right", "Return")
        game.wait_for("Wickit's moves")
        game.press("Return")  # Drops the first of its four.
        game.press("Next")
        game.wait_for("Battle")
        caught = game.until(captures)[0]
        game.kill()

        wickit = Den(open_profile()).companion
        assert (wickit.species.id, len(wickit.moves)) == ("wickit", 3)
        enter_the_den(game)
        game.press("Right", "Right", "Return")
        game.wait_for(f"{caught.species.name}'s moves")
