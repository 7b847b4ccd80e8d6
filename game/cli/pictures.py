"""Writes the pictures that commands make."""

from __future__ import annotations

import io
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import MazewickError
from game.files import reason, write_atomically

if TYPE_CHECKING:
    from PIL import Image

_QUICK_FROM_PIXELS = 4096 * 4096


def check_target(output: Path, inputs: list[Path]) -> None:
    try:
        is_folder, is_input = output.is_dir(), output.exists() and any(output.samefile(used) for used in inputs)
    except OSError as error:
        raise MazewickError(f"{output} cannot be written: {reason(error)}. Choose another place.") from error
    if is_folder:
        raise MazewickError(f"{output} is a folder. Name a file, as in -o map.png.")
    if is_input:
        raise MazewickError(f"{output} is one of the files that the picture is made from. Choose another name.")


def save(image: Image.Image, output: Path) -> None:
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=1 if image.width * image.height > _QUICK_FROM_PIXELS else 6)
    try:
        if output.exists() and not output.is_file():  # A pipe or a device is written to, never replaced.
            output.write_bytes(data.getvalue())
        else:
            write_atomically(output.resolve(), data.getvalue())
    except OSError as error:
        raise MazewickError(f"{output} cannot be written: {reason(error)}. Choose another place.") from error
