import subprocess
import sys

import pytest

from tests.support.command import mazewick, mazewick_json
from tests.support.places import REPOSITORY

MAZE = "0,0=1\n1,0=5\n1,2=2\n2,2=0\n"


@pytest.fixture
def maze(tmp_path):
    (tmp_path / "maze.properties").write_text(MAZE)
    return tmp_path / "maze.properties"


def test_it_reports_in_the_mazes_own_cells_and_saves_nothing(maze, tmp_path, home):
    (tmp_path / "in.txt").write_text("12 right\n500 up\n", encoding="utf-16")
    report = mazewick_json("simulate", maze, tmp_path / "in.txt")
    assert (report["outcome"], report["exit"], report["hero"], report["lives"]) == ("won", "exit", [1, 2], 5)
    assert (report["ticks"], report["time_left"], report["counts"]) == (31, None, {"wall": 1, "start": 1, "exit": 1})
    assert not list(home.iterdir())


def test_bad_inputs_name_the_file_and_the_line(maze, tmp_path):
    (tmp_path / "in.txt").write_text("12 right\n3 jump\x1b[2J\n")
    done = mazewick("simulate", maze, tmp_path / "in.txt")
    assert done.returncode == 2
    assert "in.txt, line 2" in done.stderr and "\x1b" not in done.stderr


def test_a_level_with_errors_is_refused(maze, tmp_path):
    maze.write_text("0,0=1\n3,3=0\n")
    (tmp_path / "in.txt").write_text("")
    done = mazewick("simulate", maze, tmp_path / "in.txt")
    assert done.returncode == 2 and "no exit. Give a cell the code 2" in done.stderr


@pytest.mark.parametrize("arguments", [["nonsense"], ["simulate"], ["--profile"], ["check", "x", "--budget", "nan"]])
def test_a_bad_call_exits_with_2(arguments):
    assert mazewick(*arguments).returncode == 2


def test_no_command_imports_arcade_before_it_needs_a_window():
    command = [sys.executable, "-X", "importtime", "-m", "game", "--help"]
    done = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True, check=True)
    assert "server-setup" in done.stdout and "game.prover" in done.stderr
    assert "arcade" not in done.stderr and "pyglet" not in done.stderr


def test_inputs_may_be_piped_in(maze):
    done = mazewick("simulate", maze, "-", input="12 right\n500 up\n", stdin=None)
    assert done.returncode == 0 and "won" in done.stdout


def test_a_folder_is_not_said_to_be_missing(maze, tmp_path):
    done = mazewick("simulate", maze, tmp_path)
    assert done.returncode == 2 and "is a folder" in done.stderr
