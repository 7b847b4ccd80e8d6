"""Passwords go in the system's keyring or nowhere. A keyring that is missing, locked or stuck is as good as none."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from game.storage.online.tasks import in_background

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

T = TypeVar("T")

PASSWORD_VARIABLE = "MAZEWICK_PASSWORD"
KEYRING_SECONDS = 8.0
_SERVICE = "Mazewick"


def from_environment() -> str | None:
    return os.environ.get(PASSWORD_VARIABLE) or None


def remember(key: str, password: str) -> bool:
    """False if no keyring took it."""

    def store(ring: "KeyringBackend") -> bool:
        ring.set_password(_SERVICE, key, password)
        return True

    return bool(_ask_keyring(store))


def recall(key: str) -> str | None:
    return _ask_keyring(lambda ring: ring.get_password(_SERVICE, key))


def forget(key: str) -> None:
    _ask_keyring(lambda ring: ring.delete_password(_SERVICE, key))


def _ask_keyring(question: Callable[["KeyringBackend"], T]) -> T | None:
    def ask() -> T | None:
        import keyring  # Slow to load, and most players never need it.

        ring = keyring.get_keyring()
        # Below 1 are the stand-ins that fail, forget, or write a plain file.
        return question(ring) if ring.priority >= 1 else None

    try:
        return in_background(ask).result(KEYRING_SECONDS)
    except Exception:  # Each platform's backend raises errors of its own.
        return None
