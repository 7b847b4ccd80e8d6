"""The puzzle's moves. A move is a walk of any length, and then one step that changes something.

The careful moves are ones that can be played. The free moves include everything that the real rules allow, however
quick or exact it must be, so a puzzle that they cannot win is lost.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.prover.solve.floorplan import Floorplan
from game.prover.solve.grid import Cells, cells_of, each, shift
from game.rules.geometry import Cell
from game.rules.hero import MASTER_KEY
from game.rules.world import World


class State(NamedTuple):
    hero: Cells
    boulders: Cells
    pits: Cells
    shut: Cells  # gates
    on: Cells  # levers and triggers that are on, what has been picked up or unlocked, and floor that has fallen
    loose: Cells  # floor that falls as soon as he is not on it


class Move(NamedTuple):
    """From `source` he heads by `offset`: into that cell, or against the boulder or door in it."""

    source: Cells
    offset: int


WAIT = Move(0, 0)
Options = Iterator[tuple[Move, State]]


class Moves:
    def __init__(self, plan: Floorplan, is_free: bool) -> None:
        self.plan, self.grid, self.is_free = plan, plan.grid, is_free
        self.floor = plan.grid.inside & ~plan.walls & (-1 if is_free else ~plan.breakable)
        self._shunned = 0 if is_free else plan.spikes
        self.gates = [gate for gate in plan.gates if not (is_free and gate.cell & plan.unsure_gates)]
        self._gate_cells = plan.gate_cells & ~(plan.unsure_gates if is_free else 0)
        self._shaky = plan.shaky if is_free else 0
        self._crumbles = plan.crumbles & ~self._shaky
        self._unsure = (-1 if plan.has_bombs else plan.breakable | plan.unsure_gates | plan.shaky) if is_free else 0
        self._always_eventful = plan.levers | plan.portal_cells | plan.arrow_cells | plan.near_plates | plan.exits
        self._once_eventful = plan.triggers | plan.pickups | self._crumbles
        self._unpowered: dict[Cells, Cells] = {}

    def state_of(self, world: World) -> State:
        plan = self.plan
        pits = plan.pits & ~cells_of(world.changed)
        pits |= cells_of(cell for cell, flags in world.changed.items() if flags & Cell.PIT)
        gone = sum(cell for cell, piece in plan.pieces.items() if piece.index in world.gone)
        on = sum(cell for cell, piece in plan.pieces.items() if piece.index in world.on)
        shut, loose = plan.shut_of(world) & self._gate_cells, on & self._crumbles & ~gone
        return State(
            1 << world.hero.cell, plan.boulders_of(world), pits, shut, gone | on & (plan.levers | plan.triggers), loose
        )

    def clear(self, state: State) -> Cells:
        """The cells that nothing blocks."""
        return self.floor & ~(state.boulders | state.pits | state.shut | self.plan.door_cells & ~state.on)

    def plain(self, state: State) -> Cells:
        """The cells that he can walk over with nothing changing."""
        return self.clear(state) & ~(self._always_eventful | self._once_eventful & ~state.on | self._shunned)

    def region(self, state: State) -> Cells:
        """Where he can get before the next move."""
        hero, plan = state.hero, self.plan
        unpowered = self._unpowered_gates(state)
        is_poised = hero & (plan.near_plates | plan.arrow_cells | self._crumbles & ~state.on | unpowered)
        if is_poised or state.loose or unpowered & ~(state.boulders & ~state.shut) != state.shut:
            return hero
        return self.grid.flood(hero, self.plain(state))

    def options(self, state: State, region: Cells) -> Options:
        plan, clear = self.plan, self.clear(state)
        ahead, doors = clear & ~region & ~self._shunned, self._unlockable(state)
        if region & self._always_eventful and region != state.hero:
            ahead |= state.hero  # He may step off it and come back.
        for offset, forbidden in plan.arrows.items():
            faced = shift(region & ~forbidden, offset) & ~forbidden
            for cell in each(faced & ahead):
                yield from self._enter(state, Move(shift(cell, -offset), offset), cell, clear)
            for cell in each(faced & doors):
                yield from self._stay(Move(shift(cell, -offset), offset), state._replace(on=state.on | cell))
            room = (clear | state.pits & self.floor & ~self._filled(state)) & ~forbidden
            for cell in each(faced & state.boulders & self.floor & shift(room, -offset)):
                onward = shift(cell, offset)
                boulders, pits = state.boulders ^ cell | onward & ~state.pits, state.pits & ~onward
                pushed = State(state.hero, boulders, pits, state.shut, state.on, state.loose)
                yield from self._stay(Move(shift(cell, -offset), offset), pushed)
        if region == state.hero and (settled := self.settle(state)) != state:
            yield WAIT, settled
        if self.is_free:
            yield from self._corners(state, region, clear, ahead)
            for cell in each(state.boulders & self._shaky):
                yield WAIT, state._replace(boulders=state.boulders ^ cell)

    def settle(self, state: State, left: Cells = 0) -> State:
        """The end of a tick, in which he may have `left` a cell."""
        hero, boulders, pits, shut, on, loose = state
        loosened = left & self._crumbles & ~on & ~loose
        if loose or loosened:
            # He has one tick in which to step back onto floor that he has just left.
            falling = (loose if self.is_free else loose | loosened) & ~hero
            loose = (loose | loosened) & ~falling
            boulders, pits, on = boulders & ~falling, pits & ~falling | falling & ~boulders, on | falling
            state = State(hero, boulders, pits, shut, on, loose)
        if not self.gates:
            return state
        return State(hero, boulders, pits, self._unpowered_gates(state) & ~((hero | boulders) & ~shut), on, loose)

    def _filled(self, state: State) -> Cells:
        return state.boulders | state.shut | self.plan.door_cells & ~state.on

    def _unpowered_gates(self, state: State) -> Cells:
        signals = state.on | state.boulders & self.plan.plates | state.hero & self.plan.near_plates
        signals &= ~self._crumbles
        if signals not in self._unpowered:
            self._unpowered[signals] = sum(
                gate.cell
                for gate in self.gates
                if ((signals & gate.switches).bit_count() >= gate.needs) == gate.inverted
            )
        return self._unpowered[signals]

    def _unlockable(self, state: State) -> Cells:
        doors = 0
        for colour, cells in self.plan.doors.items():
            spent = 0 if colour == MASTER_KEY else (state.on & cells).bit_count()
            if (state.on & self.plan.keys.get(colour, 0)).bit_count() > spent:
                doors |= cells
        return doors & self.floor & ~state.on & ~state.boulders

    def _stay(self, move: Move, state: State) -> Options:
        """He has pushed or unlocked something, and is still in his cell."""
        state = State(move.source, *state[1:])
        settled = self.settle(state)
        yield move, settled
        changing = settled.shut ^ state.shut | state.loose
        if self.is_free and changing and changing & (self.grid.near(state.hero) | self.plan.arrivals):
            yield move, state  # In the same tick he can push another way, and take a step.

    def _enter(self, state: State, move: Move, cell: Cells, clear: Cells) -> Options:
        plan, ends = self.plan, [cell]
        if (arrival := plan.portals.get(cell, 0)) & clear:
            ends = [arrival, cell] if arrival & self._unsure else [arrival]
        for end in ends:
            on = state.on ^ end & plan.levers | end & (plan.triggers | plan.pickups)
            yield move, self.settle(State(end, state.boulders, state.pits, state.shut, on, state.loose), move.source)

    def _corners(self, state: State, region: Cells, clear: Cells, ahead: Cells) -> Options:
        """Straight through the corner between two cells, entering neither."""
        arrows, stride = self.plan.arrows, self.grid.stride
        sources, ahead = region & ~self.plan.arrow_cells, ahead & ~self.plan.arrow_cells
        sides = clear & ~(region & ~state.hero)  # Where he can walk round by one side, the corner gains nothing.
        for across in (1, -1):
            beside = sources & shift(sides & ~arrows[across], -across)
            for down in (stride, -stride) if beside else ():
                for cell in each(shift(beside & shift(sides & ~arrows[down], -down), across + down) & ahead):
                    yield from self._enter(state, Move(shift(cell, -across - down), across + down), cell, clear)
