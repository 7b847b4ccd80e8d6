"""Reads a .properties file into a grid of codes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.errors import MazewickError, quoted
from game.levels.limits import MAX_SIDE
from game.levels.text import read_text

MAX_MAZE_BYTES = 64 << 20
MAX_OTHER_BYTES = 2 << 20
MAX_CONTINUED_LINES = 100

# A million lines take javaproperties seconds, so long runs of the plainest lines go to numpy instead.
_NUMBER = r"-?[0-9]{1,9}"
_PLAIN_LINE = rf"[ \t]*+{_NUMBER},{_NUMBER}(?:[ \t]*+[=:][ \t]*+|[ \t]++)[0-9]{{1,9}}[ \t]*+\n++"
_PLAINEST_LINE = r"[0-9]{1,9}+,[0-9]{1,9}+=[0-9]{1,9}+\n++"  # Tried first, because it matches sooner.
_PLAIN_RUN = re.compile(rf"(?<!\\\n)^((?:{_PLAINEST_LINE}|{_PLAIN_LINE}){{8,}}+)", re.MULTILINE)
_CONTINUED = re.compile(r"^(?:[^\n]*+(?<=\\)\n)++", re.MULTILINE)
_SEPARATORS = str.maketrans(",=:", "   ")
_CELL = re.compile(r"\s*([+-]?[0-9]{1,15})\s*,\s*([+-]?[0-9]{1,15})\s*")
_CODE = re.compile(r"\+?[0-9]{1,9}")
_KEY_CUT_AT_SPACE = re.compile(r"-?[0-9]{1,15} ?, ?-?[0-9]{1,15}\s*[=:]\s*[0-9]+\s*")


@dataclass(frozen=True)
class Cells:
    """A maze's listed cells, once each and in the file's order. Rows count down from the top, as in a Level."""

    width: int
    height: int
    left: int
    bottom: int
    columns: NDArray[np.int64]
    rows: NDArray[np.int64]
    codes: NDArray[np.int64]
    words: tuple[str, ...]
    """Values that are not numbers; the code of `words[n]` is `-2 - n`."""
    split_keys: tuple[str, ...]
    """Lines such as `3, 4=0`, which look like cells but whose key Java ends at the space."""

    def name_of(self, column: int, row: int) -> tuple[int, int]:
        return self.left + column, self.bottom + self.height - 1 - row

    def count(self, code: int) -> int:
        return int(np.count_nonzero(self.codes == code))

    def where(self, code: int) -> list[tuple[int, int]]:
        chosen = self.codes == code
        return list(zip(self.columns[chosen].tolist(), self.rows[chosen].tolist(), strict=True))

    def mask(self, code: int) -> NDArray[np.bool_]:
        grid = np.zeros((self.height, self.width), dtype=np.bool_)
        grid[self.rows, self.columns] = self.codes == code
        return grid

    def spelling(self, code: int) -> str:
        return str(code) if code >= 0 else self.words[-2 - code]


def read_cells(path: Path) -> Cells:
    text = read_text(path, MAX_MAZE_BYTES).replace("\r\n", "\n").replace("\r", "\n") + "\n"
    parts = _PLAIN_RUN.split(text)
    _check_other_lines(path, "".join(parts[::2]))
    words: dict[str, int] = {}
    split_keys: list[str] = []
    tables = []
    for number, part in enumerate(parts):
        if number % 2:
            tables.append(np.fromstring(part.translate(_SEPARATORS), dtype=np.int64, sep=" ").reshape(-1, 3))
        elif part:
            from javaproperties import InvalidUEscapeError

            try:
                tables.append(np.array(list(_java_cells(part, words, split_keys)), dtype=np.int64).reshape(-1, 3))
            except InvalidUEscapeError as error:
                line = text.count("\n", 0, max(0, text.find(error.escape))) + 1
                raise MazewickError(
                    f"{path}, line {line}: {error.escape} is not an escape. Write \\u and four hex digits, or \\\\."
                ) from error
    return _bounded(path, np.concatenate(tables), tuple(words), tuple(split_keys))


def _check_other_lines(path: Path, text: str) -> None:
    if len(text) > MAX_OTHER_BYTES:
        raise MazewickError(
            f"{path}: the file is past the limit of {MAX_OTHER_BYTES >> 20} MB of lines that are not a plain "
            "x,y=code. Remove comments and other keys."
        )
    # javaproperties looks through the whole entry again for each line that it adds.
    for entry in _CONTINUED.findall(text):
        if entry.count("\n") > MAX_CONTINUED_LINES:
            raise MazewickError(
                f"{path}: the entry that begins {quoted(entry)} is past the limit of {MAX_CONTINUED_LINES} lines "
                "that end in a backslash. Join some."
            )


def _java_cells(text: str, words: dict[str, int], split_keys: list[str]) -> Iterator[tuple[int, int, int]]:
    import javaproperties  # Here, since it loads urllib and ssl, which would slow the start of every command.

    for line in javaproperties.parse(text):
        if not isinstance(line, javaproperties.KeyValue):
            continue
        if cell := _CELL.fullmatch(line.key):
            value = line.value.strip()
            code = int(value) if _CODE.fullmatch(value) else -2 - words.setdefault(value, len(words))
            yield int(cell[1]), int(cell[2]), code
        elif _KEY_CUT_AT_SPACE.fullmatch(line.source.strip()):
            split_keys.append(line.source.strip())


def _bounded(path: Path, table: NDArray[np.int64], words: tuple[str, ...], split_keys: tuple[str, ...]) -> Cells:
    if not len(table):
        raise MazewickError(
            f"{path}: the file has no cells. A maze has lines such as 3,4=0: two whole numbers with no space "
            "between them, then a code."
        )
    x, y, codes = table.T
    left, bottom = int(x.min()), int(y.min())
    width, height = int(x.max()) - left + 1, int(y.max()) - bottom + 1
    if max(width, height) > MAX_SIDE:
        raise MazewickError(
            f"{path}: the cells span {width:,} x {height:,}, from {left},{bottom} to {x.max()},{y.max()}, past the "
            f"limit of {MAX_SIDE:,} a side. Look for a mistyped key."
        )
    columns, rows = x - left, height - 1 - (y - bottom)
    # As in Java, the last line for a key wins.
    lines = np.arange(len(table), dtype=np.int32)
    last = np.zeros(width * height, dtype=np.int32)
    np.maximum.at(last, rows * width + columns, lines)
    kept = last[rows * width + columns] == lines
    return Cells(width, height, left, bottom, columns[kept], rows[kept], codes[kept], words, split_keys)
