"""Imported species. Each is one whole document, kept as a file on this computer and in the saves that hold one."""

import io
import struct
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from PIL import Image

from game.errors import MazewickError
from game.files import reason, write_atomically
from game.rules.battle import Species
from game.storage.documents import encode, parse, read_document, versioned

IMPORTED_VERSION = 1
LARGEST_SOURCE_SIDE = 1024
SPRITE_SIDE = 96

Png = Annotated[bytes, Meta(max_length=64 * 2**10)]


class Imported(Struct, frozen=True):
    version: int
    species: Species
    sprite: Png | None = None
    shiny_sprite: Png | None = None

    def as_text(self) -> str:
        return encode(self).decode()


@lru_cache(maxsize=2048)
def imported_from_text(text: str) -> Imported | None:
    """None for a document that is damaged or from a later version. It may have come from a sync server."""
    try:
        return versioned(parse(text.encode("utf-8", "replace")), Imported, IMPORTED_VERSION)
    except MazewickError:
        return None


def decode_sprite(png: bytes) -> Image.Image | None:
    """The picture, cut to what it shows and at most `SPRITE_SIDE` a side; None if it is not a small, whole PNG."""
    try:
        with Image.open(io.BytesIO(png), formats=["PNG"]) as file:
            if max(file.size) > LARGEST_SOURCE_SIDE:
                return None
            image: Image.Image = file.convert("RGBA")
    except (OSError, ValueError, SyntaxError, struct.error, Image.DecompressionBombError):
        return None
    shown = image.getchannel("A").getbbox()
    if shown is None:
        return None
    image = image.crop(shown)
    image.thumbnail((SPRITE_SIDE, SPRITE_SIDE), Image.Resampling.NEAREST)
    return image


class ImportedFolder:
    def __init__(self, home: Path) -> None:
        self.path = home / "species"

    def read_all(self, on_problem: Callable[[str], None]) -> dict[str, Imported]:
        found = {}
        for path in sorted(self.path.glob("[!.]*.json")):
            try:
                imported = read_document(path, Imported, IMPORTED_VERSION)
            except OSError as error:
                on_problem(f"{path} is left out: {reason(error)}. Import that species again.")
            except MazewickError as error:
                on_problem(f"{path} is left out: {error}. Import that species again.")
            else:
                found[imported.species.id] = imported
        return found

    def add(self, imported: Imported) -> None:
        """Sprites that an earlier import fetched are kept."""
        path = self.path / f"{imported.species.id}.json"
        if imported.sprite is None and (earlier := self._earlier(path)):
            imported = Imported(IMPORTED_VERSION, imported.species, earlier.sprite, earlier.shiny_sprite)
        try:
            write_atomically(path, encode(imported, indent=1))
        except OSError as error:
            raise MazewickError(f"{path} could not be written: {reason(error)}. Make the folder writable.") from error

    @staticmethod
    def _earlier(path: Path) -> Imported | None:
        try:
            return read_document(path, Imported, IMPORTED_VERSION)
        except (OSError, MazewickError):
            return None
