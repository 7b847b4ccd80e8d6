"""What needs no CouchDB: addresses, the keyring, back-off, and servers that answer nonsense."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import keyring
import pytest

from game.errors import MazewickError
from game.storage.documents import encode
from game.storage.online import passwords
from game.storage.online.accounts import checked_account
from game.storage.online.address import Address, parse_address
from game.storage.online.background import Pace
from game.storage.online.couch import MAX_REPLY_BYTES, SyncError
from game.storage.online.sync import fitted, sync
from game.storage.profiles import open_profile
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
