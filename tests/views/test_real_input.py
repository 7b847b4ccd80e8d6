"""The game as its own process, with key presses and clicks that come from the X server."""

import pytest

from game.rules import parse_replay
from tests.support.command import mazewick, mazewick_json
from tests.support.desktop import desktop
from tests.support.packs import write_zip
from tests.support.playing import drawn_map, small_story

pytestmark = [pytest.mark.display, pytest.mark.xdotool]


@pytest.mark.xdist_group("wheel")
def test_a_secret_exit_and_its_bonus_level_survive_a_kill(tmp_path, home, installed):
    from game.levels import install_pack

    small_story(tmp_path / "pack")
    files = {path.name: path.read_bytes() for path in (tmp_path / "pack").iterdir()}
    pack = install_pack(write_zip(tmp_path / "small.zip", files))

    def open_small_story(game):
        game.start(command=[installed[1]], cwd=tmp_path)
        game.wait_for("Main menu")
        # Story; from its map to Packs; the first pack after the story itself.
        game.press("Down", "Return", "Tab", "Return", "Down", "Return")
        game.wait_for("Small")

    with desktop() as game:
        open_small_story(game)
        game.press("Return")
        game.wait_for("One")
        with game.holding("Left"):
            game.wait_for("Secret exit!")
        game.press("Return")
        game.wait_for("Gold")
        with game.holding("d"):
            game.wait_for("Victory!")
        game.kill()

        listed = [(level["title"], level["completed"]) for level in mazewick_json("inspect", pack.source)["levels"]]
        assert listed == [("One", True), ("Gold", True), ("Two", False), ("Three", False)]
        open_small_story(game)
        game.press("Left", "Return")
        game.wait_for("Gold")
        game.press("Escape")
        game.wait_for("Paused")
        game.press("Tab", "shift+Tab", "shift+Tab", "Return")  # Round to Quit.
        assert game.process.wait(60) == 0
        assert game.output() == ""


def test_a_real_click_fires_at_the_pointer(tmp_path, home):
    path = tmp_path / "range.tmx"
    drawing = ".......\n.m.....\n.......\n...@E..\n.......\n.......\n......."
    path.write_text(drawn_map(drawing, {"E": ("exit", {"opens": "cleared"})}, fire=True), encoding="utf-8")
    with desktop() as game:
        game.start("play", path)
        game.wait_for("range")
        # A map this small lies in the middle of the window, and the hero in the middle of it.
        game.click(640 - 2 * 48, 360 - 2 * 48)
        with game.holding("Right"):
            game.wait_for("Victory!")
    (file,) = home.glob("replays/*/*.replay")
    shots = [buttons.fire for _, buttons in parse_replay(file.read_text(encoding="utf-8")).inputs if buttons.fire]
    assert shots == [135]
    assert mazewick("simulate", path, file).returncode == 0
