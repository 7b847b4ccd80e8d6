"""The schema of index.json, and its reader."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.errors import MazewickError, quoted
from game.levels.mazes.dialects import Dialect
from game.levels.packs import typed_json
from game.levels.text import read_text

INDEX = "index.json"
VERSION = 2
MAX_INDEX_BYTES = 4 << 20
MAX_LEVELS = 5000
ENDING_SCENES = ("beacon", "lamplighter")

Name = Annotated[str, msgspec.Meta(min_length=1, max_length=1000)]
Value = str | int | float | bool | None
# Format 1 ignored these keys whatever they held, so `extras.py` checks them, and only warns.
Extra = Any


class Entry(msgspec.Struct, frozen=True):
    file: Name
    id: Name | int | None = None
    title: str | int | None = None
    properties: dict[str, Value] = {}
    secret_hint: str = ""
    dialect: Dialect | None = None
    formerly: Extra = ""
    unlocks: Extra = ""


class Chapter(msgspec.Struct, frozen=True):
    title: str
    first_level: str
    text: str = ""
    picture: Extra = ""  # See `Pack.picture_of`.


class Ending(msgspec.Struct, frozen=True):
    title: str = "The End"
    text: str = ""
    picture: Extra = ""  # See `Pack.picture_of`.
    scene: Extra = ""  # In a `Pack`, one of ENDING_SCENES or "".


Entries = Annotated[list[Name | Entry], msgspec.Meta(max_length=MAX_LEVELS)]


class Index(msgspec.Struct, frozen=True):
    levels: Entries
    version: int = 1
    id: Name | int | None = None
    title: str | int | None = None
    author: str | None = None
    free_levels: Annotated[int, msgspec.Meta(ge=0)] = 1
    carry_score: bool = False
    bonus_levels: Entries | None = None
    chapters: list[Chapter] = []
    ending: str | Ending | None = None
    secret_ending: str | Ending | None = None
    release: Extra = ""
    description: Extra = ""
    cover: Extra = ""
    hero: Extra = ""
    map: Extra = ""


# What people call a chapter's first level when they write it from memory.
_FIRST_LEVEL_NAMES = ("first", "level", "first_level_id", "level_id", "start", "id")
_PARTS: dict[str, type[msgspec.Struct]] = {
    "levels": Entry,
    "bonus_levels": Entry,
    "chapters": Chapter,
    "ending": Ending,
    "secret_ending": Ending,
}
_JSON_WORDS = {"str": "text", "int": "a whole number", "float": "a number", "bool": "true or false"} | {
    "array": "a [list]",
    "object": "an {object}",
    "null": "null",
}
# These hold paths, or ids that default to paths. In "maps\tower.tmx", JSON sees a tab.
_PATH_KEYS = (
    *("levels", "bonus_levels", "file", "cover", "hero", "map", "picture", "music"),
    *("first_level", "formerly", "unlocks"),
)
_SWALLOWED_SLASHES = str.maketrans({"\b": "/b", "\f": "/f", "\n": "/n", "\r": "/r", "\t": "/t"})
_EXAMPLE = '{"id": "my-pack", "title": "My Pack", "levels": ["first.tmx"]}'


def read_document(path: Path) -> dict[str, Any]:
    """The file as JSON, with the keys in their standard spelling."""
    try:
        document = typed_json.loads(read_text(path, MAX_INDEX_BYTES), object_pairs_hook=_standard_pairs)
        # An escaped half of a surrogate pair is valid JSON, but no terminal or save file can hold it.
        json.dumps(document, ensure_ascii=False).encode("utf-8")
    except json.JSONDecodeError as error:
        raise MazewickError(
            f"{path}, line {error.lineno}, column {error.colno}: this is not valid JSON ({error.msg}). "
            "Check the commas, quotes and brackets there."
        ) from error
    except (RecursionError, ValueError) as error:
        raise MazewickError(f"{path}: this JSON cannot be read. Write it like {_EXAMPLE}") from error
    if not isinstance(document, dict):
        raise MazewickError(f"{path}: a pack's index is one JSON object. Write it like {_EXAMPLE}")
    # Scripts write null for what they leave unset.
    for part in (document, *(part for key in _PARTS for part in _objects(document.get(key)))):
        for key in [key for key, value in part.items() if value is None]:
            del part[key]
    for chapter in _objects(document.get("chapters")):
        name = next((name for name in ("first_level", *_FIRST_LEVEL_NAMES) if name in chapter), None)
        if name:
            first = chapter.pop(name)
            chapter["first_level"] = str(first) if isinstance(first, int) else first
    return document


def encode_document(document: dict[str, Any]) -> bytes:
    return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode("utf-8")


def check_document(document: dict[str, Any], path: Path) -> Index:
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise MazewickError(
            f"{path}: the pack has format version {version}, and this game reads up to {VERSION}. Update the game. "
            f"{about_release(version)}"
        )
    try:
        index = msgspec.convert(document, Index, strict=False)
    except msgspec.ValidationError as error:
        if str(error).endswith("`$.version`"):
            raise MazewickError(f'{path}: "version" is the format\'s: 1 or 2. {about_release(version)}') from error
        raise MazewickError(f"{path}: {_in_plain_words(str(error))}. A small index looks like {_EXAMPLE}") from error
    if not index.levels:
        raise MazewickError(f'{path}: "levels" is empty. List at least one map, as in {_EXAMPLE}')
    return index


def about_release(version: object) -> str:
    return f'If you mean the pack\'s own version, write "release": {quoted(version)} in place of "version".'


def unknown_keys(document: dict[str, Any]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each key that the game ignores, with the keys that it knows in that place."""
    parts = [(part, schema) for key, schema in _PARTS.items() for part in _objects(document.get(key))]
    parts.insert(0, (document, Index))
    for part, schema in parts:
        known = schema.__struct_fields__
        yield from ((key, known) for key in part if key not in known)


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def standard_key(key: str) -> str:
    return re.sub(r"[\s-]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key.strip())).lower()


def _standard_pairs(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    standard = {standard_key(key): value for key, value in pairs}
    return {key: _as_meant(key, value) for key, value in standard.items()}


def _as_meant(key: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_as_meant(key, item) for item in value]
    if isinstance(value, typed_json.Decimal):
        return value.spelling if key == "release" else float(value)
    if isinstance(value, str) and key in _PATH_KEYS:
        return value.translate(_SWALLOWED_SLASHES)
    return value


def _in_plain_words(message: str) -> str:
    what, _, place = message.partition(" - at ")
    what = re.sub(r"`([a-z |]+)`", _type_in_words, what.replace("Object missing required field", "missing the key"))
    what = what[:1].lower() + what[1:].replace("`", '"')
    return f"at {place.strip('`$.')}: {what}" if place else what


def _type_in_words(match: re.Match[str]) -> str:
    return " or ".join(_JSON_WORDS.get(name, f'"{name}"') for name in match[1].split(" | "))
