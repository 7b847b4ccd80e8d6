"""Prepares a CouchDB, of one node or many. It changes only what differs, so it is safe to run again."""

from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus

from game.errors import printable
from game.storage.online.couch import Couch, SyncError, segment
from game.storage.online.schema import BOARDS_DATABASE, BOARDS_DESIGN, DESIGN, NODE_SETTINGS, OPEN_SECURITY


@dataclass(frozen=True)
class _Membership:
    cluster_nodes: list[str]


def set_up(admin: Couch) -> Iterator[str]:
    """Yields a line for each change that it makes."""
    membership = admin.request("GET", "_membership")
    if membership.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise SyncError(f"{admin.url} does not accept that admin. Check the name and the password.")
    if membership.status == HTTPStatus.NOT_FOUND:
        raise SyncError(f"{admin.url} is not a CouchDB 3. Check the address.")
    nodes = membership.value(_Membership, "to list its nodes").cluster_nodes
    # The per-user service stops for good if it starts before there is a users' database.
    for database in ("_users", BOARDS_DATABASE):
        created = admin.request("PUT", database)
        if created.status != HTTPStatus.PRECONDITION_FAILED:
            created.require(f"to create {database}")
            yield f"Created the database {database}."
    # Before the boards are opened, so that there is no moment when anybody may write anything.
    yield from _install_design(admin)
    for node in nodes:
        yield from _configure(admin, node)
    for database in ("_users", BOARDS_DATABASE):
        path, doing = f"{database}/_security", f"to open {database}"
        if admin.request("GET", path).value(dict[str, object], doing) != OPEN_SECURITY:
            admin.request("PUT", path, OPEN_SECURITY).require(doing)
            yield f"Opened {database} to players."


def _install_design(admin: Couch) -> Iterator[str]:
    doing = "to take the leaderboards' rules"
    found = admin.request("GET", BOARDS_DESIGN)
    old = {} if found.status == HTTPStatus.NOT_FOUND else found.value(dict[str, object], doing)
    if any(old.get(key) != value for key, value in DESIGN.items()):
        admin.request("PUT", BOARDS_DESIGN, {**old, **DESIGN}).require(doing)
        yield "Installed the leaderboards' rules and views."


def _configure(admin: Couch, node: str) -> Iterator[str]:
    for section, key, value in NODE_SETTINGS:
        path, doing = f"_node/{segment(node)}/_config/{section}/{key}", f"to set {section}/{key}"
        found = admin.request("GET", path)
        if not found.ok or found.value(str, doing) != value:
            admin.request("PUT", path, value).require(doing)
            yield f"Set {section}/{key} to {value} on {printable(node)}."
