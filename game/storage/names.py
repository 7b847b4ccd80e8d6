"""Players' names: any script, always only text."""

import unicodedata

from game.errors import MazewickError

MAX_NAME_LENGTH = 64
# Persian, the Indic scripts and emoji need these two, though they print nothing themselves.
_JOINERS = "\u200c\u200d"


def tidy_name(text: str) -> str:
    """One line of visible characters, cut to length. It is empty if nothing visible is left."""
    kept = "".join(c for c in text[: MAX_NAME_LENGTH * 16] if c.isprintable() or c.isspace() or c in _JOINERS)
    return unicodedata.normalize("NFC", " ".join(kept.split()))[:MAX_NAME_LENGTH].strip(" " + _JOINERS)


def checked_name(text: str) -> str:
    if len(unicodedata.normalize("NFC", text.strip())) > MAX_NAME_LENGTH:
        raise MazewickError(f"A player's name has at most {MAX_NAME_LENGTH} characters. Choose a shorter one.")
    if not (name := tidy_name(text)):
        raise MazewickError("A player's name cannot be empty. Type at least one visible character.")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case or in how an accent is encoded."""
    return unicodedata.normalize("NFC", tidy_name(name).casefold())
