"""Sync against a real CouchDB."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import keyring
import msgspec
import pytest

from game.levels import load_pack
from game.rules.progress import EXIT, SECRET_EXIT, Creature, story_list, with_creature, with_species
from game.storage.boards import Row, read_page, time_board
from game.storage.online import accounts
from game.storage.online.background import BackgroundSync, Pace, State
from game.storage.online.couch import OfflineError, SignInError, SyncError
from game.storage.online.rows import row_document, server_rows
from game.storage.online.schema import BOARDS_DATABASE, BOARDS_DESIGN, MAX_DOCUMENT_BYTES, save_database
from game.storage.online.sync import sync
from game.storage.profiles import Profiles
from game.storage.saves import Save, save_from
from tests.release.sample import RELEASE, recorded
from tests.support.couchdb import free_port, on_shared_server, shared_server
from tests.support.runs import corridor, corridor_win
from tests.support.waiting import wait_until
from tests.support.wins import PACK, win, won

pytestmark = on_shared_server

PASSWORD = "sésame ouvre"
QUICK = Pace(look=0.01, first_retry=0.02, longest_retry=0.1)


class Player:
    """A registered account, and any number of computers."""

    def __init__(self, folder, name="ann"):
        self.folder = folder / secrets.token_hex(4)
        self.account = accounts.checked_account(shared_server().url, f"{name}-{self.folder.name}")
        self.save = f"{save_database(self.account.user)}/save"
        accounts.sign_in(self.computer(), self.account, PASSWORD, register=True)

    def computer(self, name="home"):
        return Profiles(self.folder / name).open()

    def sync(self, profile):
        with self.account.connect(PASSWORD) as couch:
            sync(profile, couch)
        return profile

    def request(self, *request):
        with self.account.connect(PASSWORD) as couch:
            return couch.request(*request)

    def on_server(self):
        """What a computer that has never played gets."""
        return self.sync(self.computer(secrets.token_hex(4)))


@pytest.fixture
def ann(tmp_path):
    return Player(tmp_path)


def test_setting_up_again_changes_nothing(ann):
    win(home := ann.computer(), "a")
    ann.sync(home)
    assert shared_server().set_up() == []
    assert won(ann.on_server()) == {"a"}


def test_two_computers_that_played_offline_end_with_all_that_either_won(tmp_path):
    player = Player(tmp_path, "李/../é?#")
    home, away = player.computer(), player.computer("away")
    win(home, "a", ticks=90, secret=True, medals=frozenset({"unhurt"}))
    home.update(lambda p: with_species(with_creature(p, "newt", 500), "newt", '{"types": ["water"]}'))
    win(away, "a", ticks=120, medals=frozenset({"coins"}))
    assert win(away, "b", secret=True).bonus == "X"
    away.update(lambda p: with_creature(p, "newt", 20, shiny=True))
    for computer in (home, away, home):
        player.sync(computer)
    progress = player.computer("away").progress
    assert progress == player.computer().progress
    assert [entry.id for entry in story_list(progress, PACK) if not entry.locked] == ["a", "X", "b", "Y", "c"]
    record = progress.level(PACK.id, "a")
    assert (record.medals, sorted(run.ticks for run in record.best_runs.values())) == ({"unhurt", "coins"}, [90, 120])
    assert (progress.creatures, progress.species) == ({"newt": Creature(500, True)}, {"newt": '{"types": ["water"]}'})


def test_a_sync_with_nothing_new_writes_nothing(ann):
    win(home := ann.computer(), "a")
    ann.sync(home)
    with shared_server().admin() as admin:
        before = [admin.request("GET", path).content for path in (ann.save, f"{BOARDS_DATABASE}/_all_docs")]
        ann.sync(home)
        assert [admin.request("GET", path).content for path in (ann.save, f"{BOARDS_DATABASE}/_all_docs")] == before


def test_twenty_writers_at_once_lose_nothing(ann):
    computers = [ann.computer(f"computer-{number}") for number in range(20)]
    for number, computer in enumerate(computers):
        win(computer, f"level-{number}", score=1)
    with ThreadPoolExecutor(20) as pool:
        list(pool.map(ann.sync, computers))
    row = ann.request("GET", f"{BOARDS_DATABASE}/{ann.account.user}:score:pack").value(dict, "")
    assert row["value"] == 20
    assert won(ann.on_server()) == {f"level-{number}" for number in range(20)}


def test_a_conflict_left_by_two_nodes_is_merged_and_cleared(ann):
    ann.sync(ann.computer())
    for level in "ab":
        win(computer := ann.computer(level), level)
        branch = {"_id": "save", "_rev": f"1-{level * 32}", **msgspec.to_builtins(Save(1, "Ann", computer.progress))}
        ann.request("PUT", ann.save, branch, {"new_edits": "false"}).require("")
    assert b"_conflicts" in ann.request("GET", ann.save, None, {"conflicts": "true"}).content
    assert won(ann.on_server()) == {"a", "b"}
    assert b"_conflicts" not in ann.request("GET", ann.save, None, {"conflicts": "true"}).content
    assert won(ann.on_server()) == {"a", "b"}


def test_a_wrong_password_neither_signs_in_nor_takes_the_name(ann):
    other = ann.computer("other")
    for register, words in ((False, "name and password"), (True, "taken")):
        with pytest.raises(SignInError, match=words) as caught:
            accounts.sign_in(other, ann.account, "hunter2", register=register)
        assert "hunter2" not in str(caught.value)
    assert accounts.account_of(other) is None
    accounts.sign_in(other, ann.account, "se\u0301same ouvre", register=True)
    assert accounts.account_of(other) == ann.account


def test_a_player_cannot_touch_anothers_save_or_rows(ann, tmp_path):
    win(home := ann.computer(), "a")
    ann.sync(home)
    bo, user = Player(tmp_path, "bo"), ann.account.user
    row = ann.request("GET", row_path := f"{BOARDS_DATABASE}/{user}:den").value(dict, "")
    design = ann.request("GET", BOARDS_DESIGN).value(dict, "")
    refused = [
        ("GET", ann.save),
        ("PUT", f"{ann.save}-2", {}),
        ("GET", f"_users/org.couchdb.user:{user}"),
        ("PUT", row_path, {**row, "value": 0}),
        ("PUT", row_path, {**row, "player": bo.account.user}),
        ("DELETE", row_path, None, {"rev": row["_rev"]}),
        ("POST", BOARDS_DATABASE, row_document(Row("score:new", user, 1))),
        ("POST", BOARDS_DATABASE, {**row_document(Row("score:new", user, 1)), "_id": f"{bo.account.user}:score:new"}),
        ("PUT", BOARDS_DESIGN, {"_rev": design["_rev"]}),
    ]
    with replace(ann.account, user="").connect("") as nobody:
        for request in refused:
            assert {bo.request(*request).status, nobody.request(*request).status} <= {401, 403, 404}, request
    assert ann.request("GET", row_path).value(dict, "") == row
    assert won(ann.on_server()) == {"a"}


def test_the_server_enforces_sizes_and_the_shape_of_rows(ann):
    ann.sync(ann.computer())
    assert ann.request("PUT", f"{ann.save}-2", {"padding": "x" * MAX_DOCUMENT_BYTES}).status == 413
    assert ann.request("PUT", f"{ann.save}-2/attached", "x").status == 413
    row = row_document(Row("score:limits", ann.account.user, 1))
    for change in ({"replay": "é" * 130_000}, {"value": "1"}, {"value": -1}, {"value": 0.5}, {"padding": ""}):
        assert ann.request("POST", BOARDS_DATABASE, row | change).status == 403, list(change)
    assert ann.request("POST", BOARDS_DATABASE, row).ok


def test_a_false_time_is_not_listed(ann, tmp_path):
    level = corridor(5)
    run, board = corridor_win(level=level), time_board(level.fingerprint)
    (home := ann.computer()).record_win(PACK, run)
    ann.sync(home)
    bo = Player(tmp_path, "bo")
    bo.request("POST", BOARDS_DATABASE, row_document(Row(board, bo.account.user, 1, replay=run.replay))).require("")
    with ann.account.connect(PASSWORD) as couch:
        page = read_page(server_rows(couch, board), 10, level)
    assert ([(row.player, row.value) for row in page.standings], page.hidden) == ([(ann.account.user, run.ticks)], 1)


def test_a_server_of_release_1_keeps_its_save_and_its_secret_runs_move_to_their_own_board(ann):
    server, user, stored = shared_server(), ann.account.user, recorded("server")
    level = load_pack(RELEASE / "home" / "packs" / "gift").load("fork.tmx").level

    def listed():
        with ann.account.connect(PASSWORD) as couch:
            boards = [server_rows(couch, time_board(level.fingerprint, way_out)) for way_out in (EXIT, SECRET_EXIT)]
            pages = [read_page(rows, 10, level) for rows in boards]
        return [([row.player for row in page.standings], page.hidden) for page in pages]

    ann.sync(ann.computer())
    ann.request("PUT", ann.save, stored["save"], {"rev": ann.request("GET", ann.save).value(dict, "")["_rev"]})
    with server.admin() as admin:
        design = admin.request("GET", BOARDS_DESIGN).value(dict, "")
        admin.request("PUT", BOARDS_DESIGN, design | stored["design"]).require("")
        rows = [
            row | {"_id": f"{who}:{row['board']}", "player": who} for row in stored["rows"] for who in (user, "zoe")
        ]
        admin.request("POST", f"{BOARDS_DATABASE}/_bulk_docs", {"docs": rows})
    try:
        assert listed() == [([], 2), ([], 0)]
        assert ann.on_server().progress == save_from(stored["save"]).progress
        assert listed() == [([], 1), ([user], 0)]
    finally:
        server.set_up()
    assert listed() == [([], 0), ([user, "zoe"], 0)]


def test_paging_lists_every_row_once_in_order_through_ties_and_malformed_rows():
    rows = [Row("score:paged", f"p{number:02}", 9 - number // 5) for number in range(30)]
    neighbours = [Row("score:PAGED", "q", 5), Row("score:paged2", "q", 5)]
    broken = row_document(Row("score:paged", "broken", 7)) | {"replay": []}
    listed, start = [], None
    with shared_server().admin() as admin:
        admin.request(
            "POST", f"{BOARDS_DATABASE}/_bulk_docs", {"docs": [*map(row_document, rows + neighbours), broken]}
        )
        while not listed or start:
            page = read_page(server_rows(admin, "score:paged", start), 13)
            listed, start = listed + page.standings, page.next
    assert [standing.player for standing in listed] == [row.player for row in rows]


def test_a_malformed_save_on_the_server_is_replaced_but_a_newer_one_is_left(ann):
    win(home := ann.computer(), "a")
    ann.sync(home)

    def plant(document):
        revision = ann.request("GET", ann.save).value(dict, "")["_rev"]
        ann.request("PUT", ann.save, document, {"rev": revision}).require("")

    plant({"version": 1, "name": "x", "progress": {"packs": 7}})
    assert "damaged" in ann.sync(home).take_notices()[0]
    assert won(ann.on_server()) == {"a"}
    plant({"version": 3})
    with pytest.raises(SyncError, match="newer"):
        ann.sync(home)
    assert ann.request("GET", ann.save).value(dict, "")["version"] == 3
    assert won(ann.computer()) == {"a"}


def test_loopback_ignores_a_proxy_in_the_environment(ann, monkeypatch):
    for name in ("http_proxy", "all_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")
    assert ann.request("GET", "_session").ok


class MemoryKeyring:
    priority = 5

    def __init__(self):
        self.held = {}

    def set_password(self, service, key, password):
        self.held[service, key] = password

    def get_password(self, service, key):
        return self.held.get((service, key))

    def delete_password(self, service, key):
        del self.held[service, key]


def test_the_password_lives_in_the_keyring_alone_until_signing_out(ann, monkeypatch):
    monkeypatch.delenv("MAZEWICK_PASSWORD", raising=False)
    without = BackgroundSync(ann.computer(), QUICK)
    wait_until(lambda: without.status.state is State.NEEDS_PASSWORD)
    ring = MemoryKeyring()
    monkeypatch.setattr(keyring, "get_keyring", lambda: ring)
    assert without.sign_in(ann.account, PASSWORD).result() is True
    without.close()
    restarted = BackgroundSync(ann.computer(), QUICK)
    wait_until(lambda: restarted.status.state is State.SYNCED)
    assert not any(b"ouvre" in path.read_bytes() for path in ann.folder.rglob("*.json"))
    restarted.sign_out().result()
    assert (ring.held, BackgroundSync(ann.computer()).status.state) == ({}, State.SIGNED_OUT)


def test_a_server_killed_mid_sync_loses_nothing_and_sync_resumes_by_itself(ann):
    server = shared_server()
    win(away := ann.computer("away"), "b")
    ann.sync(away)
    win(home := ann.computer(), "a")
    with ann.account.connect(PASSWORD) as couch, pytest.raises(OfflineError):
        send = couch.request

        def killed_before_the_write(method, *request, **options):
            if method == "PUT":
                server.kill()
            return send(method, *request, **options)

        couch.request = killed_before_the_write
        sync(home, couch)
    assert won(ann.computer()) == {"a", "b"}
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("MAZEWICK_PASSWORD", PASSWORD)
        background = BackgroundSync(home, QUICK)
        try:
            wait_until(lambda: background.status.state is State.OFFLINE)
            win(home, "c")
        finally:
            server.start()
    wait_until(lambda: background.status.state is State.SYNCED)
    assert won(ann.on_server()) == {"a", "b", "c"}
    win(home, "X")
    wait_until(lambda: "X" in won(ann.on_server()))
    background.close()
