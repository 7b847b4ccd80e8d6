"""Reads the names in a zip. Windows writes them in the code page of its own language, and does not say which."""

import contextlib
import html
import re
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator

from game.levels.tiled.files import decode_text, folded

_UTF8_FLAG = 0x800
_UNICODE_PATH_FIELD = 0x7075
# macOS and Info-ZIP write UTF-8 without saying so. Then come Windows' OEM, East Asian and ANSI code pages.
_ENCODINGS = (
    "utf-8",
    *(f"cp{page}" for page in (437, 850, 852, 866, 857, 737, 775, 855, 858, 860, 861, 862, 863, 864, 865, 869, 720)),
    *(f"cp{page}" for page in (874, 932, 936, 949, 950, *range(1250, 1259))),
)
_DOCUMENTS = (".json", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj")
_MOST_BYTES_EACH, _MOST_BYTES, _MOST_WORDS_TRIED = 2 << 20, 16 << 20, 500
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|&#?\w{2,8};")
_BETWEEN_WORDS = re.compile("[\"'\u201c\u201d/\\\\\n]")


def member_names(archive: zipfile.ZipFile) -> list[str]:
    """In the order of its members, with / between folders. The code page is the one that the pack's own paths fit."""
    members = archive.infolist()
    stated = [_stated_name(member) for member in members]
    doubtful = [_raw_name(member) for member, name in zip(members, stated, strict=True) if name is None]
    encoding = _best_encoding(doubtful, set(_words_in_documents(archive))) if doubtful else "utf-8"
    names = (name or _decoded(_raw_name(member), encoding) for member, name in zip(members, stated, strict=True))
    return [unicodedata.normalize("NFC", name.replace("\\", "/")) for name in names]


def _raw_name(member: zipfile.ZipInfo) -> bytes:
    return member.orig_filename.encode("utf-8" if member.flag_bits & _UTF8_FLAG else "cp437").partition(b"\0")[0]


def _stated_name(member: zipfile.ZipInfo) -> str | None:
    raw, fields = _raw_name(member), member.extra
    if member.flag_bits & _UTF8_FLAG:
        return raw.decode()
    # WinRAR and WinZip add the true name in a field of its own.
    while len(fields) >= 4:
        kind, size = struct.unpack_from("<HH", fields)
        field, fields = fields[4 : 4 + size], fields[4 + size :]
        if kind == _UNICODE_PATH_FIELD and field[:5] == struct.pack("<BI", 1, zlib.crc32(raw)):
            return field[5:].decode(errors="replace")
    return raw.decode() if raw.isascii() else None


def _decoded(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeError:
        return raw.decode("cp437")


def _best_encoding(names: list[bytes], wanted: set[str]) -> str:
    def fit(encoding: str) -> int:
        return len({word for raw in names[:_MOST_WORDS_TRIED] for word in _words(_decoded(raw, encoding))} & wanted)

    return max(_ENCODINGS, key=fit)


def _words(text: str) -> Iterator[str]:
    return (folded(word.strip()) for word in _BETWEEN_WORDS.split(text) if not word.isascii())


def _words_in_documents(archive: zipfile.ZipFile) -> Iterator[str]:
    documents = (member for member in archive.infolist() if member.filename.lower().endswith(_DOCUMENTS))
    left = _MOST_BYTES
    for member in sorted(documents, key=lambda member: member.file_size):
        if left <= 0 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            continue
        with contextlib.suppress(RuntimeError), archive.open(member) as file:  # A password is reported later, by name.
            data = file.read(_MOST_BYTES_EACH)
            left -= len(data)
            yield from _words(_ESCAPE.sub(_unescaped, decode_text(data)))


def _unescaped(match: re.Match[str]) -> str:
    return chr(int(match[1], 16)) if match[1] else html.unescape(match[0])
