import json
import os

import pytest
from PIL import Image

from tests.support.command import mazewick, mazewick_json
from tests.support.places import SAMPLES

DESIGN = SAMPLES / "faults" / "design"


def test_a_way_round_makes_the_puzzle_unneeded():
    review = mazewick_json("review", DESIGN / "way-round.tmx")
    found = [(thing["class"], thing["x"], thing["y"]) for thing in review["unneeded"]]
    assert found == [("boulder", 3, 1), ("plate", 6, 1), ("gate", 7, 2)]
    assert mazewick_json("simulate", DESIGN / "way-round.tmx", review["unneeded"][0]["proof"])["outcome"] == "won"
    assert (review["slack_ticks"], review["players"]["runs"], review["players"]["won"]) == (30, 200, 200)


def test_lost_medals_are_impossible_and_check_warns():
    review = mazewick_json("review", DESIGN / "lost-medals.tmx", "--players", "0")
    assert review["medals"] == {"par": "impossible", "coins": "impossible", "unhurt": "possible"}
    (checked,) = mazewick_json("check", DESIGN / "lost-medals.tmx")
    assert sorted(problem["message"].split()[1] for problem in checked["problems"]) == ["coins", "par"]


def test_few_players_win_a_tick_perfect_level():
    review = mazewick_json("review", DESIGN / "tick-perfect.tmx", "--players", "40", "--budget", "120")
    players = review["players"]
    assert review["slack_ticks"] <= 3 and players["runs"] == 40 and players["won"] <= 4
    assert (players["hits"][0]["x"], players["hits"][0]["y"]) == (3, 1)


def test_no_budget_decides_nothing():
    review = mazewick_json("review", DESIGN / "way-round.tmx", "--budget", "0", "--seed", "7")
    assert (review["medals"], review["unneeded"], review["slack_ticks"]) == ({"unhurt": "undecided"}, [], None)


def test_a_pack_is_charted_with_no_display(tmp_path):
    (tmp_path / "pack").mkdir()
    for name in ("way-round.tmx", "lost-medals.tmx", "tiles.png"):
        (tmp_path / "pack" / name).write_bytes((DESIGN / name).read_bytes())
    index = {"title": "Two", "levels": ["way-round.tmx", "lost-medals.tmx"]}
    (tmp_path / "pack" / "index.json").write_text(json.dumps(index))
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = mazewick("review", tmp_path / "pack", "--players", "5", "-o", tmp_path / "chart.png", env=env)
    long, short = done.stdout.splitlines()[-3:-1]
    assert done.returncode == 0 and long.count("#") > short.count("#") > 0
    assert len(Image.open(tmp_path / "chart.png").getcolors(1 << 16)) > 5
    assert len(list((tmp_path / "pack").iterdir())) == 4


@pytest.mark.display
def test_the_picture_marks_what_is_unneeded(tmp_path):
    done = mazewick("review", DESIGN / "way-round.tmx", "--players", "0", "-o", tmp_path / "out.png", "--json")
    assert json.loads(done.stdout)["unneeded"]
    with Image.open(tmp_path / "out.png") as image:
        on_the_map = image.crop((0, 0, image.width // 2, image.height))
        assert (170, 229, 239) in {colour for _, colour in on_the_map.getcolors(1 << 20)}
