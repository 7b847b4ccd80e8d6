"""Everything that changes in a level.

A copy shares every container but the hero and the actors, so containers are replaced, never changed in place.
"""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.errors import MazewickError
from game.rules.actor import Actor
from game.rules.board import Board, Piece
from game.rules.events import Event, EventKind
from game.rules.geometry import Cell
from game.rules.hero import Hero
from game.rules.level import Level
from game.rules.things.exits import refresh_exits
from game.rules.things.switches import weigh_plates

Outcome = Literal["playing", "won", "lost"]


class Assists(NamedTuple):
    no_time_limit: bool = False
    endless_lives: bool = False
    slowed: bool = False  # changes nothing in the rules, but the run is marked


NO_ASSISTS = Assists()


class World:
    __slots__ = (
        "actors",
        "assists",
        "board",
        "bolts",
        "bombs",
        "born",
        "boulders",
        "changed",
        "danger",
        "events",
        "exit",
        "fires",
        "gone",
        "hero",
        "hits",
        "loss",
        "on",
        "outcome",
        "pressed",
        "score",
        "soldiers",
        "soldiers_lost",
        "spotted",
        "tick",
        "time_left",
        "timers",
    )

    def __init__(self, level: Level, seed: int = 0, assists: Assists = NO_ASSISTS) -> None:
        if level.errors:
            raise MazewickError(level.errors[0].message)
        self.board = board = Board(level, seed)
        self.assists = assists
        start = board.named("start")[0].cell
        self.hero = Hero(start, *board.centre(start), level.settings.lives)
        self.actors: list[Actor] = []
        self.events: list[Event] = []
        self.tick = 0
        self.time_left = None if assists.no_time_limit else level.settings.time_limit or None
        self.outcome: Outcome = "playing"
        self.exit: Piece | None = None
        self.loss: Literal["", "lives", "time", "soldiers"] = ""
        self.score = self.hits = self.spotted = self.soldiers = self.soldiers_lost = self.born = 0
        self.changed: Mapping[int, int] = {}  # the cells whose bits differ from the board's
        self.gone: frozenset[int] = frozenset()  # pieces taken, opened, broken or sunk
        self.on: frozenset[int] = frozenset()  # switches that are on, and spawners and crumbles that have begun
        self.pressed: frozenset[int] = frozenset()  # the cells of plates under weight
        self.boulders: Mapping[int, int] = {piece.cell: piece.index for piece in board.named("boulder")}
        self.timers: tuple[tuple[int, int, int], ...] = ()  # (tick, piece, repeats left), soonest first
        self.bombs: Mapping[int, int] = {}  # cell: the tick that it goes off
        self.fires: Mapping[int, int] = {}  # cell: the first tick that it no longer burns
        self.danger: frozenset[int] = frozenset()  # cells that burn, or that a laid bomb will burn
        self.bolts: tuple[tuple[int, int, int, int, int], ...] = ()  # (px, py, dx, dy, ticks left)
        for piece in board.pieces:
            if not self.is_hidden(piece):
                piece.kind.on_start(self, piece)
        weigh_plates(self)
        refresh_exits(self)
        self.events = []

    def copy(self) -> World:
        twin = World.__new__(World)
        twin.board = self.board
        twin.assists = self.assists
        twin.hero = self.hero.copy()
        twin.actors = [actor.copy() for actor in self.actors]
        twin.events = []
        twin.tick = self.tick
        twin.time_left = self.time_left
        twin.outcome = self.outcome
        twin.exit = self.exit
        twin.loss = self.loss
        twin.score = self.score
        twin.hits = self.hits
        twin.spotted = self.spotted
        twin.soldiers = self.soldiers
        twin.soldiers_lost = self.soldiers_lost
        twin.born = self.born
        twin.changed = self.changed
        twin.gone = self.gone
        twin.on = self.on
        twin.pressed = self.pressed
        twin.boulders = self.boulders
        twin.timers = self.timers
        twin.bombs = self.bombs
        twin.fires = self.fires
        twin.danger = self.danger
        twin.bolts = self.bolts
        return twin

    @property
    def level(self) -> Level:
        return self.board.level

    def flags(self, cell: int) -> int:
        return self.changed.get(cell, self.board.flags[cell])

    def set_flag(self, cell: int, bit: int, present: bool) -> None:
        flags = self.flags(cell) | bit if present else self.flags(cell) & ~bit
        changed = {**self.changed, cell: flags}
        if flags == self.board.flags[cell]:
            del changed[cell]
        self.changed = changed

    def is_hidden(self, piece: Piece) -> bool:
        return piece.name != "crate" and bool(self.flags(piece.cell) & Cell.CRATE)

    def is_there(self, piece: Piece) -> bool:
        return piece.index not in self.gone and not self.is_hidden(piece)

    def pieces_at(self, cell: int) -> list[Piece]:
        """What is to be seen in a cell, of the pieces that started there."""
        return [piece for piece in self.board.at.get(cell, ()) if self.is_there(piece)]

    def is_occupied(self, cell: int) -> bool:
        return self.hero.cell == cell or any(actor.cell == cell for actor in self.actors)

    def remove(self, piece: Piece) -> None:
        self.gone |= {piece.index}

    def set_timer(self, piece: Piece, ticks: int, repeats: int = 0) -> None:
        self.timers = tuple(sorted((*self.timers, (self.tick + max(1, ticks), piece.index, repeats))))

    def tell(self, kind: EventKind, cell: int, piece: int = -1) -> None:
        self.events.append(Event(kind, *self.board.centre(cell), piece))

    def tell_of(self, kind: EventKind, who: Hero | Actor) -> None:
        self.events.append(Event(kind, who.px, who.py, -1, who.id if isinstance(who, Actor) else -1))

    def counts(self) -> dict[str, int]:
        """How many of each class there are now."""
        counts = self.level.terrain_counts()
        counts.update(p.name for p in self.board.pieces if self.is_there(p) and p.name not in ("monster", "soldier"))
        counts.update(actor.name for actor in self.actors)
        for cell, flags in self.changed.items():
            counts["pit"] += bool(flags & Cell.PIT) - bool(self.board.flags[cell] & Cell.PIT)
        return dict(+(counts + Counter(bomb=len(self.bombs))))

    def state_hash(self) -> str:
        state = (
            (self.tick, self.time_left, self.outcome, self.exit and self.exit.index),
            (self.score, self.hits, self.spotted, self.soldiers, self.soldiers_lost, self.born),
            (self.hero.state(), [actor.state() for actor in self.actors], self.timers, self.bolts),
            (sorted(self.gone), sorted(self.on)),
            [sorted(cells.items()) for cells in (self.changed, self.boulders, self.bombs, self.fires)],
            [(piece.name, piece.cell) for piece in self.board.pieces if not piece.kind.cosmetic],
        )
        return hashlib.sha256(repr(state).encode()).hexdigest()[:16]
