import os

import pytest

from tests.support.command import mazewick, mazewick_json
from tests.support.playing import CORRIDOR, drawn_map, small_story


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([".", "--level", "two.tmx"], "is locked"),
        ([".", "--level", "gold.tmx"], "secret exit"),
        (["one.tmx", "--level", "one.tmx"], "not a pack"),
        (["empty.tmx"], "start"),
    ],
)
def test_play_refuses_before_it_opens_a_window(tmp_path, arguments, words):
    small_story(tmp_path)
    (tmp_path / "empty.tmx").write_text(drawn_map("..E"), encoding="utf-8")
    no_display = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = mazewick("play", tmp_path / arguments[0], *arguments[1:], env=no_display)
    assert done.returncode == 2
    assert words in done.stderr


@pytest.mark.display
def test_timedemo_plays_one_tick_a_frame_to_the_levels_end_and_saves_nothing(tmp_path, home):
    (tmp_path / "a.tmx").write_text(drawn_map(CORRIDOR), encoding="utf-8")
    (tmp_path / "inputs.txt").write_text("5\n100 right\n", encoding="utf-8")
    report = mazewick_json("timedemo", tmp_path / "a.tmx", tmp_path / "inputs.txt")
    assert report["frames"] == 35
    assert 0 < report["median_ms"] <= report["p99_ms"]
    assert min(report["first_frame_ms"], report["peak_mb"]) > 0
    assert not list(home.iterdir())
