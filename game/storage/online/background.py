"""Keeps one profile in sync while the game runs. Nothing here makes its caller wait."""

import enum
import random
import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass

from game.rules.progress import Progress
from game.storage.online import accounts
from game.storage.online.accounts import Account
from game.storage.online.couch import Couch, OfflineError, SignInError
from game.storage.online.sync import sync
from game.storage.online.tasks import in_background, unforeseen
from game.storage.profile import Profile


class State(enum.Enum):
    SIGNED_OUT = "Not signed in"
    NEEDS_PASSWORD = "Password needed"
    SYNCING = "Syncing"
    SYNCED = "Synced"
    OFFLINE = "Offline"
    FAILED = "Sync failed"


@dataclass(frozen=True)
class Status:
    state: State
    detail: str = ""


@dataclass(frozen=True)
class Pace:
    """In seconds."""

    look: float = 2.0  # Between looks at whether there is anything new to send.
    idle: float = 300.0  # Between syncs when there is not, to fetch what other computers have won.
    first_retry: float = 2.0
    longest_retry: float = 120.0

    def retry(self, failures: int) -> float:
        """Doubles, with jitter, so that a server that comes back is not met by everybody at once."""
        return min(self.first_retry * 2.0 ** min(failures - 1, 32), self.longest_retry) * random.uniform(0.75, 1.0)


class _Link(threading.Thread):
    """Syncs with one account until stopped. Once replaced, it can no longer touch what the player sees."""

    def __init__(self, profile: Profile, account: Account, password: str | None, pace: Pace) -> None:
        super().__init__(daemon=True)
        self.account = account
        self.password = password
        self.status = Status(State.SYNCING)
        self.stopped = False
        self.woken = threading.Event()
        self._profile = profile
        self._pace = pace

    def run(self) -> None:
        self.password = self.password or accounts.known_password(self._profile, self.account)
        if not self.password:
            self.status = Status(State.NEEDS_PASSWORD, "No keyring holds the password. Type it to go on syncing.")
            return
        failures = 0
        while not self.stopped:
            self.woken.clear()
            try:
                with self.account.connect(self.password) as couch:
                    synced = sync(self._profile, couch)
            except SignInError as error:
                self.password = None
                self.status = Status(State.NEEDS_PASSWORD, str(error))
                return
            except Exception as error:
                state = State.OFFLINE if isinstance(error, OfflineError) else State.FAILED
                self.status = Status(state, unforeseen(error))
                failures += 1
                self.woken.wait(self._pace.retry(failures))
            else:
                failures = 0
                self.status = Status(State.SYNCED)
                self._rest(synced)
                self.status = Status(State.SYNCING)

    def _rest(self, synced: Progress) -> None:
        until = time.monotonic() + self._pace.idle
        while not self.woken.wait(self._pace.look) and self._profile.progress == synced and time.monotonic() < until:
            continue


class BackgroundSync:
    def __init__(self, profile: Profile, pace: Pace | None = None) -> None:
        """Starts at once if the profile is signed in."""
        self.profile = profile
        self._pace = pace or Pace()
        self._link: _Link | None = None
        self._closed = False
        self._guard = threading.Lock()  # Signing in relinks from a thread of its own.
        self._relink(accounts.account_of(profile))

    @property
    def status(self) -> Status:
        return link.status if (link := self._link) else Status(State.SIGNED_OUT)

    @property
    def account(self) -> Account | None:
        return link.account if (link := self._link) else None

    def connect(self) -> Couch:
        """For reading the shared leaderboards, from another thread than the window's."""
        link = self._link
        if not link or not link.password:
            raise SignInError("Sign in under Players to see the server's leaderboards.")
        return link.account.connect(link.password)

    def sign_in(self, account: Account, password: str, *, register: bool = False) -> Future[bool]:
        """The result is False if no keyring took the password, which then lasts until the game closes."""

        def work() -> bool:
            remembered = accounts.sign_in(self.profile, account, password, register=register)
            self._relink(account, password)
            return remembered

        return in_background(work)

    def sign_out(self) -> Future[None]:
        account = self.account
        self._relink(None)
        return in_background(lambda: accounts.sign_out(self.profile, account))

    def sync_now(self) -> None:
        if (link := self._link) and link.is_alive():
            link.status = Status(State.SYNCING)
            link.woken.set()

    def close(self) -> None:
        self._closed = True
        self._relink(None)

    def _relink(self, account: Account | None, password: str | None = None) -> None:
        with self._guard:
            if old := self._link:
                old.stopped = True
                old.woken.set()
            link = _Link(self.profile, account, password, self._pace) if account and not self._closed else None
            self._link = link
            if link:
                link.start()
