"""The two tables of codes that mazes are written in."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from game.levels.mazes.cells import Cells

WALL = 0
_LIVES = 5

Part = tuple[str, Mapping[str, object]]


class Dialect(StrEnum):
    MAZE = "maze"
    BOMBER = "bomber"


@dataclass(frozen=True)
class CodeTable:
    game: str
    place: str  # The tileset that dresses it.
    start: int
    parts: Mapping[int, tuple[Part, ...]]  # The classes, with their properties, that each other code puts in its cell.
    properties: Mapping[str, object]
    # Without this code in the file, `fallback` covers the whole maze.
    exit: int
    fallback: Part | None = None


TABLES = {
    Dialect.MAZE: CodeTable(
        "Maze Runner",
        "cellars",
        start=1,
        parts={2: (("exit", {}),), 3: (("trap", {}),), 4: (("monster", {}),), 5: (("key", {}),)},
        properties={"lives": _LIVES, "music": "cellars"},
        exit=2,
    ),
    Dialect.BOMBER: CodeTable(
        "Bomber Quest",
        "mines",
        start=2,
        parts={
            1: (("crate", {}),),
            3: (("monster", {}),),
            4: (("exit", {"opens": "cleared"}), ("crate", {})),
            5: (("crate", {"hides": "coin"}),),
            6: (("crate", {"hides": "heart"}),),
        },
        properties={"lives": _LIVES, "bombs": True, "music": "mines"},
        exit=4,
        fallback=("scatter", {"crates": 0, "hides_exit": True, "opens": "cleared"}),
    ),
}


def guess_dialect(cells: Cells) -> Dialect:
    """Many 1s and hardly a 2 can only be crates and a start."""
    return Dialect.BOMBER if cells.count(1) >= 5 and 1 <= cells.count(2) <= 2 else Dialect.MAZE
