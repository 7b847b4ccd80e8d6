"""Mistakes in a pack as a whole. Each level has its own lint besides."""

import contextlib
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

from game.errors import MazewickError, quoted
from game.levels.loading import load_level
from game.levels.packs.index import INDEX
from game.levels.packs.pack import Pack
from game.levels.packs.strays import unlisted_files
from game.levels.world_map.lint import lint_world_map
from game.rules.level import Level, Problem

_MOST_LEFT_OUT = 100


def lint_pack(pack: Pack, levels: Mapping[str, Level] | None = None) -> list[Problem]:
    """`levels` holds, by id, those that could be read. Without it they are read here."""
    levels = dict(_readable(pack)) if levels is None else levels
    problems = [*pack.read_problems, *_chapters(pack), *_left_out(pack)]
    # A level that cannot be read may hold any secret, and is reported where it is opened.
    is_whole = all(entry.id in levels for entry in pack.all_levels)
    with_secret = {level_id for level_id, level in levels.items() if level.has_secret}
    problems += _secrets(pack, with_secret) if is_whole else ()
    return problems + lint_world_map(pack, with_secret if is_whole else None)


def _readable(pack: Pack) -> Iterator[tuple[str, Level]]:
    for entry in pack.all_levels:
        try:
            yield entry.id, pack.load(entry.id).level
        except MazewickError:
            continue


def _chapters(pack: Pack) -> Iterator[Problem]:
    normal = {entry.id for entry in pack.levels}
    for chapter in pack.chapters:
        if chapter.first_level not in normal:
            yield Problem(
                "warning",
                f"The chapter {quoted(chapter.title)} begins at {quoted(chapter.first_level)}, which is not the id "
                'of a level under "levels". Correct its "first_level".',
            )


def _left_out(pack: Pack) -> Iterator[Problem]:
    listed = [*(entry.path for entry in pack.all_levels), *([pack.map] if pack.map else [])]
    with contextlib.suppress(MazewickError):  # A folder too big to search.
        for file, path in islice(unlisted_files(pack.folder, listed), _MOST_LEFT_OUT):
            if _is_level(pack, path):
                mend = f"List it with `mazewick add PACK {quoted(file)}`, or move it out."
                yield Problem("warning", f"The map {quoted(file)} is not in {INDEX}, so nobody can play it. {mend}")


def _is_level(pack: Pack, path: Path) -> bool:
    """Automapping rules and tilesets hold no things."""
    try:
        return bool(load_level(path, root=pack.root).level.things)
    except MazewickError:
        return False


def _never_unlocked(pack: Pack, with_secret: set[str]) -> Iterator[Problem]:
    openers = {entry.unlocks: entry.id for entry in pack.all_levels if entry.unlocks}
    bonus = {entry.id: entry for entry in pack.bonus_levels}
    in_turn = (level_id for level_id in list(bonus) if level_id not in openers)
    # A secret inside a bonus level counts only once that one is open, so the list grows as it is walked.
    reached = list(pack.levels)
    for entry in reached:
        if entry.id in with_secret and (reward := entry.unlocks or next(in_turn, None)):
            reached.append(bonus.pop(reward))
    if first := next(in_turn, None):
        secrets = sum(entry.id in with_secret for entry in reached)
        yield Problem(
            "warning",
            f"The pack has more bonus levels ({len(pack.bonus_levels)}) than secret exits that can be reached "
            f"({secrets}), so {quoted(first)} never unlocks. Add a secret_exit to a level that has none.",
        )
    for level_id, opener in openers.items():
        if level_id in bonus:
            fault = "is never unlocked itself" if opener in with_secret else "has no secret exit"
            yield Problem(
                "warning",
                f"The bonus level {quoted(level_id)} never unlocks, since {quoted(opener)} {fault}. "
                'Mend that, or move the "unlocks" to another level.',
            )


def _secrets(pack: Pack, with_secret: set[str]) -> Iterator[Problem]:
    yield from _never_unlocked(pack, with_secret)
    for entry in pack.all_levels:
        if entry.secret_hint and entry.id not in with_secret:
            message = f"The level {quoted(entry.id)} has a secret_hint but no secret exit. Add one, or remove the hint."
            yield Problem("warning", message)
    if pack.secret_ending and not with_secret:
        yield Problem("warning", "The pack has a secret_ending but no secret exit. Add one, or remove the ending.")
