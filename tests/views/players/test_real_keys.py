import pytest

from game.storage.profiles import Profiles, open_profile
from tests.support.desktop import desktop

pytestmark = pytest.mark.xdotool


def test_real_key_presses_make_a_player_whom_the_game_then_starts_with():
    with desktop() as game:
        game.start()
        game.wait_for("Main menu")
        game.press("Up", "Return")
        game.wait_for("Players")
        game.press("Up", "Return")
        game.xdotool("sleep", "0.3", "type", "Ada was")
        game.press("Return")
        game.until(lambda: open_profile().name != "Player")
    assert [profile.name for profile in Profiles().all()] == ["Ada was"]
