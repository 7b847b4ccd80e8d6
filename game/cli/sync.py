"""`mazewick sync`: signs in or out, and syncs now."""

from typing import Annotated

import typer

from game.cli.options import ProfileOption
from game.cli.output import say, warn
from game.cli.password import ask_password
from game.errors import MazewickError
from game.storage.online import accounts
from game.storage.online.couch import SyncError
from game.storage.online.passwords import PASSWORD_VARIABLE
from game.storage.online.sync import sync
from game.storage.profile import Profile
from game.storage.profiles import open_profile


def command(
    server: Annotated[str | None, typer.Option(metavar="URL", help="The CouchDB to sign in to.")] = None,
    user: Annotated[str | None, typer.Option(metavar="NAME", help="The account on it.")] = None,
    register: Annotated[bool, typer.Option("--register", help="Make the account first.")] = False,
    sign_out: Annotated[bool, typer.Option("--sign-out", help="Forget the account. Progress stays.")] = False,
    profile: ProfileOption = None,
) -> None:
    """Merge a player's progress with a server's. The account is remembered for next time."""
    if (server is None) != (user is None) or (register and server is None):
        raise MazewickError("Name the server and the account together: sync --server URL --user NAME [--register].")
    if sign_out and server is not None:
        raise MazewickError("--sign-out takes no server or account. Run it alone.")
    player = open_profile(profile)
    try:
        if sign_out:
            accounts.sign_out(player)
            say(f"{player.name} is signed out. Progress stays on this computer.")
        elif server is not None and user is not None:
            _sign_in_and_sync(player, accounts.checked_account(server, user), register)
        elif account := accounts.account_of(player):
            _sync(player, account, accounts.known_password(player, account) or ask_password(account.user))
        else:
            raise MazewickError(f"{player.name} is not signed in. Run sync --server URL --user NAME [--register].")
    except SyncError as error:
        warn(f"mazewick: sync failed: {error}")
        raise typer.Exit(1) from None
    finally:
        for notice in player.take_notices():
            warn(notice)


def _sign_in_and_sync(player: Profile, account: accounts.Account, register: bool) -> None:
    password = ask_password(account.user, twice=register)
    if not accounts.sign_in(player, account, password, register=register):
        say(f"No keyring took the password. Next time type it again, or set {PASSWORD_VARIABLE}.")
    _sync(player, account, password)


def _sync(player: Profile, account: accounts.Account, password: str) -> None:
    with account.connect(password) as couch:
        progress = sync(player, couch)
    if not player.saved:
        raise SyncError("The server is up to date, but what it sent could not be saved on this computer.")
    won = sum(level.completed for pack in progress.packs.values() for level in pack.levels.values())
    say(f"{player.name} is in sync with {account.user} on {account.server}. Levels won: {won}.")
