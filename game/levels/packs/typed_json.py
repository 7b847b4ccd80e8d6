"""JSON as people type it: comments, any quotes, spare or forgotten commas, bare keys and lone backslashes."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_DOUBLE, _SINGLE = '"\u201c\u201d\u201e\u201f\u00ab\u00bb', "'\u2018\u2019\u201a"
_QUOTES = _DOUBLE + _SINGLE
_SKIPPED = r"[\s\u200b]++|(?://|#)[^\r\n]*+|/\*.*?\*/|```\w*+"  # The last is what surrounds code copied from a page.
# A quote that could also be part of the text ends it only where JSON goes on.
_GOES_ON = rf"(?=[^\S\r\n]*+(?:[:\]}}\r\n#]|//|/\*|\Z|,[^\S\r\n]*+(?:[{_QUOTES}\[\]{{}}\r\n#/]|[\w-]++\s*+:)))"
_ANY_QUOTES = "|".join(rf"[{marks}](?:\\.|[^\\\r\n])*?[{marks}]{_GOES_ON}" for marks in (_DOUBLE, _SINGLE))
_TOKENS = tuple(
    re.compile(rf"(?P<skipped>{_SKIPPED})|(?P<text>{text})|(?P<word>[\w.+-]++)|(?P<mark>.)", re.DOTALL)
    for text in (rf'"(?:\\.|[^\\"])*+"|{_ANY_QUOTES}', _ANY_QUOTES)
)
_ESCAPE = re.compile(r"""\\(u[0-9a-fA-F]{4}|["\\/bfnrt'])?|\"""")
_FILE_NAME = re.compile(r"\.[A-Za-z]\w{1,9}\Z")
_WORDS = {"true": "true", "false": "false", "null": "null", "none": "null"}
_MOST_TOKENS = 300_000


class Decimal(float):
    """A number that remembers its spelling, in which 1.10 is not 1.1."""

    spelling: str

    def __new__(cls, spelling: str) -> "Decimal":
        number = super().__new__(cls, spelling)
        number.spelling = spelling
        return number


class Token(NamedTuple):
    json: str  # As JSON spells it.
    start: int
    end: int

    @property
    def is_plain_value(self) -> bool:
        return self.json not in ("{", "}", "[", "]", ",", ":")


def loads(text: str, **options: Any) -> Any:
    """Raises JSONDecodeError with a line of `text`."""
    options |= {"strict": False, "parse_float": Decimal}
    try:
        return json.loads(text, **options)
    except json.JSONDecodeError:
        return json.loads(_as_json(text, tokens(text)), **options)


def tokens(text: str) -> list[Token]:
    """By the first way of pairing its quotes that makes it JSON."""
    errors = []
    for pattern in _TOKENS:
        found = list(_scan(pattern, text))
        try:
            json.loads(_as_json(text, found), strict=False)
        except json.JSONDecodeError as error:
            errors.append(error)
        else:
            return found
    raise errors[0]


def _scan(pattern: re.Pattern[str], text: str) -> Iterator[Token]:
    for count, match in enumerate(pattern.finditer(text)):
        if count > _MOST_TOKENS:
            raise ValueError("too long to mend")
        if match.lastgroup == "text":
            yield Token(_string(match[0][1:-1]), *match.span())
        elif match.lastgroup != "skipped":
            yield Token(_WORDS.get(match[0].lower(), match[0]), *match.span())
            if match.lastgroup == "mark" and match[0] not in "{}[],:":
                return  # Nothing mends this, and each further open quote would be searched to its end.


def _string(content: str) -> str:
    lone = "/" if _FILE_NAME.search(content) else "\\\\"
    mends = {"\\": lone, '"': '\\"', "\\'": "'"}
    return '"' + _ESCAPE.sub(lambda match: mends.get(match[0], match[0]), content) + '"'


def _as_json(text: str, found: list[Token]) -> str:
    """Keeps each token's line and, nearly, its column."""
    parts: list[str] = []
    last = Token("[", 0, 0)
    for token, following in zip(found, [*(token.json for token in found[1:]), ""], strict=False):
        gap, spelt = re.sub(r"[^\n]", " ", text[last.end : token.start]), token.json
        is_after_value = last.is_plain_value or last.json in "]}"
        if is_after_value and "\n" in gap and (token.is_plain_value or spelt in "[{"):
            gap = "," + gap
        if spelt == "," and following in ("]", "}", ",", ""):
            spelt = " "
        elif following == ":" and spelt[0].isalpha():
            spelt = f'"{spelt}"'
        parts += (gap, spelt)
        last = token
    return "".join(parts)
