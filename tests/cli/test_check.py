from pathlib import Path

import pytest

from game.folders import BLAST_TRIAL
from tests.support.command import mazewick, mazewick_json
from tests.support.packs import PLAIN, tiny_map, write_pack


def write(folder, name, text):
    (folder / name).write_text(text)
    return folder / name


def test_each_exit_gets_a_verdict_and_a_proof_that_wins(tmp_path):
    maze = write(tmp_path, "two.properties", "0,0=1\n2,0=2\n3,0=0\n4,0=2\n")
    (report,) = mazewick_json("check", maze, "--proofs", tmp_path / "kept", status=1)
    near, far = report["exits"]
    assert [(e["x"], e["verdict"]) for e in report["exits"]] == [(2, "beatable"), (4, "unbeatable")]
    assert Path(near["proof"]).parent == tmp_path / "kept" and far["proof"] is None
    assert mazewick_json("simulate", maze, near["proof"])["outcome"] == "won"


def test_a_designers_own_win_is_stored_and_used_until_it_stops_winning(tmp_path):
    maze = write(tmp_path, "m.properties", "0,0=1\n2,0=2\n2,1=7\n")
    own = write(tmp_path, "own.txt", "120\n24 right\n")
    assert mazewick("check", maze, "--store", own).returncode == 0
    own.unlink()
    assert "2.3 seconds" in mazewick_json("check", maze, "--budget", 0)[0]["exits"][0]["reason"]
    maze.write_text("0,0=1\n1,0=0\n2,0=2\n2,1=7\n")
    proof = mazewick_json("check", maze)[0]["exits"][0]["proof"]
    assert mazewick_json("simulate", maze, proof)["ticks"] < 60


def test_each_of_several_wins_is_stored_and_each_that_is_not_is_named(tmp_path):
    maze = write(tmp_path, "m.properties", "0,0=2\n2,0=1\n4,0=2\n")
    inputs = {"left": "24 left", "right": "24 right", "again": "30 right", "other-seed": "seed: 7\n24 left"}
    options = [word for name, text in inputs.items() for word in ("--store", write(tmp_path, name, text))]
    assert mazewick("check", maze, "--budget", 0, *options[:4]).returncode == 0
    assert mazewick("check", maze, "--budget", 0).returncode == 0
    again, other_seed = mazewick("check", maze, "--budget", 0, *options).stderr.splitlines()
    assert "again was not stored" in again and "--seed 7" in other_seed


@pytest.mark.parametrize("command", ["check", "inspect"])
def test_a_pack_cannot_forge_a_line(tmp_path, command):
    forged = "x\nForged\rForged\u2028Forged"
    levels = [{"file": "a.tmx", "id": forged, "title": forged}, f"{forged}.tmx", "gone.tmx"]
    done = mazewick(command, write_pack(tmp_path, {"a.tmx": PLAIN}, title=forged, author=forged, levels=levels))
    assert "Forged" in done.stdout and len(done.stderr.splitlines()) == 2
    assert not any(line.startswith("Forged") for line in (done.stdout + done.stderr).splitlines())


def test_a_losing_replay_is_not_stored(tmp_path):
    maze = write(tmp_path, "m.properties", "0,0=1\n2,0=2\n")
    done = mazewick("check", maze, "--store", write(tmp_path, "own.txt", "9 left"))
    assert done.returncode == 2 and "not stored" in done.stderr


def test_a_pack_with_a_missing_level_still_has_its_others_checked(tmp_path):
    write(tmp_path, "a.properties", "0,0=1\n2,0=2\n")
    write(tmp_path, "index.json", '{"levels": ["a.properties", "gone.tmx"]}')
    good, missing = mazewick_json("check", tmp_path, status=2)
    assert Path(good["exits"][0]["proof"]).parent == tmp_path / "proofs"
    assert "gone.tmx" in missing["problems"][0]["message"]


@pytest.mark.parametrize(("arena", "seed"), [("arena-1", 3), ("arena-21", 0)])
def test_the_first_and_last_arenas_are_won_by_a_replay(arena, seed, tmp_path):
    (report,) = mazewick_json("check", BLAST_TRIAL, "--level", arena, "--seed", seed, "--proofs", tmp_path)
    (way_out,) = report["exits"]
    end = mazewick_json("simulate", BLAST_TRIAL, way_out["proof"], "--level", arena)
    assert (report["seed"], end["outcome"], end["hero"]) == (seed, "won", [way_out["x"], way_out["y"]])


@pytest.mark.corpus
def test_a_bomber_quest_maze_is_won_by_a_replay(corpus):
    maze = corpus / "mazes" / "bomber-1.properties"
    end = mazewick_json("simulate", maze, mazewick_json("check", maze)[0]["exits"][0]["proof"])
    assert end["outcome"] == "won" and "monster" not in end["counts"]


@pytest.mark.parametrize(("second", "verdict", "status"), [("coin", "beatable", 0), ("wall", "unbeatable", 1)])
def test_an_exit_that_fills_its_rectangle_has_one_verdict(tmp_path, second, verdict, status):
    wide = 'x="32" y="0" width="32" height="16"><properties><property name="fills" value="true"/></properties></object>'
    text = tiny_map("start", second, "exit", "torch").replace('x="32" y="0" width="16" height="16"/>', wide)
    (report,) = mazewick_json("check", write(tmp_path, "wide.tmx", text), status=status)
    assert [(each["x"], each["verdict"]) for each in report["exits"]] == [(2, verdict)]
