"""Gathers maps with every file that they name, and rewrites their paths to suit one folder."""

import json
import os
import posixpath
import unicodedata
from collections.abc import Iterator, MutableMapping
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.errors import MazewickError
from game.levels.limits import MAX_FILE_BYTES
from game.levels.tiled.files import decode_text, find_file, is_built_in, read_bytes
from game.music_files import MUSIC_SUFFIXES
from game.rules.declaration import squash

_IMAGE_KEYS = ("image",)
_DOCUMENT_KEYS = ("source", "template")
# Properties that may name a file which the game opens. Any other file that a property names is the designer's own.
_FILE_PROPERTIES = {
    "music": MUSIC_SUFFIXES,
    "portrait": (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp"),
}

# A table, the key in it that holds a path, and whether that file names no others.
Reference = tuple[MutableMapping[str, Any], str, bool]


class Bundle:
    """Files under `folder` keep their places. Those from elsewhere go into the subfolder `guests`."""

    def __init__(self, guests: str, folder: Path | None = None) -> None:
        self.files: dict[str, bytes] = {}
        self._folder, self._guests = folder, guests
        self._names: dict[Path, str] = {}
        self._taken: set[str] = set()

    def add(self, path: Path, is_document: bool = True) -> str:
        """Takes in a file and, if it is a Tiled document, all that it names. Returns its name in the bundle."""
        if path not in self._names:
            name = self._names[path] = self._free_name(path)
            # The game has read the levels by now, so a missing or oversized file is one that they do without.
            if path.is_file() and path.stat().st_size <= MAX_FILE_BYTES:
                data = read_bytes(path)
                self.files[name] = self._rewritten(path, data) if is_document else data
        return self._names[path]

    def _free_name(self, path: Path) -> str:
        folder = self._folder
        wish = path.relative_to(folder) if folder and path.is_relative_to(folder) else Path(self._guests, path.name)
        for number in count(1):
            place = wish if number == 1 else wish.with_stem(f"{wish.stem}-{number}")
            name = unicodedata.normalize("NFC", place.as_posix())
            # A guest must not take the name of a file that comes later, and some disks ignore letter case.
            is_anothers = folder and folder / place != path and os.path.lexists(folder / place)
            if not is_anothers and name.casefold() not in self._taken:
                break
        self._taken.add(name.casefold())
        return name

    def _rewritten(self, path: Path, data: bytes) -> bytes:
        text = decode_text(data).lstrip()
        try:
            if text.startswith("{"):
                document = json.loads(text, strict=False)
                moved = self._follow(path, list(_json_references(document)))
                return json.dumps(document).encode() if moved else data
            root = ElementTree.fromstring(text)
            moved = self._follow(path, list(_xml_references(root)))
        except (ValueError, ElementTree.ParseError) as error:
            raise MazewickError(f"{path}: the file is damaged ({error}). Save it again from Tiled.") from error
        return b'<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "utf-8") if moved else data

    def _follow(self, path: Path, references: list[Reference]) -> bool:
        here = posixpath.dirname(f"/{self._names[path]}")
        written = {table[key]: is_image for table, key, is_image in references}
        moves = {
            old: posixpath.relpath("/" + self.add(find_file(path.parent, old.strip()), not is_image), here)
            for old, is_image in written.items()
        }
        for table, key, _ in references:
            table[key] = moves[table[key]]
        return any(old != new for old, new in moves.items())


def _is_path(value: object) -> bool:
    return isinstance(value, str) and bool(value) and not (is_built_in(value) or value.startswith("data:"))


def _names_file(name: object, value: object) -> bool:
    return isinstance(value, str) and value.strip().lower().endswith(_FILE_PROPERTIES.get(squash(str(name)), ()))


def _xml_references(root: ElementTree.Element) -> Iterator[Reference]:
    for element in root.iter():
        for key in _DOCUMENT_KEYS:
            if _is_path(element.get(key)):
                yield element.attrib, key, element.tag == "image"
        if element.tag == "property" and _names_file(element.get("name"), element.get("value")):
            yield element.attrib, "value", True


def _json_references(value: object) -> Iterator[Reference]:
    if isinstance(value, list):
        for item in value:
            yield from _json_references(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in (*_DOCUMENT_KEYS, *_IMAGE_KEYS) and _is_path(item):
                yield value, key, key in _IMAGE_KEYS
            elif key == "properties" and isinstance(item, dict):  # Before Tiled 1.2.
                yield from ((item, name, True) for name in item if _names_file(name, item[name]))
            elif key == "properties" and isinstance(item, list):
                entries = (entry for entry in item if isinstance(entry, dict))
                yield from ((e, "value", True) for e in entries if _names_file(e.get("name"), e.get("value")))
            elif key not in ("data", "tileproperties"):
                yield from _json_references(item)
