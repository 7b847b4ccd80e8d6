"""A pack as the game uses it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from game.errors import MazewickError
from game.levels.loading import load_level
from game.levels.mazes.dialects import Dialect
from game.levels.media import TileSheet
from game.levels.packs.history import read_history
from game.levels.packs.index import Chapter, Ending
from game.levels.packs.proofs import PROOFS
from game.levels.picture import ImageSource, LoadedLevel
from game.rules.level import Problem
from game.rules.progress import PackOutline


@dataclass(frozen=True)
class PackLevel:
    id: str
    file: str  # As the index names it.
    path: Path
    title: str
    bonus: bool
    properties: Mapping[str, object] = field(default_factory=dict)
    secret_hint: str = ""
    dialect: Dialect | None = None
    problem: str | None = None  # Why it cannot be opened, if listing it shows that already.
    formerly: tuple[str, ...] = ()  # Ids that it had before. No other level has or claims them.
    unlocks: str | None = None  # The bonus level that its secret opens. No other level names the same one.

    @property
    def overrides(self) -> dict[str, object]:
        """All that the pack changes in the map."""
        return {**self.properties, "title": self.title} | ({"hint": self.secret_hint} if self.secret_hint else {})


@dataclass(frozen=True)
class Pack:
    id: str
    title: str
    author: str
    free_levels: int
    carry_score: bool  # The score shown includes the best of every other level won.
    levels: tuple[PackLevel, ...]
    bonus_levels: tuple[PackLevel, ...]
    chapters: tuple[Chapter, ...]
    ending: Ending | None
    secret_ending: Ending | None
    source: Path  # What to open to get this pack again: its folder or its zip.
    index: Path
    is_archive: bool  # Then `folder` is a copy, gone when the game ends.
    is_confined: bool  # It came in a zip, so it may use no file outside `folder`.
    read_problems: tuple[Problem, ...] = ()
    # The pack's own face. A file that is missing or bad is None here, with a warning in `read_problems`.
    release: str = ""  # Order two with `compare_releases`.
    description: str = ""
    cover: ImageSource | None = None
    hero: TileSheet | None = field(default=None, compare=False)
    map: Path | None = None  # The world map. It is there, but has not been read.
    pictures: Mapping[str, ImageSource] = field(default_factory=dict)  # By their paths in the index.

    @property
    def folder(self) -> Path:
        return self.index.parent

    @property
    def root(self) -> Path | None:
        """The folder that all its files must be in, if any."""
        return self.folder if self.is_confined else None

    @property
    def proofs(self) -> Path:
        return self.folder / PROOFS

    @property
    def all_levels(self) -> tuple[PackLevel, ...]:
        return self.levels + self.bonus_levels

    @cached_property
    def outline(self) -> PackOutline:
        normal, bonus = (tuple(entry.id for entry in entries) for entries in (self.levels, self.bonus_levels))
        unlocks = tuple((entry.id, entry.unlocks) for entry in self.all_levels if entry.unlocks)
        formerly = tuple((old, entry.id) for entry in self.all_levels for old in entry.formerly)
        first = None
        if history := read_history(self.folder):
            first = PackOutline(self.id, history.first_levels, (), history.first_free_levels)
            formerly += history.renamed
        return PackOutline(self.id, normal, bonus, self.free_levels, unlocks, formerly, first)

    def picture_of(self, part: Chapter | Ending) -> ImageSource | None:
        return self.pictures.get(part.picture) if isinstance(part.picture, str) else None

    def level(self, level_id: str) -> PackLevel:
        for entry in self.all_levels:
            if entry.id == level_id:
                return entry
        nearest = get_close_matches(level_id[:200], [entry.id for entry in self.all_levels], n=1, cutoff=0)[0]
        raise MazewickError(f'{self.source}: the pack has no level with the id "{level_id}". Did you mean "{nearest}"?')

    def load(self, level_id: str, dialect: Dialect | None = None) -> LoadedLevel:
        """Reads one level with the pack's overrides, locked or not."""
        entry = self.level(level_id)
        if entry.problem:
            raise MazewickError(entry.problem)
        try:
            return load_level(
                entry.path, dialect or entry.dialect, entry.overrides, root=self.root, overrides_folder=self.folder
            )
        except MazewickError as error:
            if not self.is_archive:
                raise
            raise MazewickError(str(error).replace(str(self.folder), str(self.source))) from error
