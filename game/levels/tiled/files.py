"""Finds and reads the files that a map names, however its designer's system spelt them."""

import codecs
import os
import re
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from game.errors import quoted
from game.levels import limits
from game.levels.tiled.faults import Allowance, MapError, MissingFileError, within

# UTF-32's marks come first, because the little-endian one begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DECLARED_ENCODING = re.compile(
    rb"""\s*<\?xml[^>]*encoding=["']((?:iso-8859|windows|koi8|shift|euc|gb|big5)[\w-]*)""", re.I
)
_NOT_IN_NAMES = re.compile("[\0\ud800-\udfff]")  # The system's path functions raise on these.
# Windows' paths to a share or a device: //host/share, //?/UNC/host/share and /??/UNC/host/share.
_NETWORK_PATH = re.compile(r"/(?:/|\?\?/)")
_HOST = re.compile(r"//([^/?.][^/]*)/")


def find_file(folder: Path, reference: str) -> Path:
    """Follows a path with any slashes, letter case and form of accents. A missing file keeps its given name.

    A path to another computer is looked for inside `folder` instead.
    """
    path = _join(folder, reference)
    if os.path.lexists(path):
        return path
    # The system takes ".." after following a linked folder; Tiled takes it before.
    physical = _join(Path(os.path.realpath(folder)), reference)
    if os.path.lexists(physical):
        return physical
    found = Path(path.anchor)
    for part in path.parts[1:]:
        name = part if os.path.lexists(found / part) else _similar_name(found, part)
        if name is None:
            return path
        found /= name
    return found


def is_built_in(reference: str) -> bool:
    """Whether it names one of Tiled's own resources, such as the tileset for Automapping rules."""
    return reference.startswith((":/", "qrc:"))


def names_another_computer(folder: PurePath, reference: str) -> bool:
    """On Windows even a look at such a path contacts that host, and offers it the player's credentials."""
    reference = reference.replace("\\", "/")
    here, there = _HOST.match(folder.as_posix()), _HOST.match(reference)
    if here and there:
        return here[1].casefold() != there[1].casefold()
    return _NETWORK_PATH.match(reference) is not None


def _join(folder: Path, reference: str) -> Path:
    name = _NOT_IN_NAMES.sub("\ufffd", reference).replace("\\", "/")
    return Path(os.path.abspath(folder / (name.lstrip("/") if names_another_computer(folder, name) else name)))


def _similar_name(folder: Path, name: str) -> str | None:
    try:
        entries = sorted(os.listdir(folder))
    except (OSError, ValueError):
        return None
    wanted = folded(name)
    return next((entry for entry in entries if folded(entry) == wanted), None)


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def file_size(path: Path) -> int:
    """Of an ordinary file. Asked before opening one, since opening a pipe waits for ever."""
    with _reading(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise MapError("this is a folder or a device, not a file. Name a file instead.")
        return status.st_size


def read_bytes(path: Path) -> bytes:
    """The whole of an ordinary file of a bearable size."""
    size = file_size(path)
    with _reading(path):
        if size > limits.MAX_FILE_BYTES:
            raise MapError(
                f"the file is past the limit of {limits.MAX_FILE_BYTES // limits.MEGABYTE} MB. "
                "Make it smaller; for a map, choose a compressed Tile Layer Format in Tiled."
            )
        with path.open("rb") as file:
            return file.read(size)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    with within(path):
        try:
            yield
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise MissingFileError("there is no such file. Put it there, or correct the path.") from None
        except OSError as error:
            raise MapError(f"the file cannot be read ({error.strerror}). Check its path and permissions.") from None


def decode_text(data: bytes) -> str:
    """Text in any Unicode form, or in the older encoding that an editor left it in."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data[:2].count(0) == 1:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        declared = _DECLARED_ENCODING.match(data[:200])
    try:
        return data.decode(declared[1].decode() if declared else "cp1252", "replace")
    except LookupError:
        return data.decode("cp1252", "replace")


class Files:
    """Reads the files of one map: remembers them, counts their size and keeps them inside `root`, if given."""

    def __init__(self, root: Path | None) -> None:
        self._root = root
        self._found: dict[tuple[Path, str], Path] = {}
        self._paths: list[Path] = []
        self._count = Allowance(limits.MAX_FILES, "files")
        self._bytes = Allowance(limits.MAX_TOTAL_BYTES, "bytes in all its files")

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(self._paths))

    @property
    def named(self) -> tuple[Path, ...]:
        return tuple(self._found.values())

    def find(self, folder: Path, reference: str) -> Path:
        if (folder, reference) not in self._found:
            self._count.spend()
            self._found[folder, reference] = self._find(folder, reference)
        return self._found[folder, reference]

    def read(self, path: Path) -> bytes:
        data = read_bytes(path)
        self._bytes.spend(len(data))
        self._paths.append(path)
        return data

    def _find(self, folder: Path, reference: str) -> Path:
        if names_another_computer(folder, reference):
            raise MapError(
                f"the path {quoted(reference)} leads to another computer. "
                "Copy the file to this one, or name it through a mapped drive."
            )
        if self._root is None:
            return find_file(folder, reference)
        # The text is judged first, so that nothing outside is even looked at; then any links.
        if _join(folder, reference).is_relative_to(os.path.abspath(self._root)):
            path = find_file(folder, reference)
            if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self._root)):
                return path
        raise MapError(f"the path {quoted(reference)} leads outside the pack. Put the file inside the pack.")
