import sys
import threading

import pytest

from game.cli.main import main
from game.error_log import FAILED, errors_logged
from game.errors import MazewickError
from game.packaging import windowed


def fail(*_):
    raise ZeroDivisionError("the cause")


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(windowed, "show_message", shown.append)
    monkeypatch.setattr(sys, "argv", ["Mazewick"])
    return shown


def test_an_unforeseen_error_leaves_a_log_and_says_where(home, monkeypatch, capsys, boxes):
    monkeypatch.setattr("game.cli.dispatch.app_for", fail)
    with pytest.raises(SystemExit) as ended:
        windowed.run_windowed(main)
    (log,) = home.glob("logs/*")
    (line,) = capsys.readouterr().err.splitlines()
    assert ended.value.code == FAILED
    assert str(log) in line and boxes == [line.removeprefix("mazewick: ")]
    assert "in fail" in log.read_text(encoding="utf-8") and "the cause" in log.read_text(encoding="utf-8")


def test_with_no_console_a_foreseen_error_is_shown_and_not_logged(home, monkeypatch, boxes):
    def refuse(_):
        raise MazewickError("Mazewick needs OpenGL 3.3.")

    monkeypatch.setattr("game.cli.dispatch.app_for", refuse)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit):
        windowed.run_windowed(main)
    assert boxes == ["Mazewick needs OpenGL 3.3."] and not (home / "logs").exists()


def test_a_file_dropped_on_the_program_is_played_and_a_clean_end_shows_nothing(boxes, tmp_path):
    sys.argv.append(str(tmp_path / "pack.zip"))
    windowed.run_windowed(lambda: print("a note", file=sys.stderr))
    assert (sys.argv[1:], boxes) == (["play", str(tmp_path / "pack.zip")], [])


def test_errors_in_threads_share_one_log_and_old_logs_go(home, capsys):
    (home / "logs").mkdir()
    for day in range(10, 30):
        (home / "logs" / f"error-200001{day}.log").touch()
    with errors_logged():
        for _ in range(30):
            (thread := threading.Thread(target=fail)).start()
            thread.join()
    *older, log = sorted(home.glob("logs/*"))
    assert len(older) == 9 and older[-1].name == "error-20000129.log"
    assert log.read_text(encoding="utf-8").count("Traceback") == 20
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_where_no_log_can_be_written_the_details_are_printed(home, capsys):
    (home / "logs").touch()
    with pytest.raises(SystemExit), errors_logged():
        fail()
    assert "the cause" in capsys.readouterr().err
