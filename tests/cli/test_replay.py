import os
from dataclasses import replace

import pytest
from PIL import Image

from game import folders
from game.errors import MazewickError
from game.levels import install_pack, load_level
from game.rules import format_replay, parse_replay
from game.rules.replay import play_back
from game.rules.result import result_of
from game.session.opening import read_replay
from game.session.replay_level import find_mission
from tests.support.command import mazewick
from tests.support.desktop import desktop
from tests.support.packs import write_pack, write_zip
from tests.support.playing import CORRIDOR, FORK, drawn_map


@pytest.fixture
def recorded(tmp_path):
    (tmp_path / "a.tmx").write_text(drawn_map(CORRIDOR), encoding="utf-8")
    level, inputs = load_level(tmp_path / "a.tmx").level, parse_replay("30 right")
    result = result_of(play_back(level, inputs))
    replay = replace(inputs, level="a.tmx", file="a.tmx", fingerprint=level.fingerprint, result=result)
    (tmp_path / "a.replay").write_text(format_replay(replay), encoding="utf-8")
    return replay


def found(path, replay):
    return find_mission(path, replay, replay.level, None).loaded


@pytest.mark.parametrize("file", ["a.tmx", "C:\\Users\\Ada\\a.tmx", "/gone/A.tmx"])
def test_the_map_is_found_beside_the_replay(tmp_path, recorded, file):
    assert found(tmp_path / "a.replay", replace(recorded, file=file)).path.samefile(tmp_path / "a.tmx")


def test_a_shipped_pack_is_found_by_its_id(tmp_path):
    proof = read_replay(next((folders.STORY / "proofs").glob("*.replay")))
    assert found(tmp_path / "a.replay", replace(proof, file="/gone")).path.parent == folders.STORY


def test_an_installed_copy_that_is_unchanged_wins_over_an_edited_folder(tmp_path, recorded):
    write_pack(tmp_path / "edited", {"a.tmx": drawn_map(FORK)}, levels=["a.tmx"])
    replay = replace(recorded, pack="test", file="edited")
    assert found(tmp_path / "a.replay", replay).level.fingerprint != replay.fingerprint
    files = {"index.json": '{"id": "test", "levels": ["a.tmx"]}', "a.tmx": drawn_map(CORRIDOR)}
    install_pack(write_zip(tmp_path / "test.zip", files))
    assert found(tmp_path / "a.replay", replay).level.fingerprint == replay.fingerprint


def test_a_broken_map_is_told_from_a_missing_one(tmp_path, recorded):
    (tmp_path / "a.tmx").write_text("<map", encoding="utf-8")
    with pytest.raises(MazewickError, match="cannot be opened"):
        found(tmp_path / "a.replay", recorded)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["bare.txt"], "--map"), (["a.replay", "--gif", "a.gif", "--from", "9"], "lasts only 0.5 s")],
)
def test_it_refuses_before_it_opens_a_window(tmp_path, recorded, arguments, words):
    (tmp_path / "bare.txt").write_text("5 right", encoding="utf-8")
    done = mazewick("replay", *arguments, cwd=tmp_path, env=os.environ | {"DISPLAY": ""})
    assert done.returncode == 2
    assert words in done.stderr


@pytest.mark.display
def test_a_gif_shows_the_part_asked_for_in_whole_pixels(tmp_path, recorded, home):
    done = mazewick("replay", tmp_path / "a.replay", "--gif", tmp_path / "a.gif", "--from", 0.1, "--to", 0.4)
    assert done.returncode == 0
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.size, gif.n_frames, gif.info["duration"]) == ((800, 480), 6, 50)
        frame = gif.convert("RGB")
    assert frame.reduce(2).resize(frame.size, Image.Resampling.NEAREST) == frame
    assert len(frame.getcolors()) > 20
    assert not list(home.rglob("*.replay"))


@pytest.mark.display
@pytest.mark.xdotool
def test_a_replay_opens_with_its_result_when_its_level_is_gone(tmp_path, recorded):
    (tmp_path / "a.tmx").unlink()
    with desktop() as game:
        game.start("replay", tmp_path / "a.replay")
        game.wait_for("Replay")
        assert "won after 30 ticks" in game.output()
        assert "The level is missing" in game.output()
        game.press("Escape")
        game.wait_for("Main menu")
