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
from game.prover.refute.timing import Races
from game.rules.board import Piece
from game.rules.geometry import OVERLAPPING, STOPS_FEET, Cell
from game.rules.hero import MASTER_KEY
from game.rules.traits import (
    Barrier,
    Breakable,
    Carries,
    Fleeting,
    Force,
    Grants,
    Listener,
    Lock,
    Moves,
    OneWay,
    Opens,
    Power,
    Pushable,
    Releases,
    Shutter,
    Switch,
    Unless,
    WayOut,
    WorkedBy,
)
from game.rules.ways_out import needs
from game.rules.wiring import is_wired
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
        # Monsters matter on plates, and in gates that are closing.
        do_matter = board.plate_cells or any(switch[Switch].duration for switch in board.having(Switch))
        roamed = self.spread(piece.cell for piece in roles.walkers(board)) if do_matter else set()
        self.weighable = self.rollable | roamed | posts
        # Whatever stands in a gate holds it open, so with anything that moves, a lever once pulled may as well stay on.
        self._has_bombs = roles.may_have(world, Power.BOMBS)
        self.gates_can_jam = bool(posts or world.boulders or self._has_bombs)
        # Nor is it worth following levers that go off by themselves, or that are several cells.
        self.gates_can_jam |= any(
            lever[Switch].duration or len(board.cells_of(lever)) > 1 for lever in roles.levers(board)
        )
        self._weights = len(world.boulders) + sum(piece[Releases].count for piece in board.having(Releases))
        self.races = Races(world, self.rollable, deadline)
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
            known = frozenset(
                piece for piece in region.met if not roles.is_worked(piece, WorkedBy.WEIGHT) or piece[Switch].duration
            )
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
        bits = piece[Barrier].bits & ~OVERLAPPING if piece.has(Barrier) else 0
        others = (other for other in self.board.at[piece.cell] if other is not piece and other.has(Barrier))
        return any(other[Barrier].bits & bits for other in others)

    def may_open(self, way_out: Piece, region: Region) -> bool:
        match needs(self.world, way_out):
            case Opens.KEY:
                return self._keys(region.met, MASTER_KEY) > 0
            case Opens.CLEARED:
                return not self.world.actors or (self.is_armed(region) and not self.always_shielded())
            case Opens.COINS:
                return not self.coins_missed(region)
            case Opens.SWITCH:
                return is_wired(way_out)
        return True

    def coins_missed(self, region: Region) -> list[Piece]:
        return [piece for piece in roles.coins_left(self.world) if piece not in region.met]

    def always_shielded(self) -> Piece | None:
        sources = (self.board.pieces[actor.breed.piece] for actor in self.world.actors)
        return next((s for s in sources if all(b.get("shielded", True) for b in roles.bodies(self.board, s))), None)

    def is_armed(self, region: Region) -> bool:
        is_giant = self.world.hero.giant > 0 or any(map(roles.is_giant, region.met))
        return (
            is_giant
            or self.may_cast(Power.BOMBS, region)
            or self.may_cast(Power.FIRE, region)
            or roles.harms_monsters(self.board)
        )

    def may_cast(self, power: Power, region: Region) -> bool:
        return self.world.has_power(power) or any(p.has(Grants) and p[Grants].power is power for p in region.met)

    def is_spared(self, piece: Piece, region: Region) -> bool:
        item = piece[Unless].item if piece.has(Unless) else None
        return item in self.world.hero.items or any(p.has(Grants) and p[Grants].item == item for p in region.met)

    def _keys(self, met: Iterable[Piece], colour: str) -> int:
        return self.world.hero.keys.count(colour) + sum(roles.key_of(piece) == colour for piece in met)

    def _arrow_against(self, cell: int, side: int) -> Piece | None:
        arrows = self.board.arrows
        if cell not in arrows and side not in arrows:
            return None
        back = self.board.step_of.get(side - cell)
        for piece in (*self.at.get(cell, ()), *self.at.get(side, ())):
            belt, arrow = piece.trait(Carries), piece.trait(OneWay)
            step = None if belt and belt.reverses else belt.step if belt else arrow.step if arrow else None
            if back and step == back and roles.is_lasting(piece):
                return piece
        return None

    def _gives_way(self, piece: Piece, cell: int, side: int, region: Region, made: Decisions | None) -> bool:
        if not piece.has(Barrier) or not piece[Barrier].bits & STOPS_FEET or self.is_shared(piece):
            return True
        if piece.has(WayOut):
            is_working = not is_wired(piece) or self.may_be_powered(piece, True, side, region, made)
            if is_working and self.may_open(piece, region):
                return True
        return (
            piece.has(Grants)
            or (piece.has(Unless) and self.is_spared(piece, region))
            or (piece.has(Breakable) and self._may_break(piece, region))
            or (piece.has(Pushable) and self._may_shift(cell, side))
            or (piece.has(Lock) and self._may_unlock(piece, region, made))
            or (piece.has(Shutter) and self.may_be_powered(piece, True, side, region, made))
            or (piece.has(Fleeting) and self.may_be_powered(piece, False, side, region, made))
        )

    def _may_break(self, piece: Piece, region: Region) -> bool:
        by = piece[Breakable].by
        giants = {None, *roles.giants(self.board)} if piece.has(Pushable) else self._giants[piece.cell]
        is_giant = (None in giants and self.world.hero.giant > 0) or not giants.isdisjoint(region.met)
        return (
            (Force.BLAST in by and self.may_cast(Power.BOMBS, region))
            or (Force.BOLT in by and self.may_cast(Power.FIRE, region))
            or (Force.GIANT in by and is_giant)
        )

    def _may_shift(self, cell: int, side: int) -> bool:
        """Another piece in its cell may drop it or carry it off, or keep him from following a push from elsewhere."""
        return not self.board.flags[2 * cell - side] & Cell.WALL or len(self.at[cell]) > 1

    def _may_unlock(self, door: Piece, region: Region, made: Decisions | None) -> bool:
        if made is not None and door[Lock].key != MASTER_KEY:
            return not made.opened.isdisjoint(self.board.cells_of(door))
        return self._keys(region.met, door[Lock].key) > 0

    def may_be_powered(self, gate: Piece, wanted: bool, side: int, region: Region, made: Decisions | None) -> bool:
        """Whether it can be as wanted at a moment when he is in `side`, about to step into it."""
        switches, enough = roles.switches(self.board, gate), self.board.switches_wanted[gate.index]
        exact = None if self.gates_can_jam else made
        is_open = not self.world.flags(gate.cell) & gate[Barrier].bits
        if exact is None and is_open:
            return True
        if wanted == gate[Listener].inverted:
            return exact is None or len(exact.pulled.intersection(switches)) < enough
        # Whatever gets into it in time holds it open for him.
        is_held = gate.cell in self.weighable or (self._has_bombs and bool(self.board.steering))
        on, weighed = [], []
        for switch in switches:
            if self._may_be_on(switch, None if is_held else gate.cell, side, region, exact):
                on.append(switch.index)
            elif roles.is_worked(switch, WorkedBy.WEIGHT) and switch.cell in self.weighable:
                weighed.append(switch)
        most_in_a_cell = max((sum(s.cell == other.cell for other in weighed) for s in weighed), default=0)
        return self.board.count_switches(on) + min(len(weighed), self._weights * most_in_a_cell) >= enough

    def _may_be_on(self, switch: Piece, gate: int | None, side: int, region: Region, exact: Decisions | None) -> bool:
        """Other than by a weight that stays on it. A timed one must still be on when he gets to `gate`."""
        works = switch[Switch]
        if works.watches or (works.after and not comes_too_late(self.world, switch)):
            return True
        match works.by:
            case WorkedBy.TOGGLING if exact:
                return switch in exact.pulled
            case WorkedBy.WEIGHT if switch.cell == side or not works.duration:
                return switch.cell == side
            case WorkedBy.WEIGHT if switch.cell in self.weighable:
                return True
            case WorkedBy.FLAME if self.may_cast(Power.FIRE, region) or self.may_cast(Power.BOMBS, region):
                return True
            case WorkedBy.REMOVAL if switch.has(Breakable) and self._may_break(switch, region):
                return True
        parts = [part for part in self.board.cells_of(switch) if part in region.met]
        if not works.duration or gate is None or switch in self._already_on:
            return bool(parts)
        return not all(self.races.is_too_far(part, gate) for part in parts)

    def _flood(self, anchor: int, met: set[Piece], made: Decisions | None) -> Region:
        region = Region({anchor}, met)
        at, changed, flags = self.at, self.world.changed, self.board.flags
        region.met.update(self._notable(at.get(anchor, ())))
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
            region.met.update(p for p in self.at.get(cell + offset, ()) if self._is_met_by_touch(p))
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
            region.met.update(self._notable(pieces))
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

    def _notable(self, pieces: tuple[Piece, ...]) -> list[Piece]:
        gifts = (
            piece for piece in pieces if piece.has(Grants) and (self.board.counts_coins or not roles.is_prize(piece))
        )
        return [*(piece for piece in pieces if piece.has(Switch)), *gifts]

    def _is_met_by_touch(self, piece: Piece) -> bool:
        is_solid_gift = piece.has(Grants) and piece.has(Barrier)
        return is_solid_gift or roles.is_worked(piece, WorkedBy.FLAME)
