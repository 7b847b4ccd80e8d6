"""Makes a level, and a dressed picture of it, from a maze's codes."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.errors import MazewickError, quoted
from game.levels.limits import MAX_THINGS
from game.levels.mazes.cells import Cells, read_cells
from game.levels.mazes.dialects import TABLES, WALL, CodeTable, Dialect, guess_dialect
from game.levels.mazes.scenery import dressed_picture
from game.levels.picture import LoadedLevel
from game.levels.titles import title_from_name
from game.rules.build import build_level
from game.rules.geometry import Cell
from game.rules.level import Level, Placement, Problem

_MOST_STARTS = 4
_MOST_UNKNOWN_CODES = 100


class Maze(NamedTuple):
    level: Level
    placements: list[Placement]
    properties: dict[str, object]
    place: str


def read_maze(path: Path, dialect: Dialect | None = None) -> LoadedLevel:
    maze = parse_maze(path, dialect)
    return LoadedLevel(maze.level, dressed_picture(maze.level, maze.place), path, (path,))


def parse_maze(path: Path, dialect: Dialect | None = None) -> Maze:
    cells = read_cells(path)
    table = TABLES[dialect or guess_dialect(cells)]
    if sum(map(cells.count, (table.start, *table.parts))) > MAX_THINGS:
        raise MazewickError(f"{path}: the maze is past the limit of {MAX_THINGS:,} things besides walls. Remove some.")
    placements = list(_placements(cells, table))
    properties = {"title": title_from_name(path), **table.properties}
    terrain = (cells.mask(WALL) * np.uint8(Cell.WALL)).tobytes()
    origin, problems = (cells.left, cells.bottom), _warnings(cells, table)
    level = build_level(cells.width, cells.height, terrain, placements, properties, origin, True, problems)
    return Maze(level, placements, properties, table.place)


def _placements(cells: Cells, table: CodeTable) -> Iterator[Placement]:
    starts = cells.where(table.start)
    # Too many starts are all passed on, for lint to refuse.
    yield from (Placement("start", x, y) for x, y in (starts if len(starts) > _MOST_STARTS else starts[:1]))
    for code, parts in table.parts.items():
        yield from (Placement(kind, x, y, properties) for x, y in cells.where(code) for kind, properties in parts)
    if table.fallback and not cells.count(table.exit):
        kind, properties = table.fallback
        yield Placement(kind, 0, 0, properties, cells.width, cells.height)


def _warnings(cells: Cells, table: CodeTable) -> Iterator[Problem]:
    starts = [cells.name_of(*start) for start in cells.where(table.start)]
    if 1 < len(starts) <= _MOST_STARTS:
        x, y = starts[0]
        message = f"The maze has {len(starts)} starts. The first, at {x},{y}, is used; remove the others."
        yield Problem("warning", message, *starts[1])
    known = (WALL, table.start, *table.parts)
    unknown = np.flatnonzero(~np.isin(cells.codes, known))
    codes, firsts, counts = np.unique(cells.codes[unknown], return_index=True, return_counts=True)
    for code, first, count in zip(codes[:_MOST_UNKNOWN_CODES], unknown[firsts], counts, strict=False):
        x, y = cells.name_of(int(cells.columns[first]), int(cells.rows[first]))
        where = f"at {x},{y}" + (f" and {count - 1:,} more" if count > 1 else "")
        message = f"The code {quoted(cells.spelling(code))} {where} is unknown, so it is floor."
        yield Problem("warning", f"{message} {table.game} uses 0 to {max(known)}.", x, y)
    if cells.split_keys:
        message = f"Lines such as {quoted(cells.split_keys[0])} are ignored ({len(cells.split_keys):,} in all)."
        yield Problem("warning", f"{message} A space ends a key: remove it.")
