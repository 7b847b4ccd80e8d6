"""Where a player stands in a pack, and what comes next. Nothing here draws."""

import contextlib
from collections.abc import Iterator
from itertools import pairwise

from game import folders
from game.errors import MazewickError
from game.levels import Chapter, Ending, Pack, installed_packs, load_pack
from game.levels.packs.reader import installed_folder
from game.rules.progress import Progress, level_record, next_level, story_list
from game.session.secrets import secret_count
from game.storage.migrations import LAST_PLAYED as LAST_PLAYED
from game.storage.profile import Profile

_LAST_ADVENTURE = "last_adventure"  # Like LAST_PLAYED, but never an arena of the Blast Trial.


def remember_place(profile: Profile, pack: Pack, level_id: str) -> None:
    profile.settle(pack.outline)
    profile.choose(LAST_PLAYED, pack.id, level_id)
    if pack.source != folders.BLAST_TRIAL:
        profile.choose(_LAST_ADVENTURE, pack.id, level_id)
    is_held = any(pack.source.is_relative_to(folder) for folder in (folders.TILEMAPS, installed_folder()))
    profile.choose(_source_key(pack.id), *(() if is_held else (str(pack.source),)))


def known_packs() -> Iterator[Pack]:
    for folder in (folders.STORY, folders.BLAST_TRIAL):
        with contextlib.suppress(MazewickError):
            yield load_pack(folder)
    yield from installed_packs()


def place_to_continue(progress: Progress) -> tuple[Pack, str | None]:
    """The pack last played if it is still there, or else the story; and its level, or None when all are won.

    The Blast Trial is a break from that pack, and takes its place only when it has no level left.
    """
    pack = _pack_under(progress, LAST_PLAYED)
    if pack.source == folders.BLAST_TRIAL:
        adventure = _pack_under(progress, _LAST_ADVENTURE)
        pack = adventure if level_to_continue(progress, adventure) else pack
    return pack, level_to_continue(progress, pack)


def has_begun(progress: Progress, pack: Pack) -> bool:
    is_won = any(entry.completed for entry in story_list(progress, pack.outline))
    return is_won or _last_level(progress, pack) is not None


def _pack_under(progress: Progress, key: str) -> Pack:
    last = progress.chosen(key)
    return (_find_pack(progress, last[0]) if last else None) or load_pack(folders.STORY)


def _last_level(progress: Progress, pack: Pack) -> str | None:
    places = (progress.chosen(key) for key in (LAST_PLAYED, _LAST_ADVENTURE))
    return next((place[-1] for place in places if place[:1] == (pack.id,)), None)


def _find_pack(progress: Progress, pack_id: str) -> Pack | None:
    for source in progress.chosen(_source_key(pack_id)):
        with contextlib.suppress(MazewickError):
            if (pack := load_pack(source)).id == pack_id:
                return pack
    return next((pack for pack in known_packs() if pack.id == pack_id), None)


def _source_key(pack_id: str) -> str:
    return f"source.{pack_id}"


def level_to_continue(progress: Progress, pack: Pack) -> str | None:
    level_id = _last_level(progress, pack)
    is_unfinished = any(e.id == level_id and not (e.locked or e.completed) for e in story_list(progress, pack.outline))
    return level_id if is_unfinished else next_level(progress, pack.outline, level_id)


def level_after(progress: Progress, pack: Pack, level_id: str) -> str | None:
    """The next in the list if that is open, or else any that is still to be won."""
    entries = story_list(progress, pack.outline)
    following = next((after for entry, after in pairwise(entries) if entry.id == level_id), None)
    return following.id if following and not following.locked else next_level(progress, pack.outline, level_id)


def require_open(progress: Progress, pack: Pack, level_id: str) -> None:
    level = pack.level(level_id)
    if not any(entry.id == level.id and not entry.locked for entry in story_list(progress, pack.outline)):
        mend = "Take a secret exit to unlock it" if level.bonus else "Win the levels before it first"
        raise MazewickError(f'{pack.source}: the level "{level.id}" is locked. {mend}.')


def chapter_starting_at(pack: Pack, level_id: str) -> Chapter | None:
    return next((chapter for chapter in pack.chapters if chapter.first_level == level_id), None)


def endings_earned(progress: Progress, pack: Pack) -> list[Ending]:
    """The ending for winning the last level, and then the one for every secret."""
    if not level_record(progress, pack.outline, pack.levels[-1].id).completed:
        return []
    found, total = secret_count(progress, pack) if pack.secret_ending else (0, 0)
    return [ending for ending in (pack.ending, pack.secret_ending if found == total > 0 else None) if ending]


def endings_due(progress: Progress, pack: Pack, just_won: str) -> list[Ending]:
    """Winning the last level always shows them. Any other win shows those not yet seen."""
    earned = endings_earned(progress, pack)
    return earned if just_won == pack.levels[-1].id else earned[len(progress.chosen(_seen_key(pack))) :]


def mark_endings_seen(profile: Profile, pack: Pack) -> None:
    profile.choose(_seen_key(pack), *("seen" for _ in endings_earned(profile.progress, pack)))


def _seen_key(pack: Pack) -> str:
    return f"endings.{pack.id}"
