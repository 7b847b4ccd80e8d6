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
from game.levels.packs.formats import format_needed
from game.levels.packs.index import INDEX, encode_document, read_document
from game.levels.packs.pack import Pack, PackLevel
from game.levels.packs.proofs import PROOFS
from game.levels.packs.reader import read_pack
from game.levels.picture import LoadedLevel
from game.levels.world_map import read_world_map
from game.rules.declaration import squash
from game.rules.replay import Replay, format_replay

_NOTICE = re.compile(r"(readme|licen[cs]e|copying|credits|authors)(\.(txt|md))?", re.IGNORECASE)


def write_zip(pack: Pack, target: Path, proofs: Mapping[str, Replay]) -> list[str]:
    """`proofs` are by file name. Returns the names in the zip. The same pack and proofs always give the same bytes."""
    loaded = _load_all(pack)
    files = _gather(pack, loaded)
    # Each now points at the pack around it, and not at a place on the designer's disk.
    for name, proof in proofs.items():
        files[f"{PROOFS}/{name}"] = format_replay(replace(proof, pack=pack.id, file="..")).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    if _as_received(buffer.getvalue(), target) != _essence(pack, loaded):
        raise MazewickError(f"{pack.index}: the zip would play differently from the folder. Save its maps again.")
    write_file(target, buffer.getvalue())
    return sorted(files)


def _gather(pack: Pack, loaded: Mapping[str, LoadedLevel]) -> dict[str, bytes]:
    bundle = Bundle("art", pack.folder)
    version = format_needed(pack, (each.level for each in loaded.values()))
    document: dict[str, Any] = read_document(pack.index) | {"version": version, "id": pack.id}
    for key, entries in (("levels", pack.levels), ("bonus_levels", pack.bonus_levels)):
        written = document.get(key) or [entry.file for entry in entries]
        document[key] = [
            _moved(item, entry, bundle.add(entry.path, is_document=not is_maze(entry.path)))
            for item, entry in zip(written, entries, strict=True)
        ]
        for item, entry in zip(document[key], entries, strict=True):
            if isinstance(item, dict) and (music := loaded[entry.id].music_file):
                names = [name for name in entry.properties if squash(name) == "music"]
                item.get("properties", {}).update((name, bundle.add(music, is_document=False)) for name in names)
    _gather_face(pack, document, bundle)
    for path in pack.folder.iterdir():
        if _NOTICE.fullmatch(path.name):
            bundle.add(path, is_document=False)
    return bundle.files | {INDEX: encode_document(document)}


def _gather_face(pack: Pack, document: dict[str, Any], bundle: Bundle) -> None:
    """A file that the game could not use stays behind, and so does its key."""

    def carry(part: dict[str, Any], key: str, path: Path | bytes | None, is_document: bool = False) -> None:
        if isinstance(path, Path):
            part[key] = bundle.add(path, is_document)
        else:
            part.pop(key, None)

    carry(document, "cover", pack.cover.content if pack.cover else None)
    carry(document, "hero", pack.hero.path if pack.hero else None, is_document=True)
    carry(document, "map", pack.map if pack.map and _is_map(pack.map, pack.root) else None, is_document=True)
    endings = ((document.get(key), getattr(pack, key)) for key in ("ending", "secret_ending"))
    for written, part in (*zip(document.get("chapters", ()), pack.chapters, strict=True), *endings):
        if isinstance(written, dict):
            picture = pack.picture_of(part)
            carry(written, "picture", picture.content if picture else None)


def _is_map(path: Path, root: Path | None) -> bool:
    try:
        read_world_map(path, {}, root)
    except MazewickError:
        return False
    return True


def _moved(item: str | dict[str, Any], entry: PackLevel, name: str) -> str | dict[str, Any]:
    """An id defaults to the file, so a level that moves has its id written out."""
    if name == entry.file:
        return item
    return (item if isinstance(item, dict) else {}) | {"file": name, "id": entry.id}


def _load_all(pack: Pack) -> dict[str, LoadedLevel]:
    return {entry.id: pack.load(entry.id) for entry in pack.all_levels}


def _essence(pack: Pack, loaded: Mapping[str, LoadedLevel]) -> object:
    """What must come through whole."""
    levels = {level_id: (each.level.fingerprint, bool(each.music_file)) for level_id, each in loaded.items()}
    return levels, bool(pack.cover), bool(pack.hero), bool(pack.map and _is_map(pack.map, pack.root))


def _as_received(data: bytes, target: Path) -> object:
    """Opens the zip as a player's game will, with its limits, so that the designer hears of a fault first."""
    with tempfile.TemporaryDirectory() as scratch:
        archive, folder = Path(scratch, "pack.zip"), Path(scratch, "pack").resolve()
        archive.write_bytes(data)
        try:
            unpack(archive, folder)
            received = read_pack(archive, folder)
            return _essence(received, _load_all(received))
        except MazewickError as error:
            raise MazewickError(str(error).replace(str(archive), str(target))) from error
