"""Set-up and sync on a real cluster of two nodes."""

import contextlib
import secrets
import subprocess

from game.storage.online import accounts
from game.storage.online.sync import sync
from game.storage.profiles import Profiles
from tests.support.couchdb import CouchServer, free_port, on_shared_server, program
from tests.support.waiting import wait_until
from tests.support.wins import win, won

pytestmark = on_shared_server


@contextlib.contextmanager
def cluster(folder, monkeypatch):
    # Nodes find each other through Erlang's port mapper. This one is the test's own, and ends with it.
    monkeypatch.setenv("ERL_EPMD_PORT", str(free_port()))
    mapper = subprocess.Popen([next(program().parents[1].glob("erts-*/bin/epmd")), "-address", "127.0.0.1"])
    with contextlib.ExitStack() as running:
        running.callback(mapper.wait)
        running.callback(mapper.kill)
        flags = f"-start_epmd false -setcookie {secrets.token_hex(8)} -name {{}}@127.0.0.1"
        nodes = [
            running.enter_context(CouchServer(folder / name, copies=2, erlang_flags=flags.format(name)))
            for name in ("one", "two")
        ]
        with nodes[0].admin() as admin:
            admin.request("PUT", "_node/_local/_nodes/two@127.0.0.1", {}).require("to join")
        for node in nodes:
            with node.admin() as admin:
                wait_until(lambda: admin.request("GET", "_membership").content.count(b"@") == 4)
        yield nodes


def test_one_set_up_prepares_every_node_and_a_player_may_use_any(tmp_path, monkeypatch):
    with cluster(tmp_path, monkeypatch) as nodes:
        nodes[0].set_up()
        assert nodes[1].set_up() == []
        computers = [Profiles(tmp_path / f"computer-{number}").open() for number in range(2)]
        win(computers[0], "a")
        win(computers[1], "b")
        for number in (1, 0, 1):
            account = accounts.checked_account(nodes[number].url, "ann")
            accounts.sign_in(computers[number], account, "secret", register=True)
            with account.connect("secret") as couch:
                sync(computers[number], couch)
        assert won(computers[0]) == won(computers[1]) == {"a", "b"}
