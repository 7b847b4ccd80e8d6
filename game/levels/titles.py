"""Finds a level's title without reading the level, so that a long pack is listed at once."""

import contextlib
import re
from pathlib import Path
from xml.etree import ElementTree

import msgspec

from game.levels.limits import MAX_FILE_BYTES
from game.levels.tiled.files import decode_text
from game.rules.declaration import squash

# Tiled writes a map's properties before all else.
_HEAD_BYTES = 64 * 1024


class _JsonProperty(msgspec.Struct):
    name: str = ""
    value: object = ""


class _JsonMap(msgspec.Struct):
    properties: list[_JsonProperty] | dict[str, object] = []


def title_from_name(path: Path) -> str:
    words = " ".join(re.split(r"[\s_-]+", path.stem)).strip()
    return words[:1].upper() + words[1:] or path.name


def natural_key(name: str) -> list[str | int]:
    """Sorts 2 before 10, whatever the letter case."""
    return [int(part) if number % 2 else part for number, part in enumerate(re.split(r"([0-9]+)", name.casefold()))]


def peek_title(path: Path) -> str:
    """The map's `title`; failing that, for whatever reason, one made from the file's name."""
    properties: dict[str, object] = {}
    with contextlib.suppress(OSError, ValueError, RecursionError, ElementTree.ParseError, msgspec.MsgspecError):
        if path.is_file():
            with path.open("rb") as file:
                head = file.read(_HEAD_BYTES)
                if decode_text(head).lstrip().startswith("{"):
                    properties = _json_properties(decode_text(head + file.read(MAX_FILE_BYTES)))
                else:
                    properties = _xml_properties(decode_text(head[: head.rfind(b">") // 2 * 2 + 2]))
    titles = (str(value).strip() for name, value in properties.items() if squash(name) == "title")
    return next(titles, "") or title_from_name(path)


def _json_properties(text: str) -> dict[str, object]:
    found = msgspec.json.decode(text, type=_JsonMap).properties
    return found if isinstance(found, dict) else {item.name: item.value for item in found}


def _xml_properties(text: str) -> dict[str, object]:
    if "<!ENTITY" in text:
        return {}
    parser: ElementTree.XMLPullParser[ElementTree.Element] = ElementTree.XMLPullParser(("start",))
    parser.feed(text.lstrip())
    _, root = next(parser.read_events(), (None, None))  # type: ignore[misc]
    found = root.iterfind("properties/property") if isinstance(root, ElementTree.Element) else ()
    return {item.get("name", ""): item.get("value") or item.text or "" for item in found}
