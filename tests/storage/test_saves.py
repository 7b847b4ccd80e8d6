import errno
import itertools
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game import folders
from game.storage import saves
from game.storage.profiles import open_profile
from tests.support.places import REPOSITORY
from tests.support.wins import win, won


@pytest.fixture
def profile():
    profile = open_profile()
    win(profile, "a")
    win(profile, "b", secret=True)
    return profile


def test_looking_at_a_new_profile_writes_nothing():
    assert won(open_profile("Ann")) == set()
    assert not (folders.home() / "profiles").exists()


def test_a_win_is_on_disk_with_its_replay_and_says_what_was_new(profile):
    report = win(profile, "c", secret=True, medals=frozenset({"par", "coins"}))
    assert open_profile().progress == profile.progress
    assert report.replay_file.read_text() == "100 right\n"
    assert (report.first_win, report.new_best_time, report.new_medals) == (True, True, {"coins"})
    assert (report.bonus, report.bonus_is_new) == ("Y", True)
    again = win(profile, "c", ticks=200, secret=True)
    assert (again.first_win, again.new_best_time, again.bonus, again.bonus_is_new) == (False, False, "Y", False)
    assert again.replay_file != report.replay_file


def test_a_level_id_never_becomes_a_path(profile):
    report = win(profile, "../../\udcff/con")
    assert report.replay_file.parent == folders.home() / "replays" / profile.id
    assert won(open_profile()) == won(profile)


def test_windows_that_write_at_once_keep_every_win():
    windows = [open_profile() for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: win(windows[number], f"level-{number}"), range(8)))
    assert won(open_profile()) == {f"level-{number}" for number in range(8)}


def test_killing_a_writer_again_and_again_loses_nothing():
    kills = 200 if sys.platform == "linux" else 40  # Elsewhere each writer is a new interpreter.
    command = [sys.executable, "-m", "tests.support.killed_writers", str(kills)]
    result = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)
    assert result.stdout == f"{kills} kills, nothing lost\n", result.stderr
    assert len(list((folders.home() / "profiles").glob("*.tmp"))) <= 2


DAMAGE = {
    "cut": lambda text: text[: len(text) // 2],
    "empty": lambda text: b"",
    "zeros": lambda text: bytes(len(text)),
    "binary": lambda text: b"\x89PNG\xff\xfe",
    "a list": lambda text: b"[]",
    "null": lambda text: b"null",
    "no version": lambda text: b"{}",
    "only a version": lambda text: b'{"version": 1}',
    "wrong kind": lambda text: text.replace(b'"ticks": 100', b'"ticks": "soon"'),
    "out of range": lambda text: text.replace(b'"ticks": 100', b'"ticks": -1'),
    "too deep": lambda text: b"[" * 100_000,
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_set_aside_and_restored_up_to_the_last_win(profile, damage):
    good = profile.file.path.read_bytes()
    profile.file.path.write_bytes(damage(good))
    reopened = open_profile()
    assert reopened.progress == profile.progress
    (notice,) = reopened.take_notices()
    (aside,) = profile.file.path.parent.glob("*.damaged")
    assert "restored" in notice and str(aside) in notice
    assert aside.read_bytes() == damage(good)
    assert saves.save_from(json.loads(profile.file.path.read_bytes())) == saves.save_from(json.loads(good))
    assert open_profile().take_notices() == []


def test_with_both_copies_damaged_both_are_kept_and_the_player_starts_again():
    win(profile := open_profile("Ann"), "a")
    for path in (profile.file.path, profile.file.backup):
        path.write_text("{")
    reopened = open_profile("Ann")
    assert ["no backup" in notice for notice in reopened.take_notices()] == [True]
    assert len(list(profile.file.path.parent.glob("*.damaged"))) == 2
    win(reopened, "b")
    assert won(open_profile("Ann")) == {"b"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_re_encoded_is_not_damaged(profile, encoding):
    profile.file.path.write_text(profile.file.path.read_text("utf-8"), encoding, newline="\r\n")
    profile.file.backup.unlink()
    reopened = open_profile()
    assert (reopened.progress, reopened.take_notices()) == (profile.progress, [])


def test_a_newer_save_is_never_overwritten(profile):
    newer = b'{"version": 3, "anything": []}'
    profile.file.path.write_bytes(newer)
    backup = profile.file.backup.read_bytes()
    for window in (profile, open_profile()):
        win(window, "c")
        assert "c" in won(window) and not window.saved
        assert ["newer version" in notice for notice in window.take_notices()] == [True]
    assert (profile.file.path.read_bytes(), profile.file.backup.read_bytes()) == (newer, backup)


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("open", errno.EROFS), ("replace", errno.EIO)])
def test_a_failing_disk_gives_a_notice_and_the_next_write_catches_up(profile, monkeypatch, call, code):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as disk:
        disk.setattr(os, call, refuse)
        assert win(profile, "c").replay_file is None
    (notice,) = profile.take_notices()
    assert os.strerror(code).lower() in notice
    assert (won(profile), won(open_profile())) == ({"a", "b", "c"}, {"a", "b"})
    assert not list(folders.home().rglob("*.tmp"))
    win(profile, "X")
    assert won(open_profile()) == {"a", "b", "c", "X"}


def test_a_save_that_is_busy_for_a_moment_as_on_windows_is_read_and_written(profile, monkeypatch):
    def refusing_every_other(call):
        turns = itertools.cycle((True, False))

        def refuse_or_call(*arguments):
            if next(turns):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            return call(*arguments)

        return refuse_or_call

    with monkeypatch.context() as disk:
        disk.setattr("game.files._RETRIES", 1)
        disk.setattr(os, "replace", refusing_every_other(os.replace))
        disk.setattr(Path, "open", refusing_every_other(Path.open))
        win(profile, "c")
    assert (profile.take_notices(), won(open_profile())) == ([], {"a", "b", "c"})


def test_a_home_that_cannot_be_made_gives_a_notice(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("MAZEWICK_HOME", str(tmp_path / "file" / "home"))
    win(profile := open_profile(), "a")
    assert won(profile) == {"a"}
    assert ["cannot be saved" in notice for notice in profile.take_notices()] == [True]


def test_a_lock_that_is_never_let_go_does_not_hang_the_game(profile, monkeypatch):
    monkeypatch.setattr(saves, "LOCK_SECONDS", 0.01)
    with saves.locked(profile.file.lock):
        win(profile, "c")
    assert "another window" in profile.take_notices()[0]
