"""What the map and the list both know of a pack's levels. Maps are read and drawn a little in each frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import Image

from game.frame_jobs import Chore, Steps
from game.levels import Chapter, Pack
from game.rules.progress import (
    EXIT,
    SECRET_EXIT,
    LevelRecord,
    Progress,
    StoryEntry,
    carried_score,
    level_record,
    secrets_found,
    story_list,
)
from game.session.secrets import count_secrets
from game.views.input.controls import Command
from game.views.previews import Preview, draw_picture, read_preview


@dataclass(eq=False)
class Listed:
    """One level, as this player has it."""

    entry: StoryEntry
    title: str
    number: str
    chapter: Chapter | None  # A bonus level's is that of the level before it.
    record: LevelRecord
    wins_to_open: int
    preview: Preview | None = None  # Until its map has been read.
    thumbnail: Image.Image | None = None

    @property
    def timed_exit(self) -> str | None:
        """The class of exit whose best run can be watched: the ordinary one, if it has one."""
        fingerprint = self.preview.fingerprint if self.preview else ""
        return next((way_out for way_out in (EXIT, SECRET_EXIT) if self.record.best_run(fingerprint, way_out)), None)

    @property
    def best_ticks(self) -> int | None:
        """To the ordinary exit."""
        best = self.record.best_run(self.preview.fingerprint) if self.preview else None
        return best.ticks if best else None

    @property
    def hides_secret(self) -> bool:
        return bool(self.preview and self.preview.has_secret and not self.entry.secret_found)

    @property
    def medals(self) -> set[str]:
        """Those on offer, and those won when it offered others."""
        return {*(self.preview.medals if self.preview else ()), *self.record.medals}

    @property
    def extras(self) -> list[tuple[Command, str]]:
        has_hint = self.entry.completed and self.hides_secret and self.preview and self.preview.hint
        extras = [(Command.WATCH, "Watch best")] if self.timed_exit else []
        return extras + ([(Command.HINT, "Hint")] if has_hint else [])


class Listing:
    def __init__(self, pack: Pack, progress: Progress, on_learn: Callable[[Listed | None], object]) -> None:
        """`on_learn` hears of each level that is read or drawn, and with None of the count of secrets."""
        self.pack, self._on_learn = pack, on_learn
        self.levels: dict[str, Listed] = {}  # By id, in the list's order.
        self.secrets: int | None = None  # How many the pack holds, once they are counted.
        self._drawn: set[str] = set()
        self._drawing, self._counting = Chore(), Chore()
        self._chores = [self._drawing, self._counting]
        self._counting.begin(self._count_secrets())
        self.follow(progress)

    def follow(self, progress: Progress) -> None:
        pack, known = self.pack, self.levels
        self.progress, self.levels = progress, {}
        entries, starts = story_list(progress, pack.outline), {c.first_level: c for c in reversed(pack.chapters)}
        reach = pack.free_levels + sum(entry.completed and not entry.bonus for entry in entries)
        titles, number, chapter = {level.id: level.title for level in pack.all_levels}, 0, None
        for entry in entries:
            number += not entry.bonus
            chapter = chapter if entry.bonus else starts.get(entry.id, chapter)
            record, label = level_record(progress, pack.outline, entry.id), "Bonus" if entry.bonus else str(number)
            level = self.levels[entry.id] = Listed(entry, titles[entry.id], label, chapter, record, number - reach)
            if old := known.get(entry.id):
                level.preview, level.thumbnail = old.preview, old.thumbnail

    def tally(self) -> str:
        progress, pack = self.progress, self.pack
        won = sum(level.entry.completed and not level.entry.bonus for level in self.levels.values())
        found = len(secrets_found(progress, pack.outline))
        notes = [f"Won {won}/{len(pack.levels)}"]
        if self.secrets is None:
            notes += [f"Secrets {found}"] if found or pack.bonus_levels else []
        elif total := max(found, self.secrets):
            notes.append(f"Secrets {found}/{total}")
        notes += [f"Score {carried_score(progress, pack.outline)}"] if pack.carry_score else []
        return "   ".join(notes)

    def is_busy(self, read: Sequence[Listed], drawn: Sequence[Listed]) -> bool:
        lacks = any(level.preview is None for level in read) or any(d.entry.id not in self._drawn for d in drawn)
        return lacks or any(chore.is_busy for chore in self._chores)

    def advance(self, seconds: float, read: Sequence[Listed], drawn: Sequence[Listed]) -> None:
        """Reads and draws those, the first first."""
        if unread := next((level for level in read if level.preview is None), None):
            unread.preview = read_preview(self.pack, unread.entry.id)
            self._on_learn(unread)
            return
        undrawn = next((level.entry.id for level in drawn if level.entry.id not in self._drawn), None)
        if undrawn and not self._drawing.is_busy:
            self._drawing.begin(self._draw(undrawn))
        self._chores.reverse()  # They take turns.
        next((chore for chore in self._chores if chore.is_busy), self._drawing).advance(seconds)

    def close(self) -> None:
        for chore in self._chores:
            chore.cancel()

    def _draw(self, level_id: str) -> Steps[None]:
        self._drawn.add(level_id)
        picture = yield from draw_picture(self.pack, level_id)
        if level := self.levels.get(level_id):
            level.thumbnail = picture
            self._on_learn(level)

    def _count_secrets(self) -> Steps[None]:
        _, self.secrets = yield from count_secrets(self.progress, self.pack)
        self._on_learn(None)
