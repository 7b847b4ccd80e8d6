"""One leaderboard, read a page at a time off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.errors import MazewickError
from game.folders import BLAST_TRIAL
from game.levels import Pack, load_pack
from game.rules.progress import RANKED_SEED
from game.session.mission import Mission
from game.storage.boards import DEN_BOARD, Page, Standing, local_rows, read_page, score_board, time_board
from game.storage.online.couch import Couch
from game.storage.online.rows import server_rows
from game.storage.online.tasks import in_background
from game.storage.profile import Profile
from game.storage.profiles import Profiles


@dataclass(frozen=True)
class Leaderboard:
    name: str
    mission: Mission | None = None  # The level, on a board of times.


def times_board(pack: Pack, level_id: str, way_out: str) -> Leaderboard:
    mission = Mission.of_pack(pack, level_id, RANKED_SEED)
    return Leaderboard(time_board(mission.loaded.level.fingerprint, way_out), mission)


def blast_trial_board() -> Leaderboard:
    return Leaderboard(score_board(load_pack(BLAST_TRIAL).id))


def den_board() -> Leaderboard:
    return Leaderboard(DEN_BOARD)


class BoardPages:
    """Reads from the server that `connect` gives, or without one from this computer's players."""

    def __init__(
        self, find: Callable[[], Leaderboard], size: int, me: Profile, connect: Callable[[], Couch] | None
    ) -> None:
        self.size = size
        self.board: Leaderboard | None = None
        self.page: Page[Any] | None = None
        self.has_others = False  # There is more than one page.
        self.error = ""
        self._find, self._me, self._connect = find, me, connect
        self._starts: list[Any] = [None]  # Where each page so far starts.
        self._above: list[list[Standing]] = []  # What the pages before this one listed.
        self._reading: Future[tuple[Leaderboard, Page[Any]]] | None = None
        self.read()

    @property
    def number(self) -> int:
        return len(self._starts)

    @property
    def ranked(self) -> list[tuple[int, Standing]]:
        """This page's rows. Equal results share a rank."""
        standings = self.page.standings if self.page else []
        results = [(row.value, row.rewound) for page in (*self._above, standings) for row in page]
        return [(results.index((row.value, row.rewound)) + 1, row) for row in standings]

    def can_turn(self, by: int) -> bool:
        return self.number > 1 if by < 0 else self.page is not None and self.page.next is not None

    def turn(self, by: int) -> None:
        if by < 0:
            self._starts.pop()
            self._above.pop()
        elif self.page:
            self._starts.append(self.page.next)
            self._above.append(self.page.standings)
        self.page = None
        self.read()

    def read(self) -> None:
        """Reads the page again. The old one stays up meanwhile, and the focus with it."""
        self.error = ""
        self._reading = in_background(partial(self._read, self._starts[-1]))

    def has_arrived(self) -> bool:
        """True once for each page or error."""
        if not (self._reading and self._reading.done()):
            return False
        reading, self._reading = self._reading, None
        try:
            self.board, self.page = reading.result()
            self.has_others = self.can_turn(-1) or self.can_turn(1)
        except MazewickError as error:
            self.page, self.error = None, str(error)
        return True

    def _read(self, start: Any) -> tuple[Leaderboard, Page[Any]]:
        board = self.board or self._find()
        level = board.mission.loaded.level if board.mission else None
        if self._connect is None:
            others = [profile for profile in Profiles().all() if profile.id != self._me.id]
            return board, read_page(local_rows([self._me, *others], board.name, start), self.size, level)
        with self._connect() as couch:
            return board, read_page(server_rows(couch, board.name, start), self.size, level)
