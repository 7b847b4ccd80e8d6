"""The part of a world that never changes, shared by all its copies: a level laid out for one seed.

A cell is the number `y * stride + x`. The stride is one more than the width, and two spare rows follow the last, all
wall. With negative indices wrapping round, every neighbour of a real cell can be read with no bounds check.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from game.rules.catalogue import KINDS
from game.rules.declaration import Kind, squash
from game.rules.geometry import HALF, UNIT, Cell
from game.rules.layout import lay_out
from game.rules.level import Level, Link

SWITCHES = ("plate", "lever", "trigger")
LISTENERS = ("gate", "spawner", "crumble")


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """A thing on the board, where it starts."""

    index: int
    kind: Kind
    name: str
    x: int
    y: int
    cell: int
    props: Mapping[str, Any]
    source: int  # see `Thing.source`


class Board:
    def __init__(self, level: Level, seed: int) -> None:
        self.level = level
        self.seed = seed
        self.stride = level.width + 1
        self.steps = (1, self.stride, -1, -self.stride)
        self.pieces = tuple(
            Piece(index, KINDS[t.kind], t.kind, t.x, t.y, self.cell(t.x, t.y), t.props, t.source)
            for index, t in enumerate(lay_out(level, seed))
        )
        self.at: dict[int, tuple[Piece, ...]] = {}
        self._named: dict[str, list[Piece]] = defaultdict(list)
        for piece in self.pieces:
            self.at[piece.cell] = (*self.at.get(piece.cell, ()), piece)
            self._named[piece.name].append(piece)
        self.flags = self._starting_flags()
        self.exits = self.named("exit", "secret_exit")
        self.plate_cells = frozenset(plate.cell for plate in self.named("plate"))
        self.has_gold_key = any(key.props["color"] == "gold" for key in self.named("key"))
        self.switches_of, self.listeners_of = self._wiring()
        self.health_triggers = [trigger for trigger in self.named("trigger") if trigger.props["monster"]]

    def cell(self, x: int, y: int) -> int:
        return y * self.stride + x

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.stride, cell // self.stride

    def centre(self, cell: int) -> tuple[int, int]:
        return cell % self.stride * UNIT + HALF, cell // self.stride * UNIT + HALF

    def named(self, *names: str) -> list[Piece]:
        return [piece for name in names for piece in self._named.get(name, ())]

    def linked(self, link: Link | None, *names: str) -> list[Piece]:
        """The pieces of these classes that an object property points at."""
        if link is None or not self.level.contains(link.x, link.y):
            return []
        there = [piece for piece in self.at.get(self.cell(link.x, link.y), ()) if piece.name in names]
        return [piece for piece in there if squash(piece.name) == link.kind] or there

    def _starting_flags(self) -> bytes:
        width, terrain, wall = self.level.width, self.level.terrain, bytes([Cell.WALL])
        flags = bytearray(wall.join(terrain[row : row + width] for row in range(0, len(terrain), width)))
        flags += wall * (2 * self.stride + 1)
        for piece in self.pieces:
            flags[piece.cell] |= piece.kind.fills
        return bytes(flags)

    def _wiring(self) -> tuple[dict[int, frozenset[int]], dict[int, list[Piece]]]:
        by_colour: dict[str, list[Piece]] = defaultdict(list)
        for switch in self.named(*SWITCHES):
            if switch.props["color"]:
                by_colour[switch.props["color"]].append(switch)
        switches_of: dict[int, frozenset[int]] = {}
        listeners_of: dict[int, list[Piece]] = defaultdict(list)
        for listener in self.named(*LISTENERS):
            link = listener.props["switch"]
            switches = self.linked(link, *SWITCHES) if link else by_colour[listener.props["color"]]
            switches_of[listener.index] = frozenset(switch.index for switch in switches)
            for switch in switches:
                listeners_of[switch.index].append(listener)
        return switches_of, dict(listeners_of)
