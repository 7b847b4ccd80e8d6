"""Leaderboards. This computer's and a server's are made of the same rows, and are checked in the same way."""

import dataclasses
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.errors import MazewickError
from game.rules import Level, Replay, parse_replay, play_back
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.progress import EXIT, NO_PACK, RANKED_SEED, SECRET_EXIT, PackProgress, Progress, course
from game.rules.progress.model import LARGEST_NUMBER
from game.rules.progress.outline import same_levels
from game.rules.replay import RULES_VERSION
from game.rules.result import result_of
from game.rules.world import NO_ASSISTS
from game.storage.migrations import own_course
from game.storage.names import tidy_name
from game.storage.profile import Profile
from game.storage.species import bestiary

C = TypeVar("C")

DEN_BOARD = "den"
MAX_BOARD_LENGTH = 150
MAX_SHARED_REPLAY = 256_000  # bytes
MAX_RANKED_TICKS = 3600 * TICKS_PER_SECOND
# A page gives up after this many rows that it cannot list, so that a flood of them cannot hold it up for ever.
MAX_HIDDEN_ROWS = 100
_TIME = "time:"


def time_board(fingerprint: str, way_out: str = EXIT) -> str:
    return _TIME + course(fingerprint, way_out)


def score_board(pack_id: str) -> str:
    return f"score:{pack_id}"


@dataclass(frozen=True)
class Row:
    board: str
    player: str
    value: int  # Ticks, points or species.
    rewound: bool = False
    replay: str = ""

    @property
    def rank_key(self) -> tuple[int, bool]:
        return self.value if self.board.startswith(_TIME) else -self.value, self.rewound

    @property
    def own_board(self) -> str:
        """Where it belongs. Release 1.0 put a run to a secret exit on the ordinary exit's board."""
        return own_course(self.board, self.replay) if self.board.startswith(_TIME) else self.board


@dataclass(frozen=True)
class Standing:
    """A row that is fit to list."""

    player: str
    value: int
    rewound: bool
    replay: Replay | None


@dataclass(frozen=True)
class Page(Generic[C]):
    standings: list[Standing]
    hidden: int  # Rows left out: malformed, or with a replay that does not bear the time out.
    next: C | None  # Where the next page starts.


def collection_size(progress: Progress) -> int:
    """Everybody has the starters, though a save holds one only once it has fought."""
    return len({*bestiary().starters, *progress.creatures})


def rows_of(player: str, progress: Progress) -> dict[str, Row]:
    """One player's row on each board that they are on."""
    rows = [Row(DEN_BOARD, player, collection_size(progress))]
    for pack_id, pack in progress.packs.items():
        if score := _ranked_score(pack):
            rows.append(Row(score_board(pack_id), player, min(score, LARGEST_NUMBER)))
        for level in pack.levels.values():
            rows += [
                Row(_TIME + name, player, run.ticks, run.rewound, run.replay) for name, run in level.best_runs.items()
            ]
    # Two levels can have one fingerprint. The better row comes last, and stays.
    return {row.board: row for row in sorted(rows, key=lambda row: row.rank_key, reverse=True)}


def _ranked_score(pack: PackProgress) -> int:
    """A level that has been renamed counts once."""
    ids, best = same_levels(pack.renamed), Counter[str]()
    for level, record in pack.levels.items():
        level = ids.get(level, level)
        best[level] = max(best[level], record.ranked_score)
    return best.total()


def shared_rows(user: str, progress: Progress) -> Iterator[Row]:
    """The rows that go to a server: none for lone maps, and no replay that tells where this computer keeps a file."""
    packs = {pack_id: pack for pack_id, pack in progress.packs.items() if pack_id != NO_PACK}
    for row in rows_of(user, dataclasses.replace(progress, packs=packs)).values():
        replay = re.sub(r"(?m)^file:.*\n", "", row.replay)
        if len(row.board) <= MAX_BOARD_LENGTH and len(replay.encode(errors="replace")) <= MAX_SHARED_REPLAY:
            yield dataclasses.replace(row, replay=replay)


def local_rows(profiles: Iterable[Profile], board: str, start: int | None = None) -> Iterator[tuple[int, Row | None]]:
    """The board among these profiles from `start` on, best first, each row with its place."""
    rows = [row for profile in profiles if (row := rows_of(profile.name, profile.progress).get(board))]
    return itertools.islice(enumerate(sorted(rows, key=lambda row: row.rank_key)), start, None)


def read_page(rows: Iterable[tuple[C, Row | None]], size: int, level: Level | None = None) -> Page[C]:
    """The first `size` rows that can be listed. A board of times needs its `level`, to play each replay on."""
    standings: list[Standing] = []
    hidden = 0
    for place, row in rows:
        if len(standings) == size or hidden == MAX_HIDDEN_ROWS:
            return Page(standings, hidden, place)
        if standing := row and _standing(row, level):
            standings.append(standing)
        else:
            hidden += 1
    return Page(standings, hidden, None)


def _standing(row: Row, level: Level | None) -> Standing | None:
    player = tidy_name(row.player)
    if not row.board.startswith(_TIME):
        return Standing(player, row.value, False, None) if 0 <= row.value <= LARGEST_NUMBER else None
    replay = _proof_of(row, level) if level else None
    return Standing(player, row.value, row.rewound or replay.rewound, replay) if replay else None


def _proof_of(row: Row, level: Level) -> Replay | None:
    """The row's replay, if its inputs take the board's exit in just the row's time, on seed 0 and with no assist."""
    way_out = {time_board(level.fingerprint, way): way for way in (EXIT, SECRET_EXIT)}.get(row.board)
    if way_out is None or row.value > MAX_RANKED_TICKS:
        return None
    try:
        replay = parse_replay(row.replay)
    except MazewickError:
        return None
    length = sum(ticks for ticks, _ in replay.inputs)
    if (replay.rules, replay.seed, replay.assists, length) != (RULES_VERSION, RANKED_SEED, NO_ASSISTS, row.value):
        return None
    end = play_back(level, replay)
    if result_of(end).exit != way_out or end.tick != row.value:
        return None
    # Only the inputs are proven. The rest of a stranger's header, such as a path, is dropped.
    return Replay(replay.inputs, fingerprint=level.fingerprint, rewound=replay.rewound, result=result_of(end))
