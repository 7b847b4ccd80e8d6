"""Everything that changes in a level.

A copy shares every container but the hero and the actors, so containers are replaced, never changed in place.
"""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Literal, NamedTuple

from game.errors import MazewickError
from game.rules.actor import Actor
from game.rules.board import Board, Piece
from game.rules.catalogue import terrain_bits
from game.rules.events import Event, EventKind
from game.rules.geometry import STILL, STOPS_FEET, Cell, Step
from game.rules.hero import Hero
from game.rules.level import Level
from game.rules.traits import Barrier, Covers, Listener, Power, Pushable, Releases, Shutter, Start, Switch, Unless
from game.rules.ways_out import refresh_exits
from game.rules.wiring import flip, weigh_plates

Outcome = Literal["playing", "won", "lost"]
Who = Hero | Actor | Piece | None  # whoever moves: a piece does when it is pushed, and None is a bomb on a belt


class Assists(NamedTuple):
    no_time_limit: bool = False
    endless_lives: bool = False
    slowed: bool = False  # changes nothing in the rules, but the run is marked


NO_ASSISTS = Assists()


class World:
    __slots__ = (
        "absent",
        "actors",
        "assists",
        "board",
        "bolts",
        "bombs",
        "born",
        "boulders",
        "changed",
        "danger",
        "darts",
        "drifting",
        "events",
        "exit",
        "fires",
        "gone",
        "hero",
        "hits",
        "lapses",
        "loss",
        "on",
        "outcome",
        "pressed",
        "score",
        "soldiers",
        "soldiers_lost",
        "spotted",
        "states",
        "tick",
        "time_left",
        "timers",
    )

    def __init__(self, level: Level, seed: int = 0, assists: Assists = NO_ASSISTS) -> None:
        if level.errors:
            raise MazewickError(level.errors[0].message)
        self.board = board = Board(level, seed)
        self.assists = assists
        start = board.having(Start)[0].cell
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
        self.boulders: Mapping[int, int] = {piece.cell: piece.index for piece in board.having(Pushable)}
        # cell: (the tick of its next move, its heading), for what lies on a floor that steers
        self.drifting: Mapping[int, tuple[int, Step]] = dict.fromkeys(board.steering & {*self.boulders}, (0, STILL))
        self.states: Mapping[int, Hashable] = {}  # piece: whatever its class keeps with `set_state`
        self.timers: tuple[tuple[int, int, int], ...] = ()  # (tick, piece, repeats left), soonest first
        self.bombs: Mapping[int, int] = {}  # cell: the tick that it goes off
        self.fires: Mapping[int, int] = {}  # cell: the first tick that it no longer burns
        self.danger: frozenset[int] = frozenset()  # cells that burn, or that a laid bomb will burn
        self.bolts: tuple[tuple[int, int, int, int, int], ...] = ()  # (px, py, dx, dy, ticks left)
        self.darts: tuple[tuple[int, int, int, int, int], ...] = ()  # (px, py, dx, dy, the thrower's id or -1)
        self.lapses: Mapping[int, int] = {}  # timed switch: the tick that it goes off
        self.absent: frozenset[int] = frozenset()  # pieces that wait for their switch to be there
        self._begin()

    def _begin(self) -> None:
        board = self.board
        # What acts once its switch is off must not hear of one that is only still to be weighed or lit.
        late = [p for p in board.having(Listener) if p[Listener].inverted and not p.has(Shutter)]
        self.gone = frozenset(piece.index for piece in late)
        for piece in board.pieces:
            if self.is_there(piece):
                piece.kind.on_start(self, piece)
        for switch in board.having(Switch):
            if switch[Switch].starts_on:
                flip(self, switch, True)
        weigh_plates(self)
        self.gone -= {piece.index for piece in late}
        for piece in filter(self.is_there, late):
            piece.kind.on_start(self, piece)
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
        twin.drifting = self.drifting
        twin.absent = self.absent
        twin.darts = self.darts
        twin.lapses = self.lapses
        twin.states = self.states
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
        base = self.board.flags[cell]
        flags = self.changed.get(cell, base) | bit if present else self.changed.get(cell, base) & ~bit
        changed = {**self.changed, cell: flags}
        if flags == base:
            del changed[cell]
        self.changed = changed

    def is_hidden(self, piece: Piece) -> bool:
        return bool(self.flags(piece.cell) & Cell.CRATE) and Covers not in piece.traits

    def is_there(self, piece: Piece) -> bool:
        return piece.index not in self.gone and piece.index not in self.absent and not self.is_hidden(piece)

    def pieces_at(self, cell: int) -> list[Piece]:
        """What is to be seen in a cell, of the pieces that started there."""
        return [piece for piece in self.board.at.get(cell, ()) if self.is_there(piece)]

    def met_in(self, cell: int, covered_too: bool = False) -> list[Piece]:
        """What is in a cell now, with pushed pieces where they have got to."""
        board, gone, absent, found = self.board, self.gone, self.absent, []
        for piece in board.at.get(cell, ()):
            if piece.index not in gone and piece.index not in absent and Pushable not in piece.traits:
                found.append(piece)
        if cell in self.boulders:
            found.append(board.pieces[self.boulders[cell]])
        if found and self.changed.get(cell, board.flags[cell]) & Cell.CRATE and not covered_too:
            return [piece for piece in found if Covers in piece.traits]
        return found

    def blocks_hero(self, cell: int) -> bool:
        bits = self.changed.get(cell, self.board.flags[cell]) & STOPS_FEET
        if bits != Cell.NO_FEET_UNLESS:
            return bits != 0
        solid = (piece for piece in self.met_in(cell) if piece.has(Barrier) and piece[Barrier].bits & bits)
        return not all(map(self.spares_hero, solid))

    def spares_hero(self, piece: Piece) -> bool:
        return Unless in piece.traits and piece[Unless].item in self.hero.items

    def has_power(self, power: Power) -> bool:
        return getattr(self.board.level.settings, power) or power in self.hero.powers

    def is_occupied(self, cell: int) -> bool:
        return self.hero.cell == cell or any(actor.cell == cell for actor in self.actors)

    def is_in_use(self, cell: int) -> bool:
        """Whether anyone or anything is in a cell, so that nothing may close on it."""
        return cell in self.boulders or cell in self.bombs or self.is_occupied(cell)

    def set_state(self, piece: Piece, state: Hashable) -> None:
        """Keeps a plain value, such as a number or a tuple, in `states`. None forgets it."""
        others = {index: kept for index, kept in self.states.items() if index != piece.index}
        self.states = others if state is None else {**others, piece.index: state}

    def remove(self, piece: Piece) -> None:
        self.gone |= {piece.index}

    def set_timer(self, piece: Piece, ticks: int, repeats: int = 0) -> None:
        self.timers = tuple(sorted((*self.timers, (self.tick + max(1, ticks), piece.index, repeats))))

    def ask_again(self, piece: Piece) -> None:
        """Sets a piece's timer for the next tick, unless it has one."""
        if all(waiting != piece.index for _, waiting, _ in self.timers):
            self.set_timer(piece, 1)

    def tell(self, kind: EventKind, cell: int, piece: int = -1) -> None:
        self.events.append(Event(kind, *self.board.centre(cell), piece))

    def tell_of(self, kind: EventKind, who: Hero | Actor) -> None:
        self.events.append(Event(kind, who.px, who.py, -1, who.id if isinstance(who, Actor) else -1))

    def counts(self) -> dict[str, int]:
        """How many of each class there are now."""
        counts = self.level.terrain_counts()
        walked_off = {piece for piece in self.board.having(Releases) if piece[Releases].is_itself}
        counts.update(piece.name for piece in self.board.pieces if self.is_there(piece) and piece not in walked_off)
        counts.update(actor.name for actor in self.actors)
        for name, bit in terrain_bits().items():
            counts[name] += sum(bool(now & bit) - bool(self.board.flags[c] & bit) for c, now in self.changed.items())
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
        # These count only when they are set, so that a level that never uses them keeps its hash.
        further: dict[str, object] = {"drifting": sorted(self.drifting.items()), "states": sorted(self.states.items())}
        further |= {"darts": [*self.darts], "lapses": sorted(self.lapses.items()), "absent": sorted(self.absent)}
        return hashlib.sha256(repr((*state, *(item for item in further.items() if item[1]))).encode()).hexdigest()[:16]
