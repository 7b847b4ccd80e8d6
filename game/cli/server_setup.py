"""`mazewick server-setup`: prepares a CouchDB for sync."""

from typing import Annotated

import typer

from game.cli.output import say
from game.cli.password import ask_password
from game.errors import MazewickError
from game.storage.online.address import parse_address
from game.storage.online.couch import Couch
from game.storage.online.setup import set_up


def command(url: Annotated[str, typer.Argument(metavar="URL", help="https://ADMIN[:PASSWORD]@HOST[:PORT]")]) -> None:
    """Prepare a CouchDB 3 for sync and leaderboards. It is safe to run again."""
    address = parse_address(url)
    if not address.user:
        raise MazewickError("Name the server's admin in the address, as in https://admin@example.org.")
    with Couch(address, address.user, address.password or ask_password(address.user)) as admin:
        for change in set_up(admin):
            say(change)
    say(f"{address.url} is ready. Players join with: mazewick sync --server {address.url} --user NAME --register")
