from dataclasses import replace

import pytest

from game.levels import load_pack
from game.rules import format_replay, parse_replay
from game.storage.boards import Row, time_board
from game.storage.online.accounts import checked_account
from game.storage.online.background import State
from game.storage.online.rows import row_document
from game.storage.online.schema import BOARDS_DATABASE
from game.storage.profiles import Profiles
from tests.support.couchdb import shared_server
from tests.support.packs import PLAIN, tiny_map, write_pack
from tests.support.playing import small_story, walk_out
from tests.support.reach import out_of_reach
from tests.support.runs import corridor_win
from tests.support.wins import win

pytestmark = pytest.mark.display

ME = "Player (you)"


@pytest.fixture
def pack(tmp_path):
    files = {"a.tmx": tiny_map("start", "coin", "coin", "exit", title="The Hall"), "b.tmx": PLAIN, "c.tmx": PLAIN}
    return load_pack(write_pack(tmp_path, files, title="Test", levels=list(files)))


def run_of(pack, wait):
    run = corridor_win(wait, pack.load("a.tmx").level, "a.tmx")
    return replace(run, replay=format_replay(replace(parse_replay(run.replay), file=str(pack.source))))


def open_boards(driver, pack):
    from game.session.campaign import remember_place
    from game.views.players.leaderboards import LeaderboardScreen

    driver.app.profile.record_win(pack.outline, run_of(pack, 60))
    remember_place(driver.app.profile, pack, "a.tmx")
    driver.app.push(LeaderboardScreen(driver.app))
    wait_for(driver, ME)


def wait_for(driver, text):
    driver.wait_for(lambda: text in driver.texts())


def ranked(driver, *names):
    return [text for text in driver.texts() if text in names]


def test_a_time_can_be_watched_and_raced(driver, pack):
    Profiles().create("Ann").record_win(pack.outline, run_of(pack, 20))
    open_boards(driver, pack)
    boards = driver.screen
    assert ranked(driver, "Ann", ME) == ["Ann", ME]
    driver.click("Watch")
    driver.until(lambda: driver.screen.world.outcome == "won")
    assert driver.screen.world.tick == run_of(pack, 20).ticks
    driver.app.back_to(boards)
    assert driver.focus is driver.find("Watch")
    driver.click("Race")
    play = driver.screen
    start = play.world.hero.px
    driver.hold("RIGHT")
    driver.tick(25)
    assert play.world.hero.px > play.stage.ghost.hero.px > start
    driver.until(lambda: play.world.outcome == "won")
    driver.app.back_to(boards)
    driver.wait_for(lambda: ranked(driver, "Ann", ME) == [ME, "Ann"])


def test_a_pad_pages_through_a_long_board_that_fits_every_window(driver, pack):
    for number in range(11):
        Profiles().create(f"Wizard {number}").record_win(pack.outline, replace(run_of(pack, 70 + number), rewound=True))
    open_boards(driver, pack)
    assert out_of_reach(driver) == []
    pad = driver.plug_in()
    pad.tap("rightshoulder")
    wait_for(driver, "Wizard 10")
    assert "12" in driver.texts() and ME not in driver.texts()
    pad.tap("leftshoulder")
    wait_for(driver, ME)
    driver.check_layout()
    driver.resize(800, 600)
    wait_for(driver, ME)
    assert driver.layout_faults() == []


def test_only_open_levels_are_offered(driver, pack):
    from game.views.players.level_picker import open_levels

    open_boards(driver, pack)
    assert [level.id for level in open_levels(driver.app.profile.progress) if level.pack.id == pack.id] == [
        "a.tmx",
        "b.tmx",
    ]
    driver.click("The Hall")
    driver.check_layout()
    driver.click(pack.level("b.tmx").title)
    driver.wait_for(lambda: driver.shows("Nobody is here yet"))


def test_scores_and_collections_and_the_server_when_signed_out(driver, pack):
    from game.folders import BLAST_TRIAL

    ann = Profiles().create("Ann")
    ann.record_win(load_pack(BLAST_TRIAL).outline, replace(run_of(pack, 0), score=1234))
    win(ann, "a", score=9)
    open_boards(driver, pack)
    driver.click("Blast Trial")
    wait_for(driver, "1,234 points")
    driver.click("Den")
    wait_for(driver, ME)
    assert [driver.texts().count(text) for text in ("4 species", "1")] == [2, 2]
    driver.click("Server")
    driver.wait_for(lambda: driver.shows("Sign in"))


@pytest.mark.couchdb
@pytest.mark.xdist_group("couchdb")
def test_the_servers_board_lists_a_synced_time_and_leaves_out_a_false_one(driver, pack):
    server, run = shared_server(), run_of(pack, 0)
    with server.admin() as admin:
        admin.request(
            "POST", BOARDS_DATABASE, row_document(Row(time_board(run.fingerprint), "liar", 1, replay=run.replay))
        )
    open_boards(driver, pack)
    driver.app.sync.sign_in(checked_account(server.url, "racer"), "secret", register=True).result()
    driver.wait_for(lambda: driver.app.sync.status.state is State.SYNCED)
    driver.click("Server")
    wait_for(driver, "racer (you)")
    assert driver.shows("1 unproven") and not driver.shows("liar")


def test_each_exit_has_its_own_board_and_ghost_and_a_designer_to_race_once_it_is_won(driver, tmp_path):
    from game.rules import Buttons, Run
    from game.session.attempt import Attempt
    from game.session.mission import Mission
    from game.views.menu import MainMenu
    from game.views.play.screen import start
    from game.views.players.leaderboards import LeaderboardScreen

    story = small_story(tmp_path / "small")
    mission = Mission.of_pack(story, "one.tmx")
    story.proofs.mkdir()
    for name, held in (("exit", Buttons(right=True)), ("secret_exit", Buttons(left=True))):
        run = Run(mission.loaded.level)
        for tick in range(100):
            run.step(held if tick >= 30 else Buttons())
        (story.proofs / f"one.tmx.{name}.replay").write_text(format_replay(run.replay()))
    newer = replace(mission, rival=replace(run.replay(), rules=99))
    assert Attempt(newer, driver.app.profile.progress, run.world.assists).ghost is None

    def boards():
        driver.app.push(LeaderboardScreen(driver.app))
        driver.wait_for(lambda: driver.shows(ME) or driver.shows("Nobody"))

    driver.app.show(MainMenu(driver.app))
    play = start(driver.app, mission)
    boards()
    assert not driver.shows("Secret") and not driver.shows("Race designer")
    driver.app.back()
    walk_out(driver, "LEFT")
    driver.check_layout()
    assert not driver.shows("Par")
    driver.click("Race designer")
    driver.tick(40)
    assert play.stage.ghost.hero.px < play.world.hero.px
    boards()
    assert driver.shows("Nobody") and not driver.shows("Race designer")
    driver.click("Secret")
    wait_for(driver, ME)
    assert driver.shows("Race designer")
    driver.check_layout()

    play = start(driver.app, mission)
    assert play.attempt.ghost is None
    walk_out(driver, "RIGHT")
    assert driver.shows("Par")
    driver.click("Retry")
    driver.tick(10)
    assert play.stage.ghost.hero.px > play.world.hero.px
