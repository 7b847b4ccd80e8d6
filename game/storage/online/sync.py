"""One sync: take in the server's save, send back the merge, and bring the player's leaderboard rows up to date."""

import dataclasses
import functools
import random
import time
from dataclasses import dataclass, field
from http import HTTPStatus

from game.rules.progress import Progress, merge
from game.storage.documents import DamagedError, NewerVersionError, encode, parse
from game.storage.online.couch import Couch, OfflineError, Reply, SyncError
from game.storage.online.rows import own_rows, publish_rows
from game.storage.online.schema import MAX_DOCUMENT_BYTES, save_database
from game.storage.profile import Profile
from game.storage.saves import SAVE_VERSION, Save, save_from

ATTEMPTS = 40
NEW_DATABASE_SECONDS = 30.0
_ROOM_FOR_METADATA = 10_000


@dataclass(frozen=True)
class _Revisions:
    _rev: str
    _conflicts: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _ServerSave:
    progress: Progress
    revisions: list[str]  # The winning one first. A cluster keeps others if two nodes each took a write.
    damaged: bool = False


def sync(profile: Profile, couch: Couch) -> Progress:
    """Returns what both sides now hold. It may be cut off anywhere: every step only adds. Raises SyncError."""
    for attempt in range(ATTEMPTS):
        # Rows are read before the save, so a row that is replaced was made from no more than this sync knows.
        rows = own_rows(couch)
        theirs = _fetch(couch)
        ours = profile.update(functools.partial(merge, theirs.progress))
        if _store(couch, theirs, Save(SAVE_VERSION, profile.name, fitted(ours))):
            if theirs.damaged:
                profile.notify("The save on the server was damaged. It now holds this computer's progress.")
            if publish_rows(couch, ours, rows):
                return ours
        time.sleep(random.uniform(0, min(0.05 * 2**attempt, 1.0)))
    raise OfflineError(f"Other computers kept changing the save on {couch.url}. Try again in a moment.")


def fitted(progress: Progress, limit: int = MAX_DOCUMENT_BYTES - _ROOM_FOR_METADATA) -> Progress:
    """Leaves out the longest replays, if that is what it takes for the rest to fit the server's limit."""
    excess = len(encode(progress)) - limit
    runs = [
        run for pack in progress.packs.values() for level in pack.levels.values() for run in level.best_runs.values()
    ]
    too_long = set()
    for run in sorted(runs, key=lambda run: (-len(run.replay), run)):
        if excess > 0:
            too_long.add(run)
            excess -= len(encode(run))
    if excess > 0:
        raise SyncError(f"This player's save is over the server's limit of {MAX_DOCUMENT_BYTES // 10**6} MB.")
    packs = {}
    for pack_id, pack in progress.packs.items():
        levels = {
            level_id: dataclasses.replace(
                level, best_runs={key: run for key, run in level.best_runs.items() if run not in too_long}
            )
            for level_id, level in pack.levels.items()
        }
        packs[pack_id] = dataclasses.replace(pack, levels=levels)
    return dataclasses.replace(progress, packs=packs)


def _fetch(couch: Couch) -> _ServerSave:
    doing = "to send the save"
    reply = _get_save(couch)
    if reply.status == HTTPStatus.NOT_FOUND:
        return _ServerSave(Progress(), [])
    head = reply.value(_Revisions, doing)
    progress, damaged = Progress(), False
    for revision in (head._rev, *head._conflicts):
        if revision != head._rev:
            reply = couch.request("GET", f"{save_database(couch.user)}/save", query={"rev": revision})
            if reply.status == HTTPStatus.NOT_FOUND:
                raise OfflineError(f"The save on {couch.url} changed while it was being read. Try again.")
            reply.require(doing)
        try:
            progress = merge(progress, save_from(parse(reply.content)).progress)
        except NewerVersionError:
            raise SyncError(f"The save on {couch.url} is from a newer Mazewick. Update the game to sync.") from None
        except DamagedError:
            damaged = True
    return _ServerSave(progress, [head._rev, *head._conflicts], damaged)


def _get_save(couch: Couch) -> Reply:
    """The server makes a player's database some moments after registering, and lets them in a moment later still."""
    deadline = time.monotonic() + NEW_DATABASE_SECONDS
    while True:
        reply = couch.request("GET", f"{save_database(couch.user)}/save", query={"conflicts": "true"})
        absent = reply.status == HTTPStatus.NOT_FOUND and b"Database does not exist" in reply.content
        if not absent and reply.status != HTTPStatus.FORBIDDEN:
            return reply
        if time.monotonic() > deadline:
            raise OfflineError(f"{couch.url} has not made this player's database yet. Try again in a minute.")
        time.sleep(0.2)


def _store(couch: Couch, theirs: _ServerSave, save: Save) -> bool:
    """False if another writer came first."""
    if len(theirs.revisions) == 1 and not theirs.damaged and theirs.progress == save.progress:
        return True
    path = f"{save_database(couch.user)}/save"
    reply = couch.request("PUT", path, save, {"rev": theirs.revisions[0]} if theirs.revisions else None)
    if reply.status == HTTPStatus.CONFLICT:
        return False
    reply.require("to store the save")
    # Only now that the winner holds all that they held. One that stays behind is merged again next time.
    for loser in theirs.revisions[1:]:
        couch.request("DELETE", path, query={"rev": loser})
    return True
