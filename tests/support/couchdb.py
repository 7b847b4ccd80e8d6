"""A real CouchDB on a free loopback port, with its own settings and data."""

import atexit
import functools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from game.storage.online.address import parse_address
from game.storage.online.couch import Couch, OfflineError
from game.storage.online.setup import set_up
from tests.support.waiting import wait_until

ADMIN, ADMIN_PASSWORD = "keeper", "gate/key#1@keep"

SETTINGS = """
[couchdb]
uuid = {uuid}
database_dir = {folder}/data
view_index_dir = {folder}/data
[cluster]
q = 1
n = {copies}
[chttpd]
bind_address = 127.0.0.1
port = {port}
[admins]
{admin} = {password}
[couch_peruser]
cluster_start_period = 0
cluster_quiet_period = 1
[smoosh]
state_dir = {folder}/data
[log]
level = error
"""
# No busy waiting, and no node name unless one is asked for: a named node starts a port mapper that outlives it.
ERLANG_FLAGS = """
+Bd -noinput +S 2 +sbwt none +sbwtdcpu none +sbwtdio none
-kernel error_logger silent -sasl sasl_error_logger false -kernel inet_dist_use_interface {127,0,0,1}
"""


def program():
    return Path(shutil.which(os.environ.get("MAZEWICK_COUCHDB") or "couchdb")).resolve()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class CouchServer:
    def __init__(self, folder, *, copies=1, erlang_flags=""):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.admin_url = f"http://{ADMIN}:{ADMIN_PASSWORD}@127.0.0.1:{port}"
        values = {"uuid": secrets.token_hex(16), "folder": folder.as_posix(), "port": port, "copies": copies}
        (folder / "test.ini").write_text(SETTINGS.format(admin=ADMIN, password=ADMIN_PASSWORD, **values))
        (folder / "vm.args").write_text(ERLANG_FLAGS + erlang_flags)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        defaults = program().parents[1] / "etc" / "default.ini"
        environment = os.environ | {
            "COUCHDB_ARGS_FILE": str(self.folder / "vm.args"),
            "ERL_CRASH_DUMP_SECONDS": "0",
        }
        with (self.folder / "log").open("ab") as log:
            command = [program(), "-couch_ini", defaults, self.folder / "test.ini"]
            self.process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        try:
            wait_until(self._is_up)
        except BaseException:
            self.kill()
            raise

    def kill(self):
        self.process.kill()
        self.process.wait()

    def admin(self):
        return Couch(parse_address(self.url), ADMIN, ADMIN_PASSWORD)

    def set_up(self):
        with self.admin() as admin:
            return list(set_up(admin))

    def _is_up(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            with self.admin() as admin:
                return admin.request("GET", "_up").ok
        except OfflineError:
            return False


@functools.cache
def shared_server():
    """One prepared server for all tests of this process; mark them `on_shared_server`."""
    folder = Path(tempfile.mkdtemp(prefix="mazewick-couchdb-"))
    server = CouchServer(folder)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    server.start()
    atexit.register(server.kill)
    server.set_up()
    return server


on_shared_server = [pytest.mark.couchdb, pytest.mark.xdist_group("couchdb")]
