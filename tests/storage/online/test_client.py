"""What needs no CouchDB: addresses, the keyring, back-off, and servers that answer nonsense."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import keyring
import pytest

from game.errors import MazewickError
from game.storage.documents import encode
from game.storage.online import accounts, background, passwords
from game.storage.online.accounts import checked_account
from game.storage.online.address import Address, parse_address
from game.storage.online.background import BackgroundSync, Pace, State
from game.storage.online.couch import MAX_REPLY_BYTES, SyncError
from game.storage.online.sync import fitted, sync
from game.storage.profiles import open_profile
from tests.support.pokeapi import serving
from tests.support.waiting import wait_until
from tests.support.wins import PACK, win


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (" HTTP://LocalHost:5984/ ", Address("http://localhost:5984", True)),
        ("127.0.0.1:5984", Address("http://127.0.0.1:5984", True)),
        ("http://[::1]:5984", Address("http://[::1]:5984", True)),
        ("example.org/couch/", Address("https://example.org/couch", False)),
        ("https://admin:p@ss/w#rd%20@example.org", Address("https://example.org", False, "admin", "p@ss/w#rd ")),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, expected):
    assert parse_address(typed) == expected


@pytest.mark.parametrize(
    "place", ["example.org", "127.0.0.1.example.org", "localhost.example.org", "localhost@example.org", "192.0.2.1"]
)
def test_plain_http_is_refused_but_for_loopback(place):
    with pytest.raises(MazewickError, match="Plain HTTP"):
        parse_address(f"http://{place}:5984")


@pytest.mark.parametrize(
    "typed", ["", "ftp://a:hunter2@x", "http://a:hunter2", "https://a:hunter2@x:99999", "https://"]
)
def test_a_bad_address_is_refused_without_being_repeated(typed):
    with pytest.raises(MazewickError, match="address") as caught:
        parse_address(typed)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("user", ["", "a:b", "_admin", "a\nb", "ж" * 49])
def test_a_name_that_couchdb_cannot_hold_is_refused(user):
    with pytest.raises(MazewickError, match="name"):
        checked_account("localhost", user)


def test_without_a_keyring_nothing_is_remembered():
    assert (passwords.remember("key", "secret"), passwords.recall("key")) == (False, None)


def test_a_keyring_that_never_answers_is_given_up_on(monkeypatch):
    unlocked = threading.Event()
    monkeypatch.setattr(keyring, "get_keyring", unlocked.wait)
    monkeypatch.setattr(passwords, "KEYRING_SECONDS", 0.01)
    assert passwords.remember("key", "secret") is False
    unlocked.set()


def test_retries_back_off_up_to_a_limit():
    waits = [Pace().retry(failures) for failures in (1, 2, 3, 4, 5000)]
    assert waits == sorted(waits) and waits[0] <= 2 and 90 <= waits[-1] <= 120


def test_a_save_too_big_for_the_server_goes_without_its_longest_replays():
    profile = open_profile()
    win(profile, "a", ticks=1)
    win(profile, "b", ticks=100_000)
    size = len(encode(profile.progress))
    assert fitted(profile.progress, size) == profile.progress
    levels = fitted(profile.progress, size - 1).pack(PACK.id).levels
    assert {name: (level.completed, len(level.best_runs)) for name, level in levels.items()} == {
        "a": (True, 1),
        "b": (True, 0),
    }
    with pytest.raises(SyncError, match="limit"):
        fitted(profile.progress, 10)


NONSENSE = {
    "a web page": (200, b"<html>", 0),
    "the wrong shape": (200, b'{"rows": 7}', 0),
    "too deep": (200, b"[" * 100_000, 0),
    "oversized": (200, b'{"rows": []}' + b" " * MAX_REPLY_BYTES, 0),
    "cut short": (200, b'{"rows": []}', 50),
    "a redirect": (302, b"", 0),
    "a failure": (503, b"", 0),
}


@pytest.mark.parametrize("case", NONSENSE)
def test_nonsense_from_a_server_harms_nothing_local(case):
    status, body, missing = NONSENSE[case]
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.send_header("Content-Length", str(len(body) + missing))
            self.end_headers()
            self.wfile.write(body)

    win(profile := open_profile(), "a")
    before = profile.file.path.read_bytes()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            account = checked_account(f"127.0.0.1:{server.server_port}", "ann")
            with account.connect("secret") as couch, pytest.raises(SyncError):
                sync(profile, couch)
        finally:
            server.shutdown()
    assert (len(asked), profile.file.path.read_bytes()) == (1, before)


def test_a_player_who_is_locked_out_is_told_to_wait():
    refusal = b'{"error":"forbidden","reason":"Account is temporarily locked due to multiple authentication failures"}'
    with serving() as server:
        server.replies["/_session"] = lambda reply: reply.send(403, refusal)
        with pytest.raises(SyncError, match="Wait five minutes"):
            accounts.sign_in(open_profile(), checked_account(server.origin, "ann"), "secret")


def test_any_error_ends_a_sync_with_words_and_it_is_tried_again(monkeypatch):
    def sync_badly(profile, couch):
        if broken.is_set():
            raise KeyError("hunter2")
        return profile.progress

    (broken := threading.Event()).set()
    monkeypatch.setattr(background, "sync", sync_badly)
    monkeypatch.setattr(accounts, "sign_in", lambda *_, **__: True)
    syncing = BackgroundSync(open_profile(), Pace(first_retry=0.01, longest_retry=0.01))
    syncing.sign_in(checked_account("localhost", "ann"), "hunter2").result()
    wait_until(lambda: syncing.status.state is State.FAILED)
    assert "KeyError" in syncing.status.detail and "hunter2" not in syncing.status.detail
    broken.clear()
    wait_until(lambda: syncing.status.state is State.SYNCED)
    monkeypatch.setattr(accounts, "sign_in", lambda *_, **__: 1 / 0)
    with pytest.raises(MazewickError, match="ZeroDivisionError"):
        syncing.sign_in(syncing.account, "hunter2").result()
    syncing.close()


def test_closing_while_another_thread_signs_in_leaves_no_link_running(monkeypatch):
    making, links = threading.Event(), []

    class SlowLink(background._Link):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            links.append(self)
            making.set()
            closed.wait(0.1)

        def run(self):
            pass

    closed = threading.Event()
    monkeypatch.setattr(background, "_Link", SlowLink)
    monkeypatch.setattr(accounts, "sign_in", lambda *_, **__: True)
    syncing = BackgroundSync(open_profile())
    signing = syncing.sign_in(checked_account("localhost", "ann"), "secret")
    making.wait()
    syncing.close()
    closed.set()
    signing.result()
    assert ([link.stopped for link in links], syncing.account) == ([True], None)
