"""Changes an index as a careful person would, so that its comments, spacing and quotes stay as they were typed."""

import codecs
import json
import re
from collections.abc import Iterator, Sequence

from game.levels.packs.index import standard_key
from game.levels.packs.typed_json import Token, tokens

_MARKS = (codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF8, "utf-8-sig")


def with_entries(text: str, key: str, entries: Sequence[object]) -> str:
    """Puts `entries` at the end of the list `key`, which is added if there is none."""
    found, items = tokens(text), [json.dumps(entry, ensure_ascii=False) for entry in entries]
    whole = list(_children(found, 0))
    places = [
        place
        for name, colon, place in zip(whole, whole[1:], whole[2:], strict=False)
        if found[colon].json == ":" and standard_key(found[name].json.strip('"')) == key
    ]
    listed = f"[{', '.join(items)}]"
    if not places:
        return _appended(text, found, 0, [f'"{key}": {listed}'])
    value = found[places[-1]]
    if value.json != "[":  # It is null.
        return text[: value.start] + listed + text[value.end :]
    return _appended(text, found, places[-1], items)


def encoded_like(text: str, old: bytes) -> bytes:
    """With the byte order mark that its editor gave it, and otherwise as UTF-8."""
    return text.encode(next((encoding for mark, encoding in _MARKS if old.startswith(mark)), "utf-8"))


def _children(found: list[Token], opening: int) -> Iterator[int]:
    """The places of the tokens directly inside a bracket, and last of all of the one that closes it."""
    depth = 0
    for place in range(opening + 1, len(found)):
        if depth == 0:
            yield place
        depth += (found[place].json in ("[", "{")) - (found[place].json in ("]", "}"))
        if depth < 0:
            return


def _appended(text: str, found: list[Token], opening: int, items: list[str]) -> str:
    inside = list(_children(found, opening))
    first, last, closing = found[inside[0]], found[inside[-1] - 1], found[inside[-1]]
    comma, own_comma = ("", ",") if last.json == "," else ("" if first is closing else ",", "")
    line_end = re.search(r"\r?\n[^\S\n]*\Z", text[last.end : closing.start])
    if line_end is None:
        added = comma + ("" if first is closing else " ") + ", ".join(items) + own_comma
        return text[: last.end] + added + text[last.end :]
    # After any comment that follows the last item.
    end = last.end + line_end.start()
    start = re.search(r"\r?\n[^\S\n]*\Z", text[found[opening].end : first.start])
    new_line = start[0] if start and first is not closing else line_end[0] + "  "
    added = ",".join(new_line + item for item in items) + own_comma
    return text[: last.end] + comma + text[last.end : end] + added + text[end:]
