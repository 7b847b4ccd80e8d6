"""Unpacks a zipped pack, and trusts nothing in it."""

import atexit
import functools
import re
import shutil
import stat
import struct
import tempfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from game.errors import MazewickError
from game.levels.packs.index import INDEX
from game.levels.packs.zip_names import member_names

MAX_ZIP_FILES = 10_000
MAX_ZIP_BYTES = 256 << 20
MAX_ZIP_DEPTH = 32
_MAX_DIRECTORY_BYTES = 4 << 20
_ENCRYPTED_FLAG = 0x1
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


def is_device_name(name: str) -> bool:
    """Whether Windows would open a device for this file name."""
    return _DEVICE.fullmatch(name) is not None


def unpacked(archive: Path) -> Path:
    """A folder with the zip's pack in it, which lasts as long as this process."""
    status = archive.stat()
    return _unpacked(archive, status.st_size, status.st_mtime_ns)


@functools.cache
def _unpacked(archive: Path, _size: int, _changed: int) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="mazewick-pack-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    unpack(archive, folder)
    return folder


def unpack(archive: Path, folder: Path) -> None:
    """Writes the pack's files so that index.json lies directly in `folder`."""
    try:
        _check_size(archive)
        with zipfile.ZipFile(archive) as opened:
            for name, member in _pack_members(archive, opened).items():
                target = folder.joinpath(*name.parts)
                target.parent.mkdir(parents=True, exist_ok=True)
                with opened.open(member) as source, target.open("wb") as sink:
                    shutil.copyfileobj(source, sink)
    except (zipfile.BadZipFile, zlib.error, struct.error, EOFError, NotImplementedError, ValueError) as error:
        raise MazewickError(f"{archive}: this is not a whole zip file ({error}). Get a new copy of it.") from error
    except OSError as error:
        raise MazewickError(
            f"{archive}: the zip cannot be unpacked ({error.strerror}). Check the disk's space, or get a new copy."
        ) from error


def _check_size(archive: Path) -> None:
    """Looks at the zip's last record, since zipfile would read a table of millions of names before we could refuse."""
    size = archive.stat().st_size
    if size > MAX_ZIP_BYTES:
        raise _too_large(archive)
    with archive.open("rb") as file:
        file.seek(max(0, size - 0x10020))
        tail = file.read()
    end = tail.rfind(b"PK\x05\x06")
    if end < 0:
        return
    zip64 = tail.rfind(b"PK\x06\x06", max(0, end - 76), end)
    (table,) = struct.unpack_from("<Q", tail, zip64 + 40) if zip64 >= 0 else struct.unpack_from("<I", tail, end + 12)
    if table > _MAX_DIRECTORY_BYTES:
        raise _too_large(archive)


def _too_large(archive: Path) -> MazewickError:
    return MazewickError(
        f"{archive}: the zip is past the limit of {MAX_ZIP_FILES:,} files and {MAX_ZIP_BYTES >> 20} MB unpacked. "
        "Leave out what the levels do not use."
    )


def _pack_members(archive: Path, opened: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    members = opened.infolist()
    if len(members) > MAX_ZIP_FILES or sum(member.file_size for member in members) > MAX_ZIP_BYTES:
        raise _too_large(archive)
    files = {}
    for member, text in zip(members, member_names(opened), strict=True):
        name = PurePosixPath(text)
        _check_member(archive, name, member)
        if name.parts and not text.endswith("/") and not _is_litter(name):
            files[name] = member
    root = _root(archive, list(files))
    return {name.relative_to(root): member for name, member in files.items() if root in name.parents}


def _check_member(archive: Path, name: PurePosixPath, member: zipfile.ZipInfo) -> None:
    if name.is_absolute() or any(not part.strip(". ") or ":" in part for part in name.parts):
        fault = "has a path that leaves the zip"
    elif stat.S_ISLNK(member.external_attr >> 16):
        fault = "is a link, which could lead out of the zip"
    elif any(is_device_name(part) for part in name.parts):
        fault = "has a name that Windows keeps for a device"
    elif len(name.parts) > MAX_ZIP_DEPTH:
        fault = f"is past the limit of {MAX_ZIP_DEPTH} folders deep"
    elif member.flag_bits & _ENCRYPTED_FLAG:
        fault = "needs a password"
    elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        fault = "is not compressed with Deflate"
    else:
        return
    raise MazewickError(f'{archive}: "{name}" {fault}. Make the zip again with `mazewick pack`.')


def _is_litter(name: PurePosixPath) -> bool:
    return "__MACOSX" in name.parts or name.name.startswith("._") or name.name in (".DS_Store", "Thumbs.db")


def _root(archive: Path, names: list[PurePosixPath]) -> PurePosixPath:
    """The folder of the topmost index: zipping a folder puts the pack one level down."""
    roots = sorted({name.parent for name in names if name.name.lower() == INDEX}, key=lambda root: len(root.parts))
    if not roots:
        raise MazewickError(f"{archive}: the zip has no {INDEX}, so it is not a pack. Make it with `mazewick pack`.")
    if len(roots) > 1 and len(roots[0].parts) == len(roots[1].parts):
        raise MazewickError(f'{archive}: the zip holds several packs ("{roots[0]}", "{roots[1]}"). Zip each alone.')
    return roots[0]
