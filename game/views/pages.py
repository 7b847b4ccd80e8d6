"""Cuts a text into pages."""

import re

from game.views import lettering

_BLANK_LINE = re.compile(r"\n\s*\n")
_SENTENCE_ENDS = (".", "!", "?")


def pages_of(text: str, width: int, most_lines: int) -> list[tuple[str, ...]]:
    """A blank line starts a page, and so does a page that is full. Each is its wrapped lines."""
    pages = []
    for paragraph in _BLANK_LINE.split(text.replace("\r\n", "\n").replace("\r", "\n")):
        rest = paragraph.strip()
        while rest:
            page, rest = _cut_page(rest, width, most_lines)
            pages += [page] if any(page) else []
    return pages


def _cut_page(text: str, width: int, most_lines: int) -> tuple[tuple[str, ...], str]:
    most = min(lettering.MOST_CHARACTERS // 2, width * most_lines)
    head = lettering.clean(text[:most])
    lines, end = lettering.wrap(head, width), 0
    if len(lines) <= most_lines and len(text) <= most:
        return lines, ""
    for line in lines[:most_lines]:
        end = head.index(line, end) + len(line)
    # A page is better ended with a sentence, if that leaves it half full.
    sentence = max(head.rfind(mark + gap, 0, end + 1) for mark in _SENTENCE_ENDS for gap in " \n") + 1
    end = sentence if sentence > end // 2 else end
    return lettering.wrap(head[:end], width), (head[end:] + text[most:]).strip()
