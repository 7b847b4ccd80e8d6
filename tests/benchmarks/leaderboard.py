"""What a leaderboard page costs on a real CouchDB, from 1,000 rows and from 10,000."""

import contextlib
import statistics
import sys
import tempfile
import time
from pathlib import Path

from game.storage.boards import Row, read_page, time_board
from game.storage.online.rows import Cursor, row_document, server_rows
from game.storage.online.schema import BOARDS_DATABASE, row_id
from tests.support.couchdb import CouchServer
from tests.support.runs import corridor, corridor_win

SIZES = (1_000, 10_000)
PAGE = 10
ROUNDS = 100
LIMIT = 2.0
LEVEL = corridor()
BOARD = time_board(LEVEL.fingerprint)


def fill(couch, size):
    """Returns where the first, the middle and the last page start."""
    runs = [corridor_win(wait) for wait in range(50)]
    rows = [Row(BOARD, f"p{n:05}", (run := runs[n * len(runs) // size]).ticks, replay=run.replay) for n in range(size)]
    for start in range(0, size, 1000):
        documents = [row_document(row) for row in rows[start : start + 1000]]
        couch.request("POST", f"{BOARDS_DATABASE}/_bulk_docs", {"docs": documents}).require("to fill the board")
    starts = {"first": rows[0], "middle": rows[size // 2], "last": rows[-PAGE]}
    return {name: Cursor([BOARD, row.value, False], row_id(row.player, BOARD)) for name, row in starts.items()}


def page_ms(couch, start):
    began = time.perf_counter()
    page = read_page(server_rows(couch, BOARD, start), PAGE, LEVEL)
    assert len(page.standings) == PAGE
    return (time.perf_counter() - began) * 1000


def main():
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as running:
        pages = {}
        for size in SIZES:
            server = running.enter_context(CouchServer(Path(folder) / str(size)))
            server.set_up()
            couch = running.enter_context(server.admin())
            pages |= {(name, size): (couch, start) for name, start in fill(couch, size).items()}
            page_ms(couch, None)  # The first read builds the view's index.
        # In turns, so that other load on the machine falls on both sizes alike.
        rounds = [{key: page_ms(*page) for key, page in pages.items()} for _ in range(ROUNDS)]
    ratios = []
    for name in ("first", "middle", "last"):
        small, large = (statistics.median(times[name, size] for times in rounds) for size in SIZES)
        ratios.append(large / small)
        print(
            f"{name} page: {small:.1f} ms from {SIZES[0]:,} rows, {large:.1f} ms from {SIZES[1]:,}: {ratios[-1]:.2f}x"
        )
    return max(ratios) > LIMIT


if __name__ == "__main__":
    sys.exit(main())
