"""Which account on which server a profile syncs with. Its file holds no secret."""

import contextlib
import unicodedata
from dataclasses import dataclass
from http import HTTPStatus

from game.errors import MazewickError
from game.files import reason, write_atomically
from game.storage.documents import encode, read_document
from game.storage.online import passwords
from game.storage.online.address import parse_address
from game.storage.online.couch import Couch, SignInError, SyncError, segment
from game.storage.profile import Profile

ACCOUNT_VERSION = 1
# The private database is named by these bytes in hex, and that name must fit in a file name.
MAX_USER_BYTES = 96


@dataclass(frozen=True)
class Account:
    version: int
    server: str
    user: str

    def connect(self, password: str) -> Couch:
        return Couch(parse_address(self.server), self.user, unicodedata.normalize("NFC", password))


@dataclass(frozen=True)
class _Session:
    @dataclass(frozen=True)
    class User:
        name: str | None

    userCtx: User


def checked_account(server: str, user: str) -> Account:
    address = parse_address(server)
    if address.user or address.password:
        raise MazewickError("Leave the name and password out of the server's address; they are asked for separately.")
    user = unicodedata.normalize("NFC", user.strip())
    if not user or not user.isprintable() or ":" in user or user.startswith("_"):
        raise MazewickError("An account's name cannot be empty, hold a colon or start with an underscore.")
    if len(user.encode()) > MAX_USER_BYTES:
        raise MazewickError(f"An account's name has at most {MAX_USER_BYTES} bytes. Choose a shorter one.")
    return Account(ACCOUNT_VERSION, address.url, user)


def account_of(profile: Profile) -> Account | None:
    """None if signed out. A damaged file counts as that: signing in again mends it."""
    try:
        stored = read_document(profile.account_file, Account, ACCOUNT_VERSION)
        return checked_account(stored.server, stored.user)
    except (OSError, MazewickError):
        return None


def known_password(profile: Profile, account: Account) -> str | None:
    return passwords.from_environment() or passwords.recall(_keyring_key(profile, account))


def sign_in(profile: Profile, account: Account, password: str, *, register: bool = False) -> bool:
    """Links the profile to the account once the server accepts it. False if no keyring took the password."""
    if not password:
        raise MazewickError("The password cannot be empty.")
    taken = register and not _register(account, password)
    try:
        with account.connect(password) as couch:
            if couch.request("GET", "_session").value(_Session, "to sign in").userCtx.name != account.user:
                raise SignInError(f"{account.server} did not sign {account.user} in. Check the address.")
    except SignInError:
        # Registering twice with the same password is only a retry, and gets past this.
        if taken:
            raise SignInError(
                f"The name {account.user} is taken. Choose another, or sign in with its password."
            ) from None
        raise
    if account_of(profile) != account:
        sign_out(profile)
    try:
        write_atomically(profile.account_file, encode(account), private=True)
    except OSError as error:
        profile.notify(f"The account could not be saved in {profile.account_file}: {reason(error)}.")
    return passwords.remember(_keyring_key(profile, account), password)


def sign_out(profile: Profile, account: Account | None = None) -> None:
    """Progress stays, here and on the server. Name the account if the profile's files may be gone already."""
    account = account or account_of(profile)
    try:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            profile.account_file.unlink()
    except OSError as error:
        raise MazewickError(f"{profile.account_file} could not be removed: {reason(error)}.") from error
    if account:
        passwords.forget(_keyring_key(profile, account))


def _register(account: Account, password: str) -> bool:
    """False if the name is taken."""
    user = {"name": account.user, "password": unicodedata.normalize("NFC", password), "roles": [], "type": "user"}
    with Couch(parse_address(account.server)) as anybody:
        reply = anybody.request("PUT", f"_users/{segment('org.couchdb.user:' + account.user)}", user)
    if reply.status == HTTPStatus.CONFLICT:
        return False
    if reply.status == HTTPStatus.UNAUTHORIZED:
        raise SyncError(f"{account.server} takes no new players. Its owner can run `mazewick server-setup`.")
    reply.require("to register that name and password")
    return True


def _keyring_key(profile: Profile, account: Account) -> str:
    return f"{account.user} on {account.server} ({profile.id})"
