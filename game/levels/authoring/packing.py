"""Makes one zip of a pack, with all that its levels need."""

import io
import re
import tempfile
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.errors import MazewickError
from game.levels.authoring.bundle import Bundle
from game.levels.authoring.writing import write_file
from game.levels.loading import is_maze
from game.levels.packs.archive import unpack
from game.levels.packs.index import INDEX, VERSION, encode_document, read_document
from game.levels.packs.pack import Pack, PackLevel
from game.levels.packs.proofs import PROOFS
from game.levels.packs.reader import read_pack
from game.rules.replay import Replay, format_replay

_NOTICE = re.compile(r"(readme|licen[cs]e|copying|credits|authors)(\.(txt|md))?", re.IGNORECASE)


def write_zip(pack: Pack, target: Path, proofs: Mapping[str, Replay]) -> list[str]:
    """`proofs` are by file name. Returns the names in the zip. The same pack and proofs always give the same bytes."""
    fingerprints = _fingerprints(pack)
    files = _gather(pack)
    # Each now points at the pack around it, and not at a place on the designer's disk.
    for name, proof in proofs.items():
        files[f"{PROOFS}/{name}"] = format_replay(replace(proof, pack=pack.id, file="..")).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    if _fingerprints_as_received(buffer.getvalue(), target) != fingerprints:
        raise MazewickError(f"{pack.index}: the zip would play differently from the folder. Save its maps again.")
    write_file(target, buffer.getvalue())
    return sorted(files)


def _gather(pack: Pack) -> dict[str, bytes]:
    bundle = Bundle("art", pack.folder)
    document: dict[str, Any] = read_document(pack.index) | {"version": VERSION, "id": pack.id}
    for key, entries in (("levels", pack.levels), ("bonus_levels", pack.bonus_levels)):
        written = document.get(key) or [entry.file for entry in entries]
        document[key] = [
            _moved(item, entry, bundle.add(entry.path, is_document=not is_maze(entry.path)))
            for item, entry in zip(written, entries, strict=True)
        ]
    for path in pack.folder.iterdir():
        if _NOTICE.fullmatch(path.name):
            bundle.add(path, is_document=False)
    return bundle.files | {INDEX: encode_document(document)}


def _moved(item: str | dict[str, Any], entry: PackLevel, name: str) -> str | dict[str, Any]:
    """An id defaults to the file, so a level that moves has its id written out."""
    if name == entry.file:
        return item
    return (item if isinstance(item, dict) else {}) | {"file": name, "id": entry.id}


def _fingerprints(pack: Pack) -> dict[str, str]:
    return {entry.id: pack.load(entry.id).level.fingerprint for entry in pack.all_levels}


def _fingerprints_as_received(data: bytes, target: Path) -> dict[str, str]:
    """Opens the zip as a player's game will, with its limits, so that the designer hears of a fault first."""
    with tempfile.TemporaryDirectory() as scratch:
        archive, folder = Path(scratch, "pack.zip"), Path(scratch, "pack").resolve()
        archive.write_bytes(data)
        try:
            unpack(archive, folder)
            return _fingerprints(read_pack(archive, folder))
        except MazewickError as error:
            raise MazewickError(str(error).replace(str(archive), str(target))) from error
