"""Every cell that the hero could ever stand in from here on, and maybe more. An exit outside it cannot be won.

It allows more than the rules do: nothing hurts, time stands still, and a boulder or monster goes anywhere that walls
let it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from game.prover import roles
from game.prover.deadline import Deadline
from game.prover.refute.invariants import comes_too_late, giants_in_range, impassable_portals
from game.rules.board import Piece
from game.rules.geometry import STOPS_FEET, Cell
from game.rules.hero import MASTER_KEY
from game.rules.traits import (
    Barrier,
    Breakable,
    Force,
    Grants,
    Lock,
    Moves,
    OneWay,
    Opens,
    Pushable,
    Releases,
    Shutter,
    Switch,
    WayOut,
    WorkedBy,
)
from game.rules.ways_out import needs
from game.rules.world import World

_MOST_STATES = 3000


class Ground(Enum):
    WALL = auto()
    PIT = auto()


@dataclass
class Region:
    """Where he can walk, and the pieces that he has met."""

    cells: set[int] = field(default_factory=set)
    met: set[Piece] = field(default_factory=set)
    exits: set[Piece] = field(default_factory=set)
    doors: set[tuple[int, Piece]] = field(default_factory=set)  # each shut door, and the cell before it


@dataclass(frozen=True)
class Decisions:
    """Which doors have had a key spent on them, and which levers are on."""

    opened: frozenset[Piece] = frozenset()
    pulled: frozenset[Piece] = frozenset()


class Reach:
    def __init__(self, world: World, deadline: Deadline) -> None:
        self.world, self.board, self.deadline = world, world.board, deadline
        board = world.board
        self.at = self._pieces_left()
        self.rollable = self._rollable()
        self.impassable = impassable_portals(world)
        self._giants = giants_in_range(world, deadline) if board.having(Breakable) else {}
        posts = {piece.cell for piece in board.having(Releases)}
        roamed = self.spread(piece.cell for piece in roles.walkers(board)) if board.plate_cells else set()
        self.weighable = self.rollable | roamed | posts
        # Whatever stands in a gate holds it open, so with anything that moves, a lever once pulled may as well stay on.
        self.gates_can_jam = bool(posts or world.boulders or world.level.settings.bombs)
        self._already_on = frozenset(piece for piece in board.having(Switch) if piece.index in world.on)
        self.all = self._flood(world.hero.cell, set(self._already_on), None)

    def spread(self, cells: Iterable[int]) -> set[int]:
        """All that walls alone do not cut off from these cells."""
        reached, flags = set(cells), self.board.flags
        for cell in (queue := list(reached)):
            self._tick(len(reached))
            for onward in (cell + offset for offset in self.board.steps):
                if onward not in reached and not flags[onward] & Cell.WALL:
                    reached.add(onward)
                    queue.append(onward)
        return reached

    def exits_by_decisions(self) -> set[Piece] | None:
        """The exits in reach when keys are counted and levers are on or off. None if there are too many ways."""
        found: set[Piece] = set()
        pulled = self._already_on.intersection(roles.levers(self.board))
        queue = [(self.world.hero.cell, self._already_on, Decisions(pulled=pulled))]
        seen = set(queue)
        for anchor, met, made in queue:
            if len(seen) > _MOST_STATES:
                return None
            self.deadline.check()
            region = self._flood(anchor, set(met), made)
            found |= region.exits
            if found == self.all.exits:
                break
            known = frozenset(piece for piece in region.met if not roles.is_worked(piece, WorkedBy.WEIGHT))
            onward = [
                (cell, known, Decisions(made.opened | {door}, made.pulled))
                for cell, door in region.doors
                if self._keys(known, door[Lock].key) > sum(other[Lock] == door[Lock] for other in made.opened)
            ] + [
                (lever.cell, known, Decisions(made.opened, made.pulled ^ {lever}))
                for lever in known
                if roles.is_worked(lever, WorkedBy.TOGGLING) and lever.cell in region.cells and not self.gates_can_jam
            ]
            queue += [state for state in onward if state not in seen]
            seen.update(onward)
        return found

    def obstacle(self, cell: int, side: int, region: Region, made: Decisions | None = None) -> Piece | Ground | None:
        """What keeps him from stepping from `side` into `cell`, if anything does."""
        flags = self.world.flags(cell)
        if flags & Cell.WALL:
            return Ground.WALL
        if flags & Cell.PIT and cell not in self.rollable:
            return Ground.PIT
        if arrow := self._arrow_against(cell, side):
            return arrow
        for piece in self.at.get(cell, ()):
            if not self._gives_way(piece, cell, side, region, made):
                return piece
        return None

    def is_shared(self, piece: Piece) -> bool:
        """Two bars in one cell: either one opening frees it."""
        bits = piece[Barrier].bits if piece.has(Barrier) else 0
        others = (other for other in self.board.at[piece.cell] if other is not piece and other.has(Barrier))
        return any(other[Barrier].bits & bits for other in others)

    def may_open(self, way_out: Piece, region: Region) -> bool:
        match needs(self.world, way_out):
            case Opens.KEY:
                return self._keys(region.met, MASTER_KEY) > 0
            case Opens.CLEARED:
                return self._is_armed(region) or not self.world.actors
        return True

    def _is_armed(self, region: Region) -> bool:
        settings = self.world.level.settings
        is_giant = self.world.hero.giant > 0 or any(map(roles.is_giant, region.met))
        return settings.bombs or settings.fire or is_giant or roles.has_soldiers(self.board)

    def _keys(self, met: Iterable[Piece], colour: str) -> int:
        return self.world.hero.keys.count(colour) + sum(roles.key_of(piece) == colour for piece in met)

    def _arrow_against(self, cell: int, side: int) -> Piece | None:
        floors = self.board.floors
        if cell not in floors and side not in floors:
            return None
        back = self.board.step_of.get(side - cell)
        arrows = (piece for end in (cell, side) for piece in self.at.get(end, ()) if piece.has(OneWay))
        # An arrow that can be taken or broken may be gone by then.
        lasting = (piece for piece in arrows if not (piece.has(Grants) or piece.has(Breakable) or piece.has(Lock)))
        return next((piece for piece in lasting if piece[OneWay].step == back), None)

    def _gives_way(self, piece: Piece, cell: int, side: int, region: Region, made: Decisions | None) -> bool:
        if not piece.has(Barrier) or not piece[Barrier].bits & STOPS_FEET or self.is_shared(piece):
            return True
        return (
            (piece.has(Breakable) and self._may_break(piece, cell, region))
            or (piece.has(Pushable) and self._may_shift(cell, side))
            or (piece.has(Lock) and self._may_unlock(piece, region, made))
            or (piece.has(Shutter) and self._may_be_open(piece, side, region, made))
            or (piece.has(WayOut) and self.may_open(piece, region))
        )

    def _may_break(self, piece: Piece, cell: int, region: Region) -> bool:
        settings, by, giants = self.world.level.settings, piece[Breakable].by, self._giants[cell]
        is_giant = None in giants or not giants.isdisjoint(region.met)
        return (
            (Force.BLAST in by and settings.bombs)
            or (Force.BOLT in by and settings.fire)
            or (Force.GIANT in by and is_giant)
        )

    def _may_shift(self, cell: int, side: int) -> bool:
        """Another piece in its cell may drop it or carry it off, or keep him from following a push from elsewhere."""
        return not self.board.flags[2 * cell - side] & Cell.WALL or len(self.at[cell]) > 1

    def _may_unlock(self, door: Piece, region: Region, made: Decisions | None) -> bool:
        if made is not None and door[Lock].key != MASTER_KEY:
            return door in made.opened
        return self._keys(region.met, door[Lock].key) > 0

    def _may_be_open(self, gate: Piece, side: int, region: Region, made: Decisions | None) -> bool:
        switches = roles.switches(self.board, gate)
        exact = None if self.gates_can_jam else made
        if exact is None and not self.world.flags(gate.cell) & gate[Barrier].bits:
            return True
        if roles.is_inverted(gate):
            return exact is None or exact.pulled.isdisjoint(switches)
        for switch in switches:
            works = switch[Switch]
            if works.by is WorkedBy.WEIGHT:
                is_on = switch.cell in self.weighable or switch.cell == side
            else:
                is_on = switch in (exact.pulled if exact and works.by is WorkedBy.TOGGLING else region.met)
            if is_on or works.watches or (works.after and not comes_too_late(self.world, switch)):
                return True
        return False

    def _flood(self, anchor: int, met: set[Piece], made: Decisions | None) -> Region:
        region = Region({anchor}, met)
        at, changed, flags = self.at, self.world.changed, self.board.flags
        region.met.update(_notable(at.get(anchor, ())))
        queue, waiting = [anchor], set[int]()
        while queue:
            known = len(region.met)
            for cell in queue:
                self._tick(len(region.cells))
                is_near_a_piece = cell in at
                for offset in () if is_near_a_piece else self.board.steps:
                    onward = cell + offset
                    if onward in at or changed.get(onward, flags[onward]) & Cell.PIT:
                        is_near_a_piece = True
                    elif onward not in region.cells and not flags[onward] & Cell.WALL:
                        region.cells.add(onward)
                        queue.append(onward)
                if is_near_a_piece:
                    waiting.add(cell)
                    queue += self._step_among_pieces(cell, region, made)
            # What he has met since may open what stopped him before.
            queue = list(waiting) if len(region.met) > known else []
        return region

    def _step_among_pieces(self, cell: int, region: Region, made: Decisions | None) -> list[int]:
        free, floors = [], self.board.floors
        for offset in () if cell in self.impassable else self.board.steps:
            obstacle = self.obstacle(cell + offset, cell, region, made)
            if obstacle is None:
                free.append(offset)
            elif isinstance(obstacle, Piece) and obstacle.has(Lock):
                region.doors.add((cell, obstacle))
        # Walking diagonally, he can pass right over a corner and enter neither cell beside it.
        corners = [cell + one + other for one in free for other in free if abs(one) < abs(other) and cell not in floors]
        targets = [cell + offset for offset in free]
        targets += [c for c in corners if c not in floors and self.obstacle(c, cell, region, made) is None]
        targets += self._arrivals(cell)
        entered = []
        for target in targets:
            pieces = self.at.get(target, ())
            ways_out = [piece for piece in pieces if piece.has(WayOut)]
            if region.exits.issuperset(ways_out) if ways_out else target in region.cells:
                continue
            region.met.update(_notable(pieces))
            region.exits.update(ways_out)
            if ways_out:  # A portal in its cell may take him to another exit first.
                targets += self._arrivals(target)
            else:
                region.cells.add(target)
                entered.append(target)
        return entered

    def _arrivals(self, cell: int) -> list[int]:
        cells = [self.board.arrival(piece) for piece in self.at.get(cell, ()) if piece.has(Moves)]
        return [cell for cell in cells if cell is not None and not self.board.flags[cell] & Cell.WALL]

    def _pieces_left(self) -> dict[int, tuple[Piece, ...]]:
        """By the cell where each is now."""
        world, at = self.world, dict(self.board.at)
        for piece in (*map(self.board.pieces.__getitem__, world.gone), *self.board.having(Pushable)):
            at[piece.cell] = tuple(other for other in at[piece.cell] if other is not piece)
        for cell, index in world.boulders.items():
            at[cell] = (self.board.pieces[index], *at.get(cell, ()))
        return at

    def _rollable(self) -> set[int]:
        reached, flags, steering = set(self.world.boulders), self.board.flags, self.board.steering
        for cell in (queue := list(reached)):
            self._tick(len(reached))
            for offset in self.board.steps:
                onward, has_room = cell + offset, cell in steering or not flags[cell - offset] & Cell.WALL
                is_free = has_room and not flags[onward] & Cell.WALL
                if is_free and onward not in reached and not self._arrow_against(onward, cell):
                    reached.add(onward)
                    queue.append(onward)
        return reached

    def _tick(self, progress: int) -> None:
        if progress % 1024 == 0:
            self.deadline.check()


def _notable(pieces: tuple[Piece, ...]) -> list[Piece]:
    return [piece for piece in pieces if piece.has(Switch) or roles.key_of(piece) or roles.is_giant(piece)]
