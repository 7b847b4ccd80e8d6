import json
import os
import subprocess
import sys
import zipfile

import pytest

import run
from game.folders import TILEMAPS
from tests.support.command import mazewick
from tests.support.desktop import desktop


@pytest.mark.xdist_group("wheel")
def test_the_wheel_is_small_and_holds_the_proven_story(installed, tmp_path):
    wheel, program = installed
    assert wheel.stat().st_size < 30_000_000
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name} == {"game"}
    story = next(wheel.parent.rglob("tilemaps/story"))
    first = json.loads((story / "index.json").read_text(encoding="utf-8"))["levels"][0]["id"]
    done = subprocess.run([program, "check", story, "--level", first, "--budget", "0"], cwd=tmp_path, check=False)
    assert done.returncode == 0


@pytest.mark.xdist_group("wheel")
@pytest.mark.display
@pytest.mark.xdotool
def test_the_installed_game_plays_the_story_from_any_folder(installed, tmp_path):
    with desktop() as game:
        game.start(command=[installed[1]], cwd=tmp_path)
        game.wait_for("Main menu")
        game.press("Return")
        game.until(lambda: "Main menu" not in game.title())
        game.press("d", "Escape")
        game.wait_for("Paused")
        assert game.output() == ""


@pytest.mark.xdotool  # That is, under X11: other systems always have a display.
def test_no_display_is_one_clear_line():
    done = mazewick(env={name: value for name, value in os.environ.items() if name != "DISPLAY"})
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1 and "display" in done.stderr


def test_under_another_python_it_finds_a_supported_one_or_says_what_to_install(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path / ".venv")
    monkeypatch.setattr(run, "SUPPORTED", ((3, 99),))
    monkeypatch.setattr(run, "is_supported", lambda python: python == ["py", "-3.99"])
    assert run.find_python() == ["py", "-3.99"]
    monkeypatch.setattr(run, "is_supported", lambda python: False)
    assert run.main([]) == 2
    assert "Python 3.11, 3.12 or 3.13" in capsys.readouterr().err


def test_it_tells_a_usable_python_from_a_missing_one():
    assert run.is_supported([sys.executable])
    assert not run.is_supported(["no-such-python"])


@pytest.mark.display
def test_the_sound_libraries_print_nothing(tmp_path):
    """OpenAL and ALSA complain where there is no sound card, as in CI."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("ALSOFT_")}
    done = mazewick("render", TILEMAPS / "starter" / "first.tmx", "-o", tmp_path / "first.png", env=environment)
    assert (done.returncode, done.stderr) == (0, "")


def test_on_windows_on_arm_it_looks_for_an_x64_python_or_says_to_install_one(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path / ".venv")
    monkeypatch.setattr(run.sysconfig, "get_platform", lambda: "win-arm64")
    monkeypatch.setattr(run, "is_supported", lambda python: python == ["py", "-V:3.13"])
    assert run.find_python() == ["py", "-V:3.13"]
    monkeypatch.setattr(run, "is_supported", lambda python: False)
    assert run.main([]) == 2
    said = capsys.readouterr().err
    assert "pymunk" in said and "64-bit" in said and "network" not in said
