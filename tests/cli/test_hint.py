"""`mazewick hint`."""

from game.folders import STORY
from tests.support.command import mazewick, mazewick_json
from tests.support.playing import drawn_map


def files(folder, drawing, inputs):
    (folder / "map.tmx").write_text(drawn_map(drawing), encoding="utf-8")
    (folder / "inputs.txt").write_text(inputs, encoding="utf-8")
    return folder / "map.tmx", folder / "inputs.txt"


def test_its_proof_is_the_inputs_and_then_a_win(tmp_path):
    level, inputs = files(tmp_path, "k.@.E", "7 right\n30\n")
    report = mazewick_json("hint", level, inputs)
    proof = report.pop("proof")
    assert report == {"verdict": "beatable", "goal": {"class": "key", "x": 0, "y": 0}, "rewind_to": None}
    with open(proof, encoding="utf-8") as file:
        assert "\n7 right\n30\n" in file.read()
    assert mazewick_json("simulate", level, proof)["exit"] == "exit"


def test_a_lost_level_gives_a_tick_before_the_mistake(tmp_path):
    report = mazewick_json("hint", *files(tmp_path, "R.r@R.E", "40\n70 left\n"))
    assert 0 < report.pop("rewind_to") < 70
    assert report == {"verdict": "unbeatable", "goal": None, "proof": None}


def test_it_says_when_it_cannot_tell_and_refuses_a_bad_budget(tmp_path):
    level, inputs = files(tmp_path, "@.E", "")
    assert mazewick("hint", level, inputs, "--budget", 0).stdout.startswith("undecided")
    refused = mazewick("hint", level, inputs, "--budget", -1)
    assert refused.returncode == 2 and "--budget" in refused.stderr


def test_it_leans_on_a_packs_stored_proof(tmp_path):
    _, inputs = files(tmp_path, "@E", "")
    assert mazewick("hint", STORY, inputs, "--level", "quiet-please").stdout.startswith("beatable")
