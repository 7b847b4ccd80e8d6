"""Reads a text file however an editor saved it."""

import os
from pathlib import Path

from game.errors import MazewickError
from game.levels.tiled.files import decode_text


def read_text(path: Path, limit: int, may_be_blank: bool = False) -> str:
    """The text of a file of at most `limit` bytes, in UTF-8, UTF-16, UTF-32 or Windows' Western code page."""
    try:
        if not os.path.isfile(path):
            raise MazewickError(f"{path}: there is no such file. Check its name and its folder.")
        if path.stat().st_size > limit:
            raise MazewickError(f"{path}: the file is larger than the limit of {limit >> 20} MB. Make it smaller.")
        data = path.read_bytes()
    except OSError as error:
        raise MazewickError(f"{path}: the file cannot be read ({error.strerror}). Check its permissions.") from error
    text = decode_text(data).replace("\ufeff", "")
    if "\0" in text:
        raise MazewickError(f"{path}: this is a binary file, not text. Save it again as plain text.")
    if not text.strip() and not may_be_blank:
        raise MazewickError(f"{path}: the file is empty. Restore it, or save it again.")
    return text
