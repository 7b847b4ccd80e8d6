"""Asks for a password without showing it."""

import getpass
import sys

from game.errors import MazewickError, one_line
from game.storage.online.passwords import PASSWORD_VARIABLE, from_environment


def ask_password(user: str, *, twice: bool = False) -> str:
    """From the environment, or else typed, or else the first line of a piped input."""
    try:
        password = from_environment() or _entered(user, twice)
    except (EOFError, UnicodeError):
        password = ""
    if not (password := password.rstrip("\r\n")):
        raise MazewickError(f"No password was given for {user}. Type one at the prompt, or set {PASSWORD_VARIABLE}.")
    return password


def _entered(user: str, twice: bool) -> str:
    if sys.stdin is None:  # Closed, as under some schedulers.
        return ""
    if not sys.stdin.isatty():
        return sys.stdin.readline()
    password = getpass.getpass(f"Password for {one_line(user)}: ")
    if twice and getpass.getpass("The same again: ") != password:
        raise MazewickError("The two passwords differ. Try again.")
    return password
