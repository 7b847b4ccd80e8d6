"""Lists a pack. A level's own file is left unread until it is wanted, so a broken one hides no other."""

import os
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from game.errors import MazewickError, quoted
from game.folders import home
from game.levels.loading import load_level
from game.levels.packs.archive import unpacked
from game.levels.packs.extras import MAX_DESCRIPTION_LETTERS, MAX_FORMER_IDS, MAX_RELEASE_LETTERS, Extras
from game.levels.packs.index import (
    ENDING_SCENES,
    INDEX,
    VERSION,
    Chapter,
    Ending,
    Entry,
    Index,
    about_release,
    check_document,
    read_document,
    unknown_keys,
)
from game.levels.packs.pack import Pack, PackLevel
from game.levels.packs.strays import unlisted_files
from game.levels.picture import ImageSource
from game.levels.tiled.files import find_file
from game.levels.titles import peek_title
from game.rules.level import Problem
from game.rules.traits import Start


def installed_folder() -> Path:
    return home() / "packs"


def is_pack(path: str | os.PathLike[str]) -> bool:
    """Whether a path stands for a pack, rather than for one level. Nothing is read."""
    path = Path(path)
    return os.path.isdir(path) or path.suffix.lower() == ".zip" or path.name.lower() == INDEX


def load_pack(path: str | os.PathLike[str]) -> Pack:
    """Opens a pack's folder, its index.json or its zip."""
    source = Path(os.path.abspath(path))
    if not os.path.exists(source):
        raise MazewickError(f"{path}: there is no such file or folder. Check its name.")
    if source.is_dir():
        return read_pack(source, source)
    if not source.is_file() or not is_pack(source):
        raise MazewickError(f"{path}: this is not a pack. Name a folder with an {INDEX}, that file, or a zip.")
    return read_pack(source, unpacked(source)) if source.suffix.lower() == ".zip" else load_pack(source.parent)


def read_pack(source: Path, folder: Path) -> Pack:
    """The pack whose files are in `folder`. That is `source` itself, unless `source` is a zip."""
    try:
        return _read_pack(source, folder)
    except MazewickError as error:
        raise MazewickError(str(error).replace(str(folder), str(source))) from error


def _read_pack(source: Path, folder: Path) -> Pack:
    path = find_file(folder, INDEX)
    if not os.path.lexists(path):
        raise MazewickError(
            f"{folder}: there is no {INDEX} here, so it is not a pack. Name a map, or start a pack with `mazewick new`."
        )
    document = read_document(path)
    index = check_document(document, path)
    is_archive = source != folder
    is_confined = is_archive or folder.resolve().is_relative_to(installed_folder().resolve())
    root = folder if is_confined else None
    extras = Extras(folder, root)
    lister = _Lister(source, folder, root, extras)
    levels = tuple(lister.listed(entry, bonus=False) for entry in index.levels)
    if index.bonus_levels is None:
        bonus_levels = tuple(lister.unlisted(levels, index.map))
    else:
        bonus_levels = tuple(lister.listed(entry, bonus=True) for entry in index.bonus_levels)
    for level_id, uses in Counter(entry.id for entry in levels + bonus_levels).items():
        if uses > 1:
            raise MazewickError(f'{path}: {uses} levels have the id {quoted(level_id)}. Give each its own "id".')

    linked = tuple(extras.linked(levels + bonus_levels))
    levels, bonus_levels = linked[: len(levels)], linked[len(levels) :]
    problems = [*lister.problems, *(_unknown_key(key, known) for key, known in unknown_keys(document))]
    pack_id = str(index.id) if index.id is not None else source.stem if is_archive else source.name
    if index.id is None:
        problems.append(Problem("warning", 'The pack has no "id", so renaming it loses its progress. Give it one.'))
    if index.version > VERSION:  # In quotes, which no game has ever written.
        problems.append(Problem("warning", f'"version" is the format\'s. {about_release(index.version)}'))
    return Pack(
        id=pack_id,
        title=str(index.title or pack_id),
        author=index.author or "",
        free_levels=index.free_levels,
        carry_score=index.carry_score,
        levels=levels,
        bonus_levels=bonus_levels,
        chapters=tuple(index.chapters),
        ending=_ending(index.ending, extras),
        secret_ending=_ending(index.secret_ending, extras),
        source=source,
        index=path,
        is_archive=is_archive,
        is_confined=is_confined,
        release=extras.text("release", index.release, MAX_RELEASE_LETTERS),
        description=extras.text("description", index.description, MAX_DESCRIPTION_LETTERS),
        cover=extras.file("cover", index.cover, extras.media.picture),
        hero=extras.file("hero", index.hero, extras.media.sheet),
        map=extras.file("map", index.map, extras.media.find),
        pictures=dict(_pictures(index, extras)),
        read_problems=(*problems, *extras.problems),
    )


def _pictures(index: Index, extras: Extras) -> Iterator[tuple[str, ImageSource]]:
    for part in (*index.chapters, index.ending, index.secret_ending):
        if isinstance(part, Chapter | Ending):
            picture = extras.file(f"picture of {quoted(part.title)}", part.picture, extras.media.picture)
            if picture:
                yield part.picture, picture


class _Lister:
    def __init__(self, source: Path, folder: Path, root: Path | None, extras: Extras) -> None:
        self._source, self._folder, self._root, self._extras = source, folder, root, extras
        self._titles: dict[Path, str] = {}
        self.problems: list[Problem] = []

    def listed(self, item: str | Entry, bonus: bool) -> PackLevel:
        entry = Entry(item) if isinstance(item, str) else item
        file = entry.file.strip()
        if self._root and not Path(os.path.abspath(self._root / file.replace("\\", "/"))).is_relative_to(self._root):
            raise MazewickError(
                f"{self._folder / INDEX}: the path {quoted(file)} leads outside the pack. Put the level inside it."
            )
        path = find_file(self._folder, file)
        problem = None
        if not os.path.isfile(path):
            problem = f'{self._source / INDEX}: the level "{file}" is missing. Put it there, or correct its path.'
        if path not in self._titles:
            self._titles[path] = peek_title(path)
        title = str(entry.title or entry.properties.get("title") or self._titles[path])
        level_id = file if entry.id is None else str(entry.id)
        formerly = self._extras.ids(f'"formerly" of {quoted(level_id)}', entry.formerly, MAX_FORMER_IDS)
        unlocks = self._extras.ids(f'"unlocks" of {quoted(level_id)}', entry.unlocks, 1)
        settings = entry.properties, entry.secret_hint, entry.dialect
        return PackLevel(level_id, file, path, title, bonus, *settings, problem, formerly, next(iter(unlocks), None))

    def unlisted(self, levels: tuple[PackLevel, ...], world_map: object) -> Iterator[PackLevel]:
        """The maps and mazes with a start that `levels` leaves out."""
        maps = [find_file(self._folder, world_map)] if isinstance(world_map, str) else []
        for file, path in unlisted_files(self._folder, [*(entry.path for entry in levels), *maps]):
            try:
                if any(thing.has(Start) for thing in load_level(path, root=self._root).level.things):
                    yield self.listed(file, bonus=True)
            except MazewickError as error:
                # Any kind of data may be called .json, such as a tileset.
                if path.suffix.lower() != ".json":
                    reason = str(error).replace(str(self._folder), str(self._source))
                    self.problems.append(Problem("warning", f"{file} is left out of the bonus levels. {reason}"))


def _unknown_key(key: str, known: tuple[str, ...]) -> Problem:
    nearest = get_close_matches(key[:100], known, n=1, cutoff=0)[0]
    return Problem("warning", f'The key {quoted(key)} in {INDEX} is unknown. Did you mean "{nearest}"?')


def _ending(written: str | Ending | None, extras: Extras) -> Ending | None:
    if isinstance(written, str):
        return Ending(text=written) if written else None
    if written is None:
        return None
    scene = extras.choice(f"scene of {quoted(written.title)}", written.scene, ENDING_SCENES)
    return Ending(written.title, written.text, written.picture, scene)
