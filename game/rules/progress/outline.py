"""What progress knows of a pack, and a player's progress under the ids that the pack has today."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.progress.merging import merge_levels
from game.rules.progress.model import Claim, LevelRecord, PackProgress, Progress

# The pack id under which maps and mazes that belong to no pack are kept.
NO_PACK = ""


@dataclass(frozen=True)
class PackOutline:
    """All that progress needs to know of a pack: its level ids, in order."""

    id: str
    levels: tuple[str, ...] = ()
    bonus_levels: tuple[str, ...] = ()
    free_levels: int = 1
    unlocks: tuple[tuple[str, str], ...] = ()  # A level, and the bonus level that its secret opens.
    formerly: tuple[tuple[str, str], ...] = ()  # An id that a level had, and the id that it has.
    first: "PackOutline | None" = None  # The pack as it first came to this computer, if it has been updated.


def same_levels(renamed: Iterable[tuple[str, str]], current: Iterable[str] = ()) -> dict[str, str]:
    """One id for all the ids that a level has had: the `current` one, if there is one.

    A renaming counts both ways, since another computer may have a later version of the pack than this one.
    """
    aliases: dict[str, list[str]] = {}
    for old, new in sorted(renamed):
        aliases.setdefault(old, []).append(new)
        aliases.setdefault(new, []).append(old)
    ids = {level: level for level in current}
    for start in (list(ids), *([level] for level in aliases)):
        waiting = [ids.setdefault(level, level) for level in start]
        for level in waiting:
            for alias in aliases.get(level, ()):
                if alias not in ids:
                    ids[alias] = ids[level]
                    waiting.append(alias)
    return ids


def current_ids(progress: Progress, pack: PackOutline) -> dict[str, str]:
    return same_levels({*progress.pack(pack.id).renamed, *pack.formerly}, (*pack.levels, *pack.bonus_levels))


def pack_progress(progress: Progress, pack: PackOutline) -> PackProgress:
    """What is saved for the pack, with all that a level earned under an old id moved to its present one."""
    saved = progress.pack(pack.id)
    if not (saved.renamed or pack.formerly):
        return saved
    ids = current_ids(progress, pack)
    levels: dict[str, LevelRecord] = {}
    for level, record in saved.levels.items():
        level = ids.get(level, level)
        levels[level] = merge_levels(levels.get(level, record), record)
    return PackProgress(
        levels,
        frozenset(
            Claim(c.held, ids.get(c.level, c.level), c.bonus and ids.get(c.bonus, c.bonus)) for c in saved.claims
        ),
        frozenset(ids.get(level, level) for level in saved.opened),
        saved.renamed | set(pack.formerly),
    )


def level_record(progress: Progress, pack: PackOutline, level_id: str) -> LevelRecord:
    return pack_progress(progress, pack).levels.get(level_id) or LevelRecord()
