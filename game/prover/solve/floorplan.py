"""A level's puzzle as sets of cells, read from its pieces' traits."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.prover import roles
from game.prover.solve.grid import Cells, Grid, cells_of
from game.prover.solve.known import is_known
from game.rules.board import Piece
from game.rules.geometry import STOPS_FEET, Cell
from game.rules.hero import MASTER_KEY
from game.rules.traits import (
    Barrier,
    Breakable,
    Collapses,
    Covers,
    Force,
    Hurts,
    Lock,
    OneWay,
    Opens,
    Pushable,
    Releases,
    Shutter,
    Switch,
    WayOut,
    WorkedBy,
)
from game.rules.world import World


class Gate(NamedTuple):
    """Anything that is open while `needs` of its switches are on. For an exit, the switches may be keys."""

    cell: Cells
    switches: Cells
    needs: int
    inverted: bool = False


class Floorplan:
    """It holds for the world that it was made from, and for all that follow from that one."""

    def __init__(self, world: World) -> None:
        self.board = board = world.board
        self.grid = grid = Grid(board)
        self.is_sure = is_known(board)  # whether every real move is one of the model's free moves
        self.has_bombs = board.level.settings.bombs
        self.has_actors = bool(world.actors) or any(
            not piece[Releases].is_itself or world.is_hidden(piece) for piece in board.having(Releases)
        )
        self._forces = {Force.BLAST: self.has_bombs, Force.BOLT: board.level.settings.fire}
        self._forces[Force.GIANT] = bool(
            world.hero.giant or any(p.index not in world.gone for p in roles.giants(board))
        )
        self.pieces: dict[Cells, Piece] = {}  # the one piece of a cell that the puzzle turns on
        self.walls = grid.flagged(Cell.WALL)
        self.pits = grid.flagged(Cell.PIT)
        self.plates = self.levers = self.triggers = self.pickups = self.exits = self.crumbles = self.spikes = 0
        self.keys: dict[str, Cells] = defaultdict(int)
        self.doors: dict[str, Cells] = defaultdict(int)
        self.arrows = dict.fromkeys(board.steps, 0)  # for each step, the cells that forbid it
        self.portals: dict[Cells, Cells] = {}
        self.gates: list[Gate] = []
        # What the model does not follow, and so leaves to the hero's choice when it argues that he cannot win.
        self.breakable = 0  # walls that he has the means to break
        self.unsure_gates = 0  # worked by a clock, a fight or a monster's weight
        self.shaky = 0  # floor that may fall at a time that the model does not know
        covered = self._read_barriers(world)
        for piece in board.pieces:
            if piece.cell not in covered:
                self._read(world, piece)
        self.gate_cells = self._cells(gate.cell for gate in self.gates)
        self.door_cells = self._cells(self.doors.values())
        self.arrow_cells = self._cells(self.arrows.values())
        self.portal_cells = self._cells(self.portals)
        self.arrivals = self._cells(self.portals.values())
        self.landmarks = self.plates | self.levers | self.triggers | self.pickups | self.portal_cells | self.exits
        # The hero's own weight counts only where he could use the gate before it closes behind him.
        self.near_plates = self.plates & self._cells(
            gate.switches if gate.cell & self.arrivals else gate.switches & grid.near(gate.cell) for gate in self.gates
        )
        self.is_sure &= not self.breakable & cells_of(world.boulders) and not self._is_tangled(world)

    @staticmethod
    def _cells(sets: Iterable[Cells]) -> Cells:
        union = 0
        for cells in sets:
            union |= cells
        return union

    def _read_barriers(self, world: World) -> set[int]:
        """Returns the cells whose contents stay hidden for good."""
        covered = set()
        for piece in self.board.having(Barrier):
            cell, is_breakable = 1 << piece.cell, any(self._forces.get(force, True) for force in _broken_by(piece))
            if piece.index in world.gone or not piece[Barrier].bits & STOPS_FEET:
                continue
            if any(map(piece.has, (Pushable, Shutter, Lock, WayOut))):
                self.is_sure &= not is_breakable
            elif is_breakable and not self.walls & cell:
                self.breakable |= cell
            else:
                self.walls |= cell
                covered |= {piece.cell} if piece.has(Covers) else set()
        self.breakable &= ~self.walls
        return covered

    def _read(self, world: World, piece: Piece) -> None:
        cell, board = 1 << piece.cell, self.board
        if piece.has(Hurts) and not piece[Hurts].period:
            self.spikes |= cell
        if piece.has(WayOut):
            self.exits |= self._claim(piece)
            self._read_exit(piece)
        elif piece.has(Shutter):
            self._read_gate(self._claim(piece), piece)
        if piece.has(Switch):
            self._read_switch(self._claim(piece), piece[Switch])
        if colour := roles.key_of(piece):
            self.keys[colour] |= self._claim(piece)
            self.pickups |= cell
        if piece.has(Lock):
            self.doors[piece[Lock].key] |= self._claim(piece)
        if piece.has(OneWay):
            self.arrows[-board.offset(piece[OneWay].step)] |= self._claim(piece)
        if (arrival := board.arrival(piece)) is not None:
            self.portals[self._claim(piece)] = 1 << arrival
        if piece.has(Collapses):
            self._claim(piece)
            self.crumbles |= 0 if roles.is_wired(piece) else cell
            is_timed = roles.is_wired(piece) or piece[Collapses].delay > 1 or self.has_actors
            self.shaky |= cell if is_timed and piece.index not in world.gone else 0

    def _claim(self, piece: Piece) -> Cells:
        """The model has one bit for each cell, and knows nothing of the order in which two pieces in it act."""
        cell = 1 << piece.cell
        is_harmless = piece.has(WayOut) or roles.key_of(piece)
        self.is_sure &= cell not in self.pieces and bool(is_harmless or not cell & self.breakable)
        self.pieces[cell] = piece
        return cell

    def _read_switch(self, cell: Cells, switch: Switch) -> None:
        if switch.by is WorkedBy.WEIGHT:
            self.plates |= cell
        elif switch.by is WorkedBy.TOGGLING:
            self.levers |= cell
        elif switch.by is WorkedBy.TOUCH:
            self.triggers |= cell
        else:
            self.is_sure = False

    def _read_gate(self, cell: Cells, piece: Piece) -> None:
        switches = roles.switches(self.board, piece)
        self.gates.append(Gate(cell, cells_of(switch.cell for switch in switches), 1, roles.is_inverted(piece)))
        if self.has_actors or any(switch[Switch].after or switch[Switch].watches for switch in switches):
            self.unsure_gates |= cell

    def _read_exit(self, piece: Piece) -> None:
        cell, opens = 1 << piece.cell, piece[WayOut].opens
        if opens is Opens.KEY or (opens is Opens.AUTO and self.board.has_gold_key):
            self.gates.append(Gate(cell, cells_of(key.cell for key in roles.keys(self.board, MASTER_KEY)), 1))
        elif opens not in (Opens.AUTO, Opens.ALWAYS, Opens.CLEARED):
            self.is_sure = False

    def _is_tangled(self, world: World) -> bool:
        """Whether someone or something starts inside something solid."""
        hero, boulders = 1 << world.hero.cell, self.boulders_of(world)
        solid = self.walls | self.breakable | self.shut_of(world)
        pushables = [piece for piece in self.board.having(Pushable) if piece.index not in world.gone]
        is_odd = len(pushables) != len(world.boulders) or any(p[Barrier].bits != Cell.BOULDER for p in pushables)
        return is_odd or bool((hero | boulders) & solid or hero & boulders)

    def boulders_of(self, world: World) -> Cells:
        return cells_of(world.boulders) & ~self.walls & ~self.breakable | cells_of(
            cell for cell in world.boulders if not world.flags(cell) & Cell.CRATE
        )

    def shut_of(self, world: World) -> Cells:
        gates = (self.pieces[gate.cell].cell for gate in self.gates)
        return cells_of(cell for cell in gates if world.flags(cell) & Cell.BARRED)


def _broken_by(piece: Piece) -> frozenset[Force]:
    return piece[Breakable].by if piece.has(Breakable) else frozenset()
