"""What the overlay says about a level, in cells. Nothing here draws."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import Literal, NamedTuple

import numpy as np

from game.rules import World
from game.rules.board import Piece
from game.rules.catalogue import terrain_bits
from game.rules.level import Level, Link, Route
from game.rules.traits import Conceals, Listener, Says
from game.session.watch.placing import Spot

Point = tuple[float, float]


class Stroke(NamedTuple):
    role: Literal["route", "link", "area"]
    start: Point
    end: Point


def strokes_of(world: World) -> list[Stroke]:
    """Routes, rectangles, and links: from a switch to what it works, and from a portal to where it leads."""
    board, strokes = world.board, []
    for piece in board.pieces:
        listener = piece.trait(Listener)
        for value in piece.props.values():
            if isinstance(value, Route):
                corners = (*value.cells, *value.cells[:1]) if value.closed else value.cells
                strokes += [Stroke("route", _centre(*a), _centre(*b)) for a, b in pairwise(corners) if a != b]
            elif isinstance(value, Link) and not (listener and value is listener.link):
                strokes.append(Stroke("link", _centre(piece.x, piece.y), _centre(value.x, value.y)))
    for index, listeners in board.listeners_of.items():
        switch = board.pieces[index]
        strokes += [Stroke("link", _centre(switch.x, switch.y), _centre(other.x, other.y)) for other in listeners]
    for thing in world.level.things:
        if thing.width * thing.height > 1:
            left, top, right, bottom = thing.x, thing.y, thing.x + thing.width, thing.y + thing.height
            outline = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
            strokes += [Stroke("area", *ends) for ends in pairwise(outline)]
    return strokes


def names_in(world: World, columns: range, rows: range) -> Iterator[tuple[Spot, list[str]]]:
    """The classes to write in each cell. A stretch of terrain or roof is named once, at its top left."""
    level, board = world.level, world.board
    for x, y in product(columns, rows):
        bits = level.terrain_at(x, y)
        named = (level.terrain_at(x - 1, y) if x else 0) | (level.terrain_at(x, y - 1) if y else 0)
        cell = board.cell(x, y)
        before = {p.name for step in (1, board.stride) for p in board.at.get(cell - step, ()) if p.has(Conceals)}
        names = [p.name for p in board.at.get(cell, ()) if p.index not in world.gone and p.name not in before]
        if names := names + _terrain_names(bits & ~named):
            yield (x, y), names


def borders_in(level: Level, bit: int, columns: range, rows: range) -> list[Point]:
    """The outline of one kind of terrain, as the ends of straight lines in pairs."""
    cells = np.frombuffer(level.terrain, np.uint8).reshape(level.height, level.width)
    left, top = max(0, columns.start - 1), max(0, rows.start - 1)
    inside = np.pad(cells[top : rows.stop + 1, left : columns.stop + 1] & bit != 0, 1)

    def ends(mask: np.ndarray) -> Sequence[Sequence[float]]:
        edges = mask[1:] != mask[:-1]
        return np.argwhere(edges[:, 1:] != edges[:, :-1]).tolist()

    return [(left + x, top + y) for y, x in ends(inside)] + [(left + x, top + y) for x, y in ends(inside.T)]


def describe_cell(world: World, x: int, y: int) -> str:
    """Its numbers, and each class in it with its choices, flags and links."""
    level, board = world.level, world.board
    things = [_describe(level, piece) for piece in board.at.get(board.cell(x, y), ())]
    return f"{level.spell(x, y)}  {'; '.join(things + _terrain_names(level.terrain_at(x, y))) or 'floor'}"


def _describe(level: Level, piece: Piece) -> str:
    details, says = [], piece.trait(Says)
    for name, value in piece.props.items():
        if isinstance(value, Link):
            details.append(f"{name} {level.spell(value.x, value.y)}")
        elif value is True or isinstance(value, Route):
            details.append(name)
        elif isinstance(value, str) and value not in ("", "any", "no", "none") and not (says and value == says.text):
            details.append(f"{name} {value}")
    return f"{piece.name} ({', '.join(details)})" if details else piece.name


def _terrain_names(bits: int) -> list[str]:
    return [name for name, bit in terrain_bits().items() if bits & bit]


def _centre(x: int, y: int) -> Point:
    return x + 0.5, y + 0.5
