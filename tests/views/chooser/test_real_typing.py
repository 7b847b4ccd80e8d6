import pytest

from tests.support.desktop import desktop
from tests.support.playing import CORRIDOR, drawn_map


@pytest.mark.xdotool
def test_real_keys_type_a_path_into_load_map(tmp_path):
    path = tmp_path / "Was Dave's.tmx"
    path.write_text(drawn_map(CORRIDOR, title="Typed In"), encoding="utf-8")
    with desktop() as game:
        game.start()
        game.wait_for("Main menu")
        game.press("Down", "Right", "space")
        game.wait_for("Load map")
        game.xdotool("type", "--delay", 4, f'"{path}"')
        game.press("Return")
        game.wait_for("Typed In")
