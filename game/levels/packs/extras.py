"""The keys of an index that a pack can do without. A bad one gives a warning and the default, never an error."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from game.errors import printable, quoted
from game.levels.media import Media
from game.levels.packs.index import INDEX
from game.levels.packs.pack import PackLevel
from game.levels.tiled.faults import MapError, shortened
from game.rules.level import Problem

T = TypeVar("T")

MAX_RELEASE_LETTERS = 40
MAX_DESCRIPTION_LETTERS = 1000
MAX_FORMER_IDS = 100


class Extras:
    def __init__(self, folder: Path, root: Path | None) -> None:
        self._folder = folder
        self.media = Media(folder, root)
        self.problems: list[Problem] = []

    def text(self, what: str, value: object, most_letters: int = 1000) -> str:
        if isinstance(value, list) and all(isinstance(line, str) for line in value):
            value = "\n".join(value)
        if isinstance(value, bool) or not isinstance(value, str | int):
            self._warn(f"The {what} in {INDEX} is not text, so it is left out. Write it in quotes.")
            return ""
        text = printable(str(value).replace("\r\n", "\n")).strip()
        if len(text) > most_letters:
            self._warn(f"The {what} in {INDEX} is cut at the limit of {most_letters:,} letters. Shorten it.")
        return text[:most_letters]

    def choice(self, what: str, value: object, choices: tuple[str, ...]) -> str:
        chosen = self.text(what, value).lower()
        if chosen and chosen not in choices:
            self._warn(f"The {what} in {INDEX} is left out. Make it {' or '.join(map(quoted, choices))}.")
        return chosen if chosen in choices else ""

    def file(self, what: str, value: object, read: Callable[[str], T]) -> T | None:
        if not isinstance(value, str):
            self._warn(f"The {what} in {INDEX} is not a path, so it is left out. Write one in quotes.")
        elif value.strip():
            try:
                return read(value)
            except MapError as error:
                self._warn(f"The {what} in {INDEX} is left out. {shortened(error, self._folder)}")
        return None

    def ids(self, what: str, value: object, most: int) -> tuple[str, ...]:
        """One id, or a list of them."""
        listed = value if isinstance(value, list) else [value]
        if len(listed) > most or any(type(item) not in (str, int) for item in listed):
            wanted = "one id" if most == 1 else f"an id, or a list of at most {most}"
            self._warn(f"The {what} in {INDEX} is left out. Make it {wanted}, in quotes.")
            return ()
        return tuple(dict.fromkeys(str(item) for item in listed if item != ""))

    def linked(self, entries: tuple[PackLevel, ...]) -> Iterator[PackLevel]:
        """Leaves each former id to one level and each bonus level to one secret: the first that asks."""
        owners = {entry.id: entry.id for entry in entries}
        bonus = {entry.id: entry for entry in entries if entry.bonus}
        openers: dict[str, str] = {}
        for entry in entries:
            formerly = tuple(old for old in entry.formerly if old != entry.id and self._inherit(entry, old, owners))
            is_tied = entry.unlocks and self._tie(entry, entry.unlocks, bonus, openers)
            yield replace(entry, formerly=formerly, unlocks=entry.unlocks if is_tied else None)

    def _inherit(self, entry: PackLevel, old: str, owners: dict[str, str]) -> bool:
        owner = owners.setdefault(old, entry.id)
        if owner != entry.id:
            whose = "a level still has that id" if owner == old else f"so was {quoted(owner)}"
            self._warn(f"The level {quoted(entry.id)} was formerly {quoted(old)}, but {whose}. Remove it from one.")
        return owner == entry.id

    def _tie(self, entry: PackLevel, wanted: str, bonus: dict[str, PackLevel], openers: dict[str, str]) -> bool:
        said = f"The level {quoted(entry.id)} unlocks {quoted(wanted)}"
        if wanted not in bonus:
            names = {name: other.id for other in list(bonus.values())[:100] for name in (other.file, other.id)}
            near = get_close_matches(wanted[:100], names, n=1) if len(self.problems) < 20 else []
            mend = f"Did you mean {quoted(names[near[0]])}?" if near else 'Name an id from "bonus_levels".'
            self._warn(f"{said}, which is not the id of a bonus level. {mend}")
        elif wanted == entry.id:
            self._warn(f"{said}, which is itself. Name another bonus level.")
        elif openers.setdefault(wanted, entry.id) != entry.id:
            self._warn(f"{said}, and so does {quoted(openers[wanted])}, which keeps it. Give each secret its own.")
        else:
            return True
        return False

    def _warn(self, message: str) -> None:
        self.problems.append(Problem("warning", message))
