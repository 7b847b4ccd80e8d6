"""Opens a map, tileset or template, in XML or JSON, as Tiled's JSON layout."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from game.levels import limits
from game.levels.tiled.faults import SAVE_AGAIN, Allowance, MapError, within
from game.levels.tiled.fields import Raw
from game.levels.tiled.files import Files, decode_text
from game.levels.tiled.xml_layout import as_json

_FIRST_MARK = re.compile(r"\S")
_TILE_TAGS = re.compile(r'(<(?:data|chunk)\b[^<>]{0,200}>)((?:\s*+<tile(?: gid="\d++")? ?/>)++)(?=\s*+</)')
_POINTS = re.compile(r"""points\s*+=\s*+["']([^"']*+)""")
_TILE_ARRAY = re.compile(r'("data"\s*+:\s*+)\[([0-9, \t\r\n]*+)\]')
_JSON_MARKS = {"map": "layers", "tileset": "tilewidth", "template": "object"}  # Old files do not say their type.


class Documents:
    def __init__(self, files: Files) -> None:
        self.files = files
        self._elements = Allowance(limits.MAX_ELEMENTS, "XML or JSON elements")
        self._values = Allowance(limits.MAX_VALUES, "XML or JSON values")

    def load(self, path: Path, kind: str) -> Raw:
        """`kind` is map, tileset or template. The content decides the format, whatever the file's name."""
        text = decode_text(self.files.read(path))
        with within(path):
            first = _FIRST_MARK.search(text)
            if first is None:
                raise MapError(f"the file is empty. Save the {kind} again from Tiled.")
            if first[0] not in "<{":
                raise MapError(f"this is not a Tiled {kind}: it is neither XML nor JSON. Save it from Tiled as one.")
            found, raw = self._xml(text) if first[0] == "<" else self._json(text)
            if found != kind:
                what = f"a {found}" if found in _JSON_MARKS else "some other document"
                raise MapError(f"this is {what}, not a Tiled {kind}. Name a {kind} file instead.")
            return raw

    def _xml(self, text: str) -> tuple[str, Raw]:
        if "<!ENTITY" in text or "<!ATTLIST" in text:
            raise MapError("the file declares XML entities, which Tiled never writes. Remove its DOCTYPE.")
        self._elements.spend(text.count("<") - text.count("<tile"))
        text = _TILE_TAGS.sub(_tags_as_csv, text)
        self._elements.spend(text.count("<tile"))
        self._values.spend(text.count("="))
        for points in _POINTS.finditer(text):
            self._elements.spend(len(points[1].split(maxsplit=limits.MAX_ELEMENTS)))
        document = text.lstrip()
        try:
            root = ElementTree.fromstring(document)
        except ElementTree.ParseError as error:
            line = error.position[0] + text.count("\n", 0, len(text) - len(document))
            raise _damaged(line, error.position[1] + 1, "XML", ErrorString(error.code)) from None
        return root.tag, as_json(root)

    def _json(self, text: str) -> tuple[str, Raw]:
        # As text, tile data goes straight to numpy instead of becoming millions of Python numbers.
        tile_commas = 0

        def as_csv(match: re.Match[str]) -> str:
            nonlocal tile_commas
            tile_commas += match[2].count(",")
            return f'{match[1]}"{match[2]}"'

        self._elements.spend(text.count("{") + text.count("["))
        text = _TILE_ARRAY.sub(as_csv, text)
        self._values.spend(text.count(",") - tile_commas)
        try:
            raw: Raw = json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            raise _damaged(error.lineno, error.colno, "JSON", error.msg) from None
        except (RecursionError, ValueError):
            raise MapError(f"the JSON is nested too deeply, or has an endless number. {SAVE_AGAIN}") from None
        guess = next((kind for kind, mark in _JSON_MARKS.items() if mark in raw), "")
        return raw["type"] if isinstance(raw.get("type"), str) else guess, raw


def _tags_as_csv(match: re.Match[str]) -> str:
    """A tag for each tile would cost a hundred times the memory. Line breaks stay, for the sake of line numbers."""
    tags = match[2].replace(" />", "/>").replace("<tile/>", "0,")
    return match[1] + tags.replace('<tile gid="', "").replace('"/>', ",")


def _damaged(line: int, column: int, language: str, reason: str) -> MapError:
    return MapError(f"line {line}, column {column}: the {language} is damaged or cut ({reason}). {SAVE_AGAIN}")
