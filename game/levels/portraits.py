"""The pictures that a map's characters name."""

import contextlib
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from game.errors import quoted
from game.levels.media import Media, is_path, with_problems
from game.levels.picture import ImageSource, LoadedLevel
from game.levels.tiled.faults import MapError, shortened
from game.rules.level import Problem
from game.rules.traits import Says

PEOPLE = ("butler", "foreman", "sergeant", "housekeeper", "snuffer", "stranger", "wick")
MOST_PORTRAITS = 100


def person_named(text: str) -> str | None:
    """One of `PEOPLE`, with or without capitals and "the"."""
    name = text.strip().lower().removeprefix("the ").strip()
    return name if name in PEOPLE else None


def with_portraits(loaded: LoadedLevel, root: Path | None) -> LoadedLevel:
    level = loaded.level
    users = {says.portrait: thing for thing in level.things if isinstance(says := thing.traits.get(Says), Says)}
    wanted = [name for name in users if name.strip() and not person_named(name)]
    if not wanted:
        return loaded
    # Tiled writes a path from the file that holds the property, which may be a template or a tileset.
    folders = {folder: Media(folder, root) for folder in (path.parent for path in loaded.files)}
    found, problems = {}, []
    for count, name in enumerate(wanted[: MOST_PORTRAITS + 1]):
        try:
            if count == MOST_PORTRAITS:
                raise MapError(f"A map can have {MOST_PORTRAITS} of them. Share some between characters.")
            found[name] = _picture(name, list(folders.values()))
        except MapError as error:
            x, y = level.name_of(users[name].x, users[name].y)
            reason = shortened(error, loaded.path.parent)
            problems.append(
                Problem("warning", f"The portrait of the character at ({x}, {y}) is left out. {reason}", x, y)
            )
    loaded = with_problems(loaded, *problems)
    files = (source.content for source in found.values() if isinstance(source.content, Path))
    return replace(loaded, portraits=found, files=tuple(dict.fromkeys((*loaded.files, *files))))


def _picture(name: str, folders: list[Media]) -> ImageSource:
    if not is_path(name):
        near = get_close_matches(name[:100].lower(), PEOPLE, n=1)
        mend = f"Did you mean {quoted(near[0])}?" if near else f"Name an image file, or one of {', '.join(PEOPLE)}."
        raise MapError(f"{quoted(name)} is not one of the game's people. {mend}")
    for media in folders:
        with contextlib.suppress(MapError):
            return media.picture(name)
    return folders[0].picture(name)  # The map's own folder gives the error.
