"""Puts finished files on disk, whole or not at all."""

import os
import secrets
from collections.abc import Mapping
from pathlib import Path

from game.errors import MazewickError


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        write_file(folder / name, data)


def write_file(path: Path, data: bytes) -> None:
    scratch = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            scratch.write_bytes(data)
            os.replace(scratch, path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise MazewickError(
            f"{path}: the file cannot be written ({error.strerror}). Choose another place, or free some space."
        ) from error
