import os
import time
from pathlib import Path

import pytest

from game.session.watch.files import FileWatch


@pytest.fixture(autouse=True)
def _no_rest_between_looks(monkeypatch):
    monkeypatch.setattr("game.session.watch.files._LONGEST_REST", 0)


def watching(*paths, read_at=None):
    watch = FileWatch()
    watch.follow(paths, read_at)
    return watch


def changes(watch):
    return sum(watch.poll() for _ in range(4))


def test_a_save_is_told_once_and_the_same_content_not_at_all(tmp_path):
    (path := tmp_path / "a").write_bytes(b"one")
    watch = watching(path)
    path.write_bytes(b"one")
    assert changes(watch) == 0
    path.write_bytes(b"two")
    assert changes(watch) == 1


def test_a_save_is_seen_on_a_disk_whose_times_are_coarse(tmp_path, monkeypatch):
    (path := tmp_path / "a").write_bytes(b"one")
    status = os.stat(path)
    monkeypatch.setattr(Path, "stat", lambda _, **options: status)
    watch = watching(path)
    path.write_bytes(b"two")
    assert changes(watch) == 1


def test_a_missing_file_is_seen_to_arrive_with_its_folder_and_in_other_letters(tmp_path):
    watch = watching(tmp_path / "art" / "tiles.png")
    (tmp_path / "art").mkdir()
    changes(watch)
    (tmp_path / "art" / "Tiles.PNG").write_bytes(b"one")
    assert changes(watch) == 1


def test_a_save_between_the_reading_and_the_watching_is_not_lost(tmp_path):
    (path := tmp_path / "a").write_bytes(b"one")
    assert changes(watching(path, read_at=time.time() - 60)) == 1
    assert changes(watching(path, read_at=max(path.stat().st_mtime, path.stat().st_ctime) + 0.001)) == 0
