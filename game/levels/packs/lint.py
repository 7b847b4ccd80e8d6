"""Mistakes in a pack as a whole. Each level has its own lint besides."""

from collections.abc import Iterator, Mapping

from game.errors import MazewickError, quoted
from game.levels.packs.pack import Pack
from game.rules.level import Level, Problem


def lint_pack(pack: Pack, levels: Mapping[str, Level] | None = None) -> list[Problem]:
    """`levels` holds, by id, those that could be read. Without it they are read here."""
    levels = dict(_readable(pack)) if levels is None else levels
    problems = [*pack.read_problems, *_chapters(pack)]
    # A level that cannot be read may hold any secret, and is reported where it is opened.
    if all(entry.id in levels for entry in pack.all_levels):
        problems += _secrets(pack, {level_id for level_id, level in levels.items() if level.has_secret})
    return problems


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


def _secrets(pack: Pack, with_secret: set[str]) -> Iterator[Problem]:
    # Bonus levels open in order, and a secret inside one counts only once that one is open.
    secrets = sum(entry.id in with_secret for entry in pack.levels)
    for opened, entry in enumerate(pack.bonus_levels):
        if opened >= secrets:
            yield Problem(
                "warning",
                f"The pack has more bonus levels ({len(pack.bonus_levels)}) than secret exits that can be reached "
                f"({secrets}), so {quoted(entry.id)} never unlocks. Add a secret_exit to a level that has none.",
            )
            break
        secrets += entry.id in with_secret
    for entry in pack.all_levels:
        if entry.secret_hint and entry.id not in with_secret:
            message = f"The level {quoted(entry.id)} has a secret_hint but no secret exit. Add one, or remove the hint."
            yield Problem("warning", message)
    if pack.secret_ending and not with_secret:
        yield Problem("warning", "The pack has a secret_ending but no secret exit. Add one, or remove the ending.")
