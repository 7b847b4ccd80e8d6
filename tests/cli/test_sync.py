import os

import pytest

from game.storage.profiles import Profiles
from tests.support.command import mazewick
from tests.support.couchdb import ADMIN, ADMIN_PASSWORD, free_port, on_shared_server, shared_server
from tests.support.wins import win, won

pytestmark = on_shared_server


def run(home, *arguments, password="hunter2", **options):
    environment = os.environ | {"MAZEWICK_HOME": str(home), "MAZEWICK_PASSWORD": password}
    done = mazewick(*arguments, env=environment, **options)
    assert not any(secret in done.stdout + done.stderr for secret in ("hunter2", ADMIN_PASSWORD))
    return done


def test_register_sync_on_a_second_computer_and_sign_out(tmp_path):
    home, away = tmp_path / "home", tmp_path / "away"
    account = ("--server", shared_server().url, "--user", "zoë")
    win(Profiles(home).open(), "a")
    win(Profiles(away).open("Zoë"), "b")
    assert run(home, "sync", *account, "--register").returncode == 0
    wrong = run(away, "sync", *account, password="hunter2!")
    assert (wrong.returncode, "name and password" in wrong.stderr) == (1, True)
    assert run(away, "--profile", "Zoë", "sync", *account, password="", stdin=None, input="hunter2\n").returncode == 0
    assert "Levels won: 2" in run(home, "sync").stdout
    assert won(Profiles(home).open()) == won(Profiles(away).open("Zoë")) == {"a", "b"}
    assert not any(b"hunter2" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert run(home, "sync", "--sign-out").returncode == 0
    assert "not signed in" in run(home, "sync").stderr


def test_a_server_that_is_down_is_a_failed_sync(home):
    done = run(home, "sync", "--server", f"http://127.0.0.1:{free_port()}", "--user", "ann")
    assert (done.returncode, "cannot be reached" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("sync --register", "together"),
        ("sync --server http://127.0.0.1:{port} --user ann", "MAZEWICK_PASSWORD"),
        ("server-setup http://127.0.0.1:{port}", "admin"),
    ],
)
def test_a_bad_call_says_what_to_do(home, arguments, words):
    done = run(home, *arguments.format(port=free_port()).split(), password="")
    assert (done.returncode, words in done.stderr) == (2, True)


def test_server_setup_runs_again_and_never_shows_the_password(home):
    server = shared_server()
    again = run(home, "server-setup", server.admin_url)
    assert (again.returncode, again.stdout.startswith(f"{server.url} is ready")) == (0, True)
    wrong = run(home, "server-setup", server.url.replace("//", f"//{ADMIN}@"))
    assert (wrong.returncode, "admin" in wrong.stderr) == (2, True)
