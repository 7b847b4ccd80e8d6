"""The packs that a player has added to the Story screen."""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path

from game.errors import MazewickError
from game.folders import BLAST_TRIAL, TILEMAPS
from game.levels.packs.archive import unpack
from game.levels.packs.history import History, matched, write_history
from game.levels.packs.index import encode_document, read_document
from game.levels.packs.pack import Pack
from game.levels.packs.proofs import file_stem
from game.levels.packs.reader import installed_folder, load_pack, read_pack
from game.levels.packs.releases import compare_releases

_LOCK_SECONDS = 10
_SHIPPED = ("low_tide", "examples")


def practice_pack() -> Pack:
    """The Blast Trial's arenas that are played outside its campaign."""
    return load_pack(BLAST_TRIAL / "practice")


def shipped_packs() -> list[Pack]:
    """Those that come with the game, and are listed under Packs after the story."""
    return [load_pack(TILEMAPS / name) for name in _SHIPPED]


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


def rival_release(pack: Pack) -> Pack | None:
    """The installed pack that this one would replace, unless this one is known to be at least as new."""
    try:
        old = load_pack(installed_folder() / file_stem(pack.id))
    except MazewickError:
        return None
    return old if compare_releases(pack.release, old.release) in (-1, None) else None


def remove_pack(pack: Pack) -> None:
    """Deletes an installed pack. Progress is in the players' saves, so it stays."""
    shelf = installed_folder()
    if pack.folder.parent.resolve() != shelf.resolve():
        raise MazewickError(f"{pack.source}: this pack is not an installed one, so it is left alone.")
    try:
        # Moved aside first, so that a failure never leaves half a pack on the list.
        with tempfile.TemporaryDirectory(prefix=".old-", dir=shelf, ignore_cleanup_errors=True) as scratch:
            pack.folder.rename(Path(scratch, "pack"))
    except OSError as error:
        raise MazewickError(
            f"{pack.folder}: the pack cannot be removed ({error.strerror}). Close whatever has its files open."
        ) from error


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
