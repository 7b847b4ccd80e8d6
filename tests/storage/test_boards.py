import json
from dataclasses import replace

import pytest

from game.rules.progress import NO_PACK, PackOutline, Progress, record_win, with_creature
from game.storage import boards
from game.storage.boards import DEN_BOARD, Row, local_rows, read_page, score_board, shared_rows, time_board
from game.storage.online.rows import row_document
from game.storage.profiles import Profiles
from tests.support.places import FORMATS
from tests.support.runs import corridor, corridor_win
from tests.support.wins import PACK, win

LEVEL = corridor()
BOARD = time_board(LEVEL.fingerprint)
RUN = corridor_win(wait=10)
HONEST = Row(BOARD, "ann", RUN.ticks, replay=RUN.replay)


def listed(board, level=None, size=10, start=None):
    page = read_page(local_rows(Profiles().all(), board, start), size, level)
    return [(standing.player, standing.value) for standing in page.standings], page.next


def test_times_are_ranked_among_this_computers_players_a_page_at_a_time():
    for name, wait in (("Ann", 20), ("Bo", 0), ("Cy", 10)):
        Profiles().create(name).record_win(PACK, corridor_win(wait))
    Profiles().create("Di").record_win(PACK, corridor_win(level=corridor(3)))
    assert listed(BOARD, LEVEL, size=2) == ([("Bo", RUN.ticks - 10), ("Cy", RUN.ticks)], 2)
    assert listed(BOARD, LEVEL, size=2, start=2) == ([("Ann", RUN.ticks + 10)], None)


def test_scores_and_collections_rank_highest_first_and_assists_do_not_count():
    ann, bo = Profiles().create("Ann"), Profiles().create("Bo")
    win(ann, "a", score=5)
    win(ann, "b", score=50, assisted=True)
    win(bo, "a", score=3)
    win(bo, "b", score=4, seed=9)
    bo.update(lambda progress: with_creature(progress, "newt", 10))
    assert listed(score_board(PACK.id))[0] == [("Bo", 7), ("Ann", 5)]
    assert listed(DEN_BOARD)[0] == [("Bo", 5), ("Ann", 4)]


FALSE_ROWS = {
    "a better time than its replay": replace(HONEST, value=RUN.ticks - 1),
    "a header that lies too": replace(HONEST, value=3, replay=RUN.replay.replace(f": {RUN.ticks},", ": 3,")),
    "inputs that do not win": replace(HONEST, value=5, replay="5 right"),
    "inputs that go on after the win": replace(HONEST, value=500, replay="500 right"),
    "another level's run": replace(HONEST, value=(short := corridor_win(level=corridor(3))).ticks, replay=short.replay),
    "another seed": replace(HONEST, replay=RUN.replay.replace("seed: 0", "seed: 1")),
    "an assist": replace(HONEST, replay=RUN.replay.replace("assists: []", 'assists: ["slowed"]')),
    "other rules": replace(HONEST, replay=RUN.replay.replace("rules: 1", "rules: 99")),
    "the other exit's board": replace(HONEST, board=time_board(LEVEL.fingerprint, "secret_exit")),
    "no replay": replace(HONEST, replay=""),
    "rubbish": replace(HONEST, replay="\x00 what"),
    "an endless run": replace(HONEST, value=10**12, replay=f"{10**12} left"),
}


@pytest.mark.parametrize("row", FALSE_ROWS.values(), ids=FALSE_ROWS)
def test_a_time_is_listed_only_if_its_replay_wins_this_level_in_that_time(row):
    page = read_page(enumerate([row, HONEST]), 10, LEVEL)
    assert ([standing.value for standing in page.standings], page.hidden) == ([RUN.ticks], 1)
    assert page.standings[0].replay.file == ""


def test_a_flood_of_false_rows_ends_the_page_with_a_way_on():
    page = read_page(enumerate([None] * 10_000), 10, LEVEL)
    assert (page.standings, page.next) == ([], boards.MAX_HIDDEN_ROWS)


def test_shared_rows_name_no_local_path_and_leave_out_lone_maps_and_huge_replays():
    progress = record_win(Progress(), PACK, RUN)
    progress = record_win(progress, PackOutline(NO_PACK), corridor_win(level=corridor(3)))
    progress = record_win(progress, PACK, replace(RUN, fingerprint="huge", replay="1\n" * boards.MAX_SHARED_REPLAY))
    rows = {row.board: row for row in shared_rows("ann", progress)}
    assert set(rows) == {BOARD, DEN_BOARD}
    assert "private" in RUN.replay and "private" not in rows[BOARD].replay


def test_a_row_is_still_written_as_in_its_first_version():
    sample = FORMATS / "leaderboard-row-1.json"
    assert row_document(Row(score_board("my-pack"), "zoe", 3)) == json.loads(sample.read_text())
