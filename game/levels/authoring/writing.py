"""Puts finished files on disk, whole or not at all."""

from collections.abc import Mapping
from pathlib import Path

from game.errors import MazewickError
from game.files import write_atomically


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        write_file(folder / name, data)


def write_file(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        raise MazewickError(
            f"{path}: the file cannot be written ({error.strerror}). Choose another place, or free some space."
        ) from error
