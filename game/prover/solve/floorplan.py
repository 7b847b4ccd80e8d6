"""A level's puzzle as sets of cells, read from its pieces' traits."""

from collections import defaultdict
from typing import NamedTuple

from game.prover import roles
from game.prover.solve.grid import Cells, Grid, cells_of, union
from game.prover.solve.known import is_known
from game.rules.board import Piece
from game.rules.geometry import STOPS_FEET, Cell
from game.rules.hero import MASTER_KEY
from game.rules.traits import (
    Barrier,
    Breakable,
    Carries,
    Collapses,
    Covers,
    Fleeting,
    Force,
    Grants,
    Lock,
    OneWay,
    Opens,
    Power,
    Pushable,
    Releases,
    Shutter,
    Slippery,
    Switch,
    Unless,
    WayOut,
    WorkedBy,
)
from game.rules.ways_out import needs
from game.rules.wiring import is_wired
from game.rules.world import World


class Condition(NamedTuple):
    """That `needs` of some switches are on, or of some things are taken. A stretched switch has several cells."""

    switches: tuple[Cells, ...]
    needs: int
    inverted: bool = False

    @property
    def cells(self) -> Cells:
        return union(self.switches)

    def is_met(self, signals: Cells) -> bool:
        return (sum(1 for switch in self.switches if switch & signals) >= self.needs) != self.inverted


ALWAYS, NEVER = Condition((), 0), Condition((), 1)


class Gate(NamedTuple):
    """Anything that is open while its conditions are met: an exit too."""

    cell: Cells
    wiring: Condition
    taken: Condition = ALWAYS


class Floor(NamedTuple):
    """Floor that acts on the hero while `works` is met, unless he has taken one of `unless`."""

    cell: Cells
    unless: Cells
    works: Condition = ALWAYS
    offset: int = 0  # where an arrow points


class Floorplan:
    """It holds for the world that it was made from, and for all that follow from that one."""

    def __init__(self, world: World) -> None:
        self.board = board = world.board
        self.grid = grid = Grid(board)
        self.is_sure = is_known(board)  # whether every real move is one of the model's free moves
        self.has_bombs = _may_have(world, Power.BOMBS)
        self.has_actors = bool(world.actors) or any(
            not piece[Releases].is_itself or world.is_hidden(piece) for piece in board.having(Releases)
        )
        self._forces = {
            Force.BLAST: self.has_bombs,
            Force.BOLT: _may_have(world, Power.FIRE),
            Force.GIANT: bool(world.hero.giant) or any(p.index not in world.gone for p in roles.giants(board)),
        }
        self.pieces: dict[Cells, Piece] = {}  # the one piece of a cell that the puzzle turns on
        self.wholes: dict[Cells, Cells] = {}  # for a cell of a stretched switch or door, all its cells
        self.walls, self.pits = grid.flagged(Cell.WALL), grid.flagged(Cell.PIT)
        self.plates = self.levers = self.triggers = self.braziers = self.pickups = self.exits = self.crumbles = 0
        self.belts = 0
        self.keys: dict[str, Cells] = defaultdict(int)
        self.doors: dict[str, Cells] = defaultdict(int)  # A solid thing that he takes is a door with the colour "".
        self.portals: dict[Cells, Cells] = {}
        self.gates: list[Gate] = []
        self.arrows: list[Floor] = []
        self.ice: list[Floor] = []
        self.spikes: list[Floor] = []
        self.waters: list[Floor] = []  # They stop every boulder.
        # What the model does not follow, and so leaves to the hero's choice when it argues that he cannot win.
        self.breakable = 0  # walls that he has the means to break
        self.unsure_gates = 0  # worked by a clock, a fight, a shot or a monster's weight
        self.shaky = 0  # floor that may fall at a time that the model does not know
        covered = self._read_barriers(world)
        for piece in board.pieces:
            if piece.cell not in covered:
                self._read_piece(world, piece)
                self._read_floor(world, piece)
            elif piece.index in world.on or len(board.cells_of(piece)) > 1:  # Though hidden, it still counts.
                self.is_sure = False
        self.gate_cells = union(gate.cell for gate in self.gates)
        self.door_cells = union(self.doors.values())
        self.ice_cells = union(floor.cell for floor in self.ice)
        self.water_cells = union(floor.cell for floor in self.waters)
        self.four_way = self.ice_cells | union(floor.cell for floor in self.arrows)
        self.portal_cells, self.arrivals = union(self.portals), union(self.portals.values())
        self.landmarks = self.plates | self.levers | self.triggers | self.pickups | self.portal_cells | self.exits
        # The hero's own weight counts only where he could make use of it before he is off the plate.
        worked = [(gate.cell, gate.wiring) for gate in self.gates] + [(f.cell, f.works) for f in self.arrows]
        self.near_plates = self.plates & union(
            wiring.cells & (-1 if cell & self.arrivals else grid.near(cell)) for cell, wiring in worked
        )
        self.is_sure &= not self._is_tangled(world)

    def boulders_of(self, world: World) -> Cells:
        return cells_of(cell for cell in world.boulders if not world.flags(cell) & Cell.CRATE)

    def shut_of(self, world: World) -> Cells:
        gates = (self.pieces[gate.cell] for gate in self.gates)
        return cells_of(gate.cell for gate in gates if world.flags(gate.cell) & _bits(gate))

    def _read_barriers(self, world: World) -> set[int]:
        """Returns the cells whose contents stay hidden for good."""
        covered = set()
        for piece in self.board.pieces:
            cell, is_plain = 1 << piece.cell, not any(map(piece.has, _MORE_THAN_A_WALL))
            can_break = self._can_break(piece)
            self.is_sure &= is_plain or not can_break
            if is_plain and _bits(piece) and piece.index not in world.gone:
                if can_break:
                    self.breakable |= cell
                else:
                    self.walls |= cell
                    covered |= {piece.cell} if piece.has(Covers) else set()
        self.breakable &= ~self.walls
        return covered

    def _can_break(self, piece: Piece) -> bool:
        return piece.has(Breakable) and any(self._forces.get(force, True) for force in piece[Breakable].by)

    def _read_piece(self, world: World, piece: Piece) -> None:
        cell, gift = 1 << piece.cell, piece.trait(Grants)
        if piece.has(Pushable):
            self.is_sure &= not piece.has(Unless)
            return
        if piece.has(Fleeting):
            self.is_sure &= not any(map(piece.has, (Grants, Carries, Slippery, Unless, Switch)))
        if piece.has(WayOut):
            self.exits |= cell
            self._read_exit(piece, needs(world, piece))
        elif piece.has(Shutter):
            self._add_gate(piece, self._wiring(piece))
        elif piece.has(Fleeting) and _bits(piece):
            wiring = self._wiring(piece)
            self._add_gate(piece, wiring._replace(inverted=not wiring.inverted))
        elif piece.has(Lock):
            self.doors[piece[Lock].key] |= self._claim(piece)
        elif gift and _bits(piece):
            self.doors[""] |= self._claim(piece)
            self.is_sure &= not piece.has(Unless)
        elif gift and (gift.key or gift.item or (gift.score and self.board.counts_coins)):
            self.pickups |= self._claim(piece)
        if gift and gift.key:
            self.keys[gift.key] |= cell
        if piece.has(Switch):
            self._read_switch(piece)
        if (arrival := self.board.arrival(piece)) is not None:
            self.portals[self._claim(piece)] = 1 << arrival

    def _read_floor(self, world: World, piece: Piece) -> None:
        if piece.has(Pushable):
            return
        cell, board, item = 1 << piece.cell, self.board, piece[Unless].item if piece.has(Unless) else None
        floor = Floor(cell, cells_of(p.cell for p in board.having(Grants) if p[Grants].item == item) if item else 0)
        if roles.is_always_up(piece):
            self.spikes.append(floor._replace(works=self._wiring(piece)))
        if item and _bits(piece):
            self._claim(piece)
            self.waters.append(floor)
        if piece.has(Slippery) or piece.has(Carries) or piece.has(OneWay):
            self._claim(piece)
            self.is_sure &= not (piece.has(Grants) or _bits(piece))
        if piece.has(Slippery):
            self.ice.append(floor)
        if piece.has(OneWay):
            self.arrows.append(floor._replace(offset=board.offset(piece[OneWay].step)))
        if belt := piece.trait(Carries):
            self.belts |= cell
            back, offset = self._wiring(piece) if belt.reverses else NEVER, board.offset(belt.step)
            self.arrows.append(floor._replace(works=back, offset=-offset))
            self.arrows.append(floor._replace(works=back._replace(inverted=not back.inverted), offset=offset))
            self.is_sure &= not (belt.reverses and (self._is_unsure(piece) or self._hears_weight(piece)))
        if piece.has(Collapses):
            self._claim(piece)
            self.crumbles |= 0 if is_wired(piece) else cell
            is_timed = is_wired(piece) or piece[Collapses].delay > 1 or self.has_actors
            self.shaky |= cell if is_timed and piece.index not in world.gone else 0

    def _claim(self, piece: Piece) -> Cells:
        """The model has one bit for each cell, and knows nothing of the order in which two pieces in it act."""
        cell = 1 << piece.cell
        may_be_hidden = piece.has(WayOut) or (piece.has(Grants) and not piece.has(Switch) and not _bits(piece))
        self.is_sure &= self.pieces.get(cell, piece) is piece and (may_be_hidden or not cell & self.breakable)
        self.pieces[cell] = piece
        if len(parts := self.board.cells_of(piece)) > 1:
            self.wholes[cell] = cells_of(part.cell for part in parts)
        return cell

    def _read_switch(self, piece: Piece) -> None:
        by = piece[Switch].by
        if by is WorkedBy.WEIGHT:
            self.plates |= self._claim(piece)
        elif by is WorkedBy.TOGGLING:
            self.levers |= self._claim(piece)
        elif by is WorkedBy.TOUCH:
            self.triggers |= self._claim(piece)
        elif by is WorkedBy.FLAME:
            self.braziers |= self._claim(piece)
        elif by is not WorkedBy.REMOVAL:
            self.is_sure = False

    def _read_exit(self, piece: Piece, opens: Opens) -> None:
        board = self.board
        coins = tuple(1 << coin.cell for coin in board.having(Grants) if opens is Opens.COINS and coin[Grants].score)
        conditions = {
            Opens.ALWAYS: ALWAYS,
            Opens.CLEARED: ALWAYS,
            Opens.SWITCH: ALWAYS if is_wired(piece) else NEVER,
            Opens.KEY: Condition((cells_of(key.cell for key in roles.keys(board, MASTER_KEY)),), 1),
            Opens.COINS: Condition(coins, len(coins)),
        }
        self.is_sure &= opens in conditions
        self._claim(piece)
        if opens is not Opens.ALWAYS or is_wired(piece):
            self._add_gate(piece, self._wiring(piece), conditions.get(opens, ALWAYS))

    def _add_gate(self, piece: Piece, wiring: Condition, taken: Condition = ALWAYS) -> None:
        self.gates.append(Gate(self._claim(piece), wiring, taken))
        # Whoever stands in a gate holds it open.
        is_meddled_with = not piece.has(WayOut) or piece[WayOut].opens is Opens.CLEARED or self._hears_weight(piece)
        if self._is_unsure(piece) or (self.has_actors and is_meddled_with):
            self.unsure_gates |= 1 << piece.cell

    def _wiring(self, piece: Piece) -> Condition:
        if not is_wired(piece):
            return NEVER if piece.has(Shutter) and not roles.is_inverted(piece) else ALWAYS
        wholes: dict[Piece, Cells] = defaultdict(int)
        for switch in roles.switches(self.board, piece):
            is_taken = switch[Switch].by is WorkedBy.REMOVAL
            if not is_taken or switch.has(Grants):  # Any other comes on only by being broken.
                wholes[switch if is_taken else self.board.cells_of(switch)[0]] |= 1 << switch.cell
        return Condition(tuple(wholes.values()), self.board.switches_wanted[piece.index], roles.is_inverted(piece))

    def _hears_weight(self, listener: Piece) -> bool:
        return any(roles.is_worked(switch, WorkedBy.WEIGHT) for switch in roles.switches(self.board, listener))

    def _is_unsure(self, listener: Piece) -> bool:
        """Whether something other than the hero's steps and pushes can change one of its switches."""
        has_flames = self.has_bombs or self._forces[Force.BOLT] or self.has_actors
        for switch in roles.switches(self.board, listener):
            works = switch[Switch]
            if works.after or works.watches or works.duration or (has_flames and works.by is WorkedBy.FLAME):
                return True
            if works.by is WorkedBy.REMOVAL and switch.has(Breakable):
                return True
        return False

    def _is_tangled(self, world: World) -> bool:
        """Whether someone or something starts inside something solid."""
        hero, boulders = 1 << world.hero.cell, cells_of(world.boulders)
        doors = self.door_cells & union(cell for cell, piece in self.pieces.items() if piece.index not in world.gone)
        solid = self.walls | self.breakable | self.shut_of(world) | doors
        pushables = [piece for piece in self.board.having(Pushable) if piece.index not in world.gone]
        is_odd = len(pushables) != len(world.boulders) or not all(map(_bits, pushables))
        return is_odd or bool((hero | boulders) & solid or boulders & (hero | self.water_cells | self.belts))


_MORE_THAN_A_WALL = (Pushable, Shutter, Lock, WayOut, Fleeting, Grants, Unless, Carries, Slippery)


def _bits(piece: Piece) -> int:
    """How it stops feet, if it does."""
    return piece[Barrier].bits & STOPS_FEET if piece.has(Barrier) else 0


def _may_have(world: World, power: Power) -> bool:
    spells = (piece for piece in world.board.having(Grants) if piece.index not in world.gone)
    return world.has_power(power) or any(piece[Grants].power is power for piece in spells)
