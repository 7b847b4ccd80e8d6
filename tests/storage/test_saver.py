import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from game.storage import saver as saving
from game.storage import saves
from game.storage.profiles import Profiles, open_profile
from game.storage.saver import Saver
from tests.support.waiting import wait_until
from tests.support.wins import failing_disk, win, won


@pytest.fixture
def saver(monkeypatch):
    monkeypatch.setattr(saving, "RETRY_SECONDS", 0.01)
    with closing(Saver()) as saver:
        yield saver


def replays(profile):
    return list(profile.home.glob("replays/*/*.replay"))


def waits_for_locks(monkeypatch):
    """Collects the time-outs that this thread asks for."""
    acquire, here, waits = saves.FileLock.acquire, threading.current_thread(), []

    def noted(lock, timeout, **options):
        waits.extend([timeout] * (threading.current_thread() is here))
        return acquire(lock, timeout, **options)

    monkeypatch.setattr(saves.FileLock, "acquire", noted)
    return waits


def test_a_locked_save_is_not_waited_for_and_is_written_once_it_is_free(saver, monkeypatch):
    profile = Profiles().create("Ann")
    with ThreadPoolExecutor() as pool, saves.locked(profile.file.lock):
        waits = waits_for_locks(monkeypatch)
        # As a sync does, another thread waits for the lock meanwhile.
        syncing = pool.submit(profile.choose, "theirs", "x")
        assert win(profile, "a", secret=True).bonus == "X"
        Profiles().rename(profile, "Anna")
        assert (saver.unsaved_wins(), won(open_profile("Ann")), syncing.done()) == (1, set(), False)
    wait_until(lambda: syncing.done() and not profile.is_behind)
    assert (set(waits), won(open_profile("Anna")), profile.take_notices()) == ({0}, {"a"}, [])


def test_a_win_and_its_replay_reach_the_disk_by_themselves_once_it_works(saver):
    profile = open_profile()
    with failing_disk():
        win(profile, "a")
        assert [saver.unsaved_wins() for _ in range(3)] == [1, 1, 1]
        assert len(profile.take_notices()) == 1
    wait_until(lambda: not profile.is_behind)
    assert (won(open_profile()), len(replays(profile)), saver.unsaved_wins()) == ({"a"}, 1, 0)
    assert ["saved again" in notice for notice in profile.take_notices()] == [True]


def test_a_replay_alone_is_tried_again(saver, home):
    (home / "replays").touch()
    win(profile := open_profile(), "a")
    assert (profile.saved, saver.unsaved_wins()) == (True, 1)
    os.unlink(home / "replays")
    wait_until(lambda: replays(profile))


def test_closing_tries_once_more_for_every_player(monkeypatch):
    monkeypatch.setattr(Saver, "_retry", lambda *_: None)
    with closing(Saver()), failing_disk():
        win(open_profile("Ann"), "a")
        win(open_profile("Bo"), "b")
    assert (won(open_profile("Ann")), won(open_profile("Bo"))) == ({"a"}, {"b"})
    assert Saver.of_this_thread() is None
