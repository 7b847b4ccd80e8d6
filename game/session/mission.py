"""A level to play, and where it belongs."""

from dataclasses import dataclass
from pathlib import Path

from game.errors import MazewickError
from game.levels import Pack
from game.levels.picture import LoadedLevel
from game.rules import Replay
from game.rules.progress import NO_PACK, PackOutline, Progress, carried_score


@dataclass(frozen=True)
class Mission:
    """Making one of a level that has errors raises MazewickError."""

    loaded: LoadedLevel
    pack: Pack | None = None
    id_in_pack: str = ""
    seed: int | None = None  # None: 0, or a new one for each attempt where the map has a scatter.
    is_saved: bool = True  # False for practice and demos, which are no part of anyone's progress.
    rival: Replay | None = None  # The ghost, in place of the player's own best run.

    def __post_init__(self) -> None:
        if errors := self.loaded.level.errors:
            more = f" (`mazewick inspect` lists {len(errors) - 1} more.)" if len(errors) > 1 else ""
            raise MazewickError(f"{self.loaded.path} cannot be played: {errors[0].message}{more}")

    @classmethod
    def of_pack(cls, pack: Pack, level_id: str, seed: int | None = None, *, is_saved: bool = True) -> "Mission":
        return cls(pack.load(level_id), pack, pack.level(level_id).id, seed, is_saved)

    @property
    def level_id(self) -> str:
        return self.id_in_pack if self.pack else self.loaded.path.name

    @property
    def source(self) -> Path:
        """The pack, or else the lone map."""
        return self.pack.source if self.pack else self.loaded.path

    @property
    def outline(self) -> PackOutline:
        return self.pack.outline if self.pack else PackOutline(NO_PACK)

    @property
    def title(self) -> str:
        if self.pack:
            return self.pack.level(self.level_id).title
        return self.loaded.level.settings.title or self.loaded.path.stem

    @property
    def number(self) -> str:
        """Its place in the pack, as `3/21` or `Bonus`."""
        levels = self.outline.levels
        if not self.pack or not self.is_saved:
            return ""
        return f"{levels.index(self.level_id) + 1}/{len(levels)}" if self.level_id in levels else "Bonus"

    def carried_score(self, progress: Progress) -> int:
        carries = self.pack is not None and self.pack.carry_score and self.is_saved
        return carried_score(progress, self.outline, without=self.level_id) if carries else 0
