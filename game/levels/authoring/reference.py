"""The tables of docs/reference.md, made from the rules' declarations."""

from collections.abc import Iterable, Sequence

from game.levels.authoring.stock import spelt
from game.levels.authoring.tiled_types import is_list_of_choices
from game.rules.catalogue import KINDS, MAP_PROPERTIES
from game.rules.declaration import Property

MARKER = "<!-- The rest of this page is written by `python -m game.levels.authoring`. -->\n"
_TYPES = {
    "flag": "flag",
    "whole": "whole number",
    "seconds": "seconds",
    "speed": "number",
    "text": "text",
    "object": "object",
    "route": "object",
    "drops": "text",
}


def with_tables(page: str) -> str:
    """The page's own opening, up to the marker, and fresh tables."""
    classes = [
        (f"`{kind.name}`", kind.summary, ", ".join(f"`{item.name}`" for item in kind.properties))
        for kind in KINDS.values()
    ]
    owners: dict[Property, list[str]] = {}
    for kind in KINDS.values():
        for item in kind.properties:
            owners.setdefault(item, []).append(f"`{kind.name}`")
    headings = ("Property", "Takes", "Default", "Meaning")
    sections = {
        "Classes": _table(("Class", "What it does", "Properties"), classes),
        "Properties of classes": _table(
            ("Class", *headings), ((", ".join(names), *_row(item)) for item, names in owners.items())
        ),
        "Properties of the map": _table(headings, map(_row, MAP_PROPERTIES)),
    }
    return page.partition(MARKER)[0] + MARKER + "".join(f"\n## {title}\n\n{text}" for title, text in sections.items())


def _row(declared: Property) -> tuple[str, ...]:
    takes = _TYPES.get(declared.type) or ", ".join(f"`{choice}`" for choice in declared.choices if choice)
    takes = f"any of {takes}" if is_list_of_choices(declared) else takes
    more = {"label": "any word", "amount": "a number"}.get(declared.type)
    default = "" if declared.default in (None, "") else f"`{spelt(declared.default)}`"
    return f"`{declared.name}`", " or ".join(filter(None, (takes, more))) or declared.type, default, declared.summary


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(map(_cell, row))} |\n" for row in (headings, ["---"] * len(headings), *rows))
