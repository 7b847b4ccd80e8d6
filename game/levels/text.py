"""Reads a text file however an editor saved it."""

import stat
from pathlib import Path
from typing import BinaryIO

from game.errors import MazewickError
from game.levels.tiled.files import decode_text


def read_text(path: Path, limit: int, may_be_blank: bool = False) -> str:
    """The text of a file of at most `limit` bytes, in UTF-8, UTF-16, UTF-32 or Windows' Western code page."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise MazewickError(f"{path}: this is a folder or a device, not a file. Name a file instead.")
        with path.open("rb") as stream:
            return read_stream(stream, str(path), limit, may_be_blank)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise MazewickError(f"{path}: there is no such file. Check its name and its folder.") from error
    except OSError as error:
        raise MazewickError(f"{path}: the file cannot be read ({error.strerror}). Check its permissions.") from error


def read_stream(stream: BinaryIO, name: str, limit: int, may_be_blank: bool = False) -> str:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise MazewickError(f"{name}: the file is larger than the limit of {limit >> 20} MB. Make it smaller.")
    text = decode_text(data).replace("\ufeff", "")
    if "\0" in text:
        raise MazewickError(f"{name}: this is a binary file, not text. Save it again as plain text.")
    if not text.strip() and not may_be_blank:
        raise MazewickError(f"{name}: the file is empty. Restore it, or save it again.")
    return text
