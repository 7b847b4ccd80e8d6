import subprocess
import sys

import pytest

from tests.support.desktop import desktop
from tests.support.packs import tiny_map

pytestmark = [pytest.mark.display, pytest.mark.xdotool]


def test_a_second_watch_shows_its_map_in_the_open_game(tmp_path):
    for title in ("One", "Two"):
        (tmp_path / f"{title}.tmx").write_text(tiny_map("start", "exit", title=title))
    with desktop() as game:
        game.start("play", "--watch", tmp_path / "One.tmx")
        game.wait_for("One")
        again = [sys.executable, "-m", "game", "play", "--watch", "Two.tmx"]
        subprocess.run(again, cwd=tmp_path, env=game.environment, check=True, timeout=90)
        game.wait_for("Two")
