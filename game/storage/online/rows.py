"""The shared leaderboards: writing a player's own rows, and reading a board from its view a page at a time."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.rules.progress import SECRET_EXIT, Progress, course
from game.storage.boards import Row, shared_rows
from game.storage.documents import DamagedError, NewerVersionError, versioned
from game.storage.online.couch import Couch, SyncError
from game.storage.online.schema import BOARDS_DATABASE, BOARDS_DESIGN, ROW_VERSION, row_id

# Rows in one request, so that even the longest replays stay within the size limits.
BATCH = 12

# A row's revision, value and rewound mark, by its id.
OwnRows = dict[str, tuple[str, object, object]]


@dataclass(frozen=True)
class _OwnRow:
    id: str
    value: tuple[str, object, object]


@dataclass(frozen=True)
class _OwnRows:
    rows: list[_OwnRow]


@dataclass(frozen=True)
class _RankedRow:
    id: str
    key: object
    doc: object = None


@dataclass(frozen=True)
class _RankedRows:
    rows: list[_RankedRow]


@dataclass(frozen=True)
class _Written:
    error: str = ""


def own_rows(couch: Couch) -> OwnRows:
    reply = couch.request("GET", f"{BOARDS_DESIGN}/_view/by_player", query={"key": json.dumps(couch.user)})
    return {row.id: row.value for row in reply.value(_OwnRows, "to list this player's rows").rows}


def row_document(row: Row) -> dict[str, object]:
    return {"_id": row_id(row.player, row.board), "version": ROW_VERSION, **vars(row)}


def publish_rows(couch: Couch, progress: Progress, known: OwnRows) -> bool:
    """Writes the rows that differ from `known`. False if another writer came first."""
    changed = []
    ours = {row_id(row.player, row.board): row for row in shared_rows(couch.user, progress)}
    for name, row in ours.items():
        old = known.get(name)
        if old is None or old[1:] != (row.value, row.rewound):
            changed.append(row_document(row) | ({"_rev": old[0]} if old else {}))
    # Release 1.0 filed a secret run on the ordinary exit's board. It now has a row of its own.
    moved = [name for name in known if name not in ours and _secret_row(name) in ours]
    changed += [{"_id": name, "_rev": known[name][0], "_deleted": True} for name in moved]
    errors = set()
    for start in range(0, len(changed), BATCH):
        reply = couch.request("POST", f"{BOARDS_DATABASE}/_bulk_docs", {"docs": changed[start : start + BATCH]})
        errors |= {written.error for written in reply.value(list[_Written], "to store leaderboard rows")}
    if errors - {"", "conflict"}:
        raise SyncError(
            f"The save is synced, but {couch.url} refused a leaderboard row. Ask its owner to set it up again."
        )
    return "conflict" not in errors


def _secret_row(ordinary_row: str) -> str:
    return course(ordinary_row, SECRET_EXIT, rules=1)


@dataclass(frozen=True)
class Cursor:
    """A place in the view. Starting from it costs the same however far down the board it is."""

    key: object
    id: str


def server_rows(couch: Couch, board: str, start: Cursor | None = None) -> Iterator[tuple[Cursor, Row | None]]:
    """The board's rows from `start` on, best first, each with its place. A malformed one comes as None."""
    start = start or Cursor([board], "")
    while True:
        query = {
            "start_key": json.dumps(start.key),
            "start_key_doc_id": start.id,
            "end_key": json.dumps([board, {}]),
            "limit": str(BATCH + 1),
            "include_docs": "true",
        }
        reply = couch.request("GET", f"{BOARDS_DESIGN}/_view/ranked", query=query)
        found = reply.value(_RankedRows, "to send the leaderboard").rows
        yield from ((Cursor(entry.key, entry.id), _row_in(entry, board)) for entry in found[:BATCH])
        if len(found) <= BATCH:
            return
        start = Cursor(found[BATCH].key, found[BATCH].id)


def _row_in(entry: _RankedRow, board: str) -> Row | None:
    try:
        row = versioned(entry.doc, Row, ROW_VERSION)
    except (DamagedError, NewerVersionError):
        return None
    return replace(row, board=board) if row.own_board == board and entry.id == row_id(row.player, row.board) else None
