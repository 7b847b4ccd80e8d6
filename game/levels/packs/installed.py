"""The packs that a player has added to the Story screen."""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path

from game.errors import MazewickError
from game.folders import BLAST_TRIAL
from game.levels.packs.archive import unpack
from game.levels.packs.history import History, matched, write_history
from game.levels.packs.index import encode_document, read_document
from game.levels.packs.pack import Pack
from game.levels.packs.proofs import file_stem
from game.levels.packs.reader import installed_folder, load_pack, read_pack

_LOCK_SECONDS = 10


def practice_pack() -> Pack:
    """The Blast Trial's arenas that are played outside its campaign."""
    return load_pack(BLAST_TRIAL / "practice")


def install_pack(archive: str | os.PathLike[str], *, wait: bool = True) -> Pack:
    """Unpacks a zip into the player's folder. It replaces a pack with the same id, whose progress it takes over.

    Without `wait`, it fails at once while another window is installing.
    """
    import filelock  # Here, since it is slow to load and few commands need it.

    archive, shelf = Path(os.path.abspath(archive)), installed_folder()
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        with (
            filelock.FileLock(shelf / ".lock", timeout=_LOCK_SECONDS if wait else 0),
            tempfile.TemporaryDirectory(prefix=".new-", dir=shelf) as scratch,
        ):
            fresh = Path(scratch, "pack")
            unpack(archive, fresh)
            pack = read_pack(archive, fresh)
            document = read_document(pack.index)
            if document.get("id") is None:  # It is the zip's name, which the folder does not keep.
                pack.index.write_bytes(encode_document(document | {"id": pack.id}))
            target = shelf / file_stem(pack.id)
            write_history(fresh, _history_of_update(target, pack))
            _swap_in(fresh, target, Path(scratch, "old"))
    except OSError as error:
        raise MazewickError(
            f"{archive}: the pack cannot be installed in {shelf} ({error.strerror or 'it is in use'}). "
            "Check that folder's space and permissions."
        ) from error
    return load_pack(target)


def installed_packs() -> list[Pack]:
    """By title. One that has been damaged since is left out; opening its zip again mends it."""
    packs = []
    for folder in installed_folder().glob("[!.]*/"):
        with contextlib.suppress(MazewickError):
            packs.append(load_pack(folder))
    return sorted(packs, key=lambda pack: (pack.title.casefold(), pack.id))


def _history_of_update(installed: Path, new: Pack) -> History | None:
    try:
        old = load_pack(installed)
    except MazewickError:
        return None
    old_ids = {entry.id for entry in old.all_levels}
    kept = {level for entry in new.all_levels for level in (entry.id, *entry.formerly)}
    vanished = _fingerprints(old, [entry.id for entry in old.all_levels if entry.id not in kept])
    unheard_of = [entry.id for entry in new.all_levels if old_ids.isdisjoint((entry.id, *entry.formerly))]
    appeared = _fingerprints(new, unheard_of) if vanished else {}
    first = old.outline.first or old.outline
    renamed = dict.fromkeys((*old.outline.formerly, *matched(vanished, appeared)))
    return History(1, first.levels, first.free_levels, tuple(renamed))


def _fingerprints(pack: Pack, level_ids: list[str]) -> dict[str, str]:
    found = {}
    for level_id in level_ids:
        with contextlib.suppress(MazewickError):
            found[level_id] = pack.load(level_id).level.fingerprint
    return found


def _swap_in(fresh: Path, target: Path, aside: Path) -> None:
    if target.exists():
        target.rename(aside)
    try:
        fresh.rename(target)
    except OSError:
        if aside.exists():
            shutil.move(aside, target)
        raise
