"""Lists a pack. A level's own file is left unread until it is wanted, so a broken one hides no other."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from game.errors import MazewickError, quoted
from game.folders import home
from game.levels.loading import LEVEL_SUFFIXES, load_level
from game.levels.packs.archive import MAX_ZIP_FILES, unpacked
from game.levels.packs.index import INDEX, Ending, Entry, check_document, read_document, unknown_keys
from game.levels.packs.pack import Pack, PackLevel
from game.levels.tiled.files import find_file
from game.levels.titles import natural_key, peek_title
from game.rules.level import Problem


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
    lister = _Lister(source, folder, is_confined)
    levels = tuple(lister.listed(entry, bonus=False) for entry in index.levels)
    if index.bonus_levels is None:
        bonus_levels = tuple(lister.unlisted(levels))
    else:
        bonus_levels = tuple(lister.listed(entry, bonus=True) for entry in index.bonus_levels)
    for level_id, uses in Counter(entry.id for entry in levels + bonus_levels).items():
        if uses > 1:
            raise MazewickError(f'{path}: {uses} levels have the id {quoted(level_id)}. Give each its own "id".')

    problems = [*lister.problems, *(_unknown_key(key, known) for key, known in unknown_keys(document))]
    pack_id = str(index.id) if index.id is not None else source.stem if is_archive else source.name
    if index.id is None:
        problems.append(Problem("warning", 'The pack has no "id", so renaming it loses its progress. Give it one.'))
    return Pack(
        id=pack_id,
        title=str(index.title or pack_id),
        author=index.author or "",
        free_levels=index.free_levels,
        carry_score=index.carry_score,
        levels=levels,
        bonus_levels=bonus_levels,
        chapters=tuple(index.chapters),
        ending=_ending(index.ending),
        secret_ending=_ending(index.secret_ending),
        source=source,
        index=path,
        is_archive=is_archive,
        is_confined=is_confined,
        read_problems=tuple(problems),
    )


class _Lister:
    def __init__(self, source: Path, folder: Path, is_confined: bool) -> None:
        self._source, self._folder = source, folder
        self._root = folder if is_confined else None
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
        return PackLevel(
            level_id, file, path, title, bonus, entry.properties, entry.secret_hint, entry.dialect, problem
        )

    def unlisted(self, levels: tuple[PackLevel, ...]) -> Iterator[PackLevel]:
        """The maps and mazes with a start that `levels` leaves out."""
        # By what the file is, not by how it is spelt: a disk may ignore letter case.
        listed = {_identity(entry.path) for entry in levels}
        for path in sorted(self._level_files(), key=lambda path: (natural_key(path.stem), str(path))):
            if _identity(path) in listed:
                continue
            file = unicodedata.normalize("NFC", path.relative_to(self._folder).as_posix())
            try:
                if load_level(path, root=self._root).level.of_kind("start"):
                    yield self.listed(file, bonus=True)
            except MazewickError as error:
                # Any kind of data may be called .json, such as a tileset.
                if path.suffix.lower() != ".json":
                    reason = str(error).replace(str(self._folder), str(self._source))
                    self.problems.append(Problem("warning", f"{file} is left out of the bonus levels. {reason}"))

    def _level_files(self) -> Iterator[Path]:
        seen = 0
        for folder, folders, names in os.walk(self._folder):
            if Path(folder) != self._folder and INDEX in map(str.lower, names):
                folders.clear()  # Another pack.
                continue
            folders[:] = [name for name in folders if not name.startswith(".") and name != "__MACOSX"]
            seen += len(names) + len(folders)
            if seen > MAX_ZIP_FILES:
                raise MazewickError(
                    f"{self._folder}: the folder is past the limit of {MAX_ZIP_FILES:,} files to search for bonus "
                    f'levels. List them under "bonus_levels" in {INDEX}.'
                )
            for name in names:
                if name.lower().endswith(LEVEL_SUFFIXES) and not name.startswith(".") and name.lower() != INDEX:
                    yield Path(folder, name)


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else path


def _unknown_key(key: str, known: tuple[str, ...]) -> Problem:
    nearest = get_close_matches(key[:100], known, n=1, cutoff=0)[0]
    return Problem("warning", f'The key {quoted(key)} in {INDEX} is unknown. Did you mean "{nearest}"?')


def _ending(written: str | Ending | None) -> Ending | None:
    if isinstance(written, str):
        return Ending(text=written) if written else None
    return written
