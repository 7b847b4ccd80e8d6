"""What is left of a position's chances: sound signs that it is lost, and a guess at how far it is from won."""

from functools import cached_property
from typing import NamedTuple

from game.prover.solve.floorplan import Floorplan, Gate
from game.prover.solve.grid import Cells, each
from game.prover.solve.moves import Moves, State

_FAR = 12  # pushes
_MOST_REMEMBERED = 20_000


class Shortage(NamedTuple):
    """These pits or plates need more boulders than are `usable`. With no `places`, there is no way at all."""

    places: Cells
    needed: int
    usable: Cells
    frozen: Cells


class Prospects:
    def __init__(self, plan: Floorplan, start: State, exits: Cells) -> None:
        self._plan, self._grid, self._start, self.exits = plan, plan.grid, start, exits
        self._floor = plan.grid.inside & ~plan.walls
        self._may_sink = plan.crumbles | plan.shaky | plan.belts  # or be carried off
        self._to_pits = self._grid.pushes_to(plan.pits | start.pits | self._may_sink, self._floor)[-1]
        self._pushes: dict[Cells, list[Cells]] = {}
        self._zones: dict[tuple[Cells, Cells], list[Cells]] = {}
        self._room = self._grid.flood(start.hero, self._floor & ~plan.gate_cells)
        self._held_plates, self._holders = self._plates_to_hold()
        self._to_plates = self._grid.pushes_to(self._held_plates | plan.gate_cells, self._floor)[-1]

    @cached_property
    def needed_gates(self) -> list[Gate]:
        """Those worked by plates alone that stand on every way to the exits."""
        plan = self._plan
        worked = [g for g in plan.gates if g.wiring.cells and not (g.wiring.cells & ~plan.plates or g.wiring.inverted)]
        return [g for g in worked if not self._spread(self._start.hero, self._floor & ~g.cell) & self.exits]

    @cached_property
    def needed_plates(self) -> Cells:
        plates = 0
        for gate in self.needed_gates:
            plates |= gate.wiring.cells if gate.wiring.needs == gate.wiring.cells.bit_count() else 0
        return plates

    def shortage(self, state: State) -> Shortage | None:
        """Why the position is certainly lost, if that shows with no search."""
        frozen = self._grid.frozen(state.boulders & ~self._may_sink, self._floor)
        mobile = state.boulders & ~frozen
        zones = self._zones_of(frozen, state.pits)
        pits = next((count for count, zone in enumerate(zones) if zone & state.hero), None)
        if pits is None:
            return Shortage(0, 0, 0, frozen)
        pits -= bool(state.hero & state.pits)
        if pits > (mobile & self._to_pits).bit_count():
            return Shortage(state.pits & zones[pits], pits, mobile & self._to_pits, frozen)
        if self._holders and state.hero & self._room and not state.boulders & self._plan.gate_cells:
            usable = mobile & self._to_plates | state.boulders & self._held_plates
            if usable.bit_count() < self._holders and self._is_settled(state):
                return Shortage(self._held_plates, self._holders, usable, frozen)
        return None

    def remoteness(self, moves: Moves, state: State, region: Cells) -> int | None:
        """What is in the way, and the pushes that would bring boulders to plates and pits. It only orders a search.

        None if he could not get through even if every boulder vanished at its first push, and all else at a touch.
        """
        grid, plan, stride = self._grid, self._plan, self._grid.stride
        clear, standing, obstacles = moves.clear(state), state.boulders & ~self._may_sink, 0
        reached = self._spread(region, clear)
        rim = grid.beside(reached) & state.pits
        while not reached & self.exits:
            room = moves.floor & ~standing
            pushed = reached << 1 & room >> 1 | reached >> 1 & room << 1
            pushed |= reached << stride & room >> stride | reached >> stride & room << stride
            onward = (pushed & standing | self._joined(reached, False) & room) & ~reached
            if not onward:
                return None
            standing &= ~onward
            reached, obstacles = self._spread(reached | onward, clear), obstacles + 1
        spare = state.boulders & ~self.needed_plates
        pushes = sum(self._pushes_to(plate, spare) for plate in each(self.needed_plates & ~state.boulders))
        if rim and obstacles:
            pushes += self._pushes_to(rim, spare)
        return 4 * obstacles + pushes + 4 * (plan.pickups & ~state.on).bit_count()

    def _is_settled(self, state: State) -> bool:
        """No gate that counts is still open on a plate that has just been left."""
        return all(
            state.shut & gate.cell or gate.wiring.is_met(state.boulders)
            for gate in self.needed_gates
            if gate.wiring.cells & self._held_plates and not gate.cell & self._plan.unsure_gates
        )

    def _plates_to_hold(self) -> tuple[Cells, int]:
        """Plates that he cannot touch once he has left their room for good, and the boulders that they take.

        At that moment each of their gates needs a boulder of its own, on its plate or wedged in the gate.
        """
        plan, plates, gates, most = self._plan, 0, 0, 0
        out_of_reach = self._room & ~self._grid.near(plan.gate_cells)
        is_restless = plan.portals or plan.belts or plan.ice or self._start.sliders  # Boulders move after he has gone.
        for gate in () if is_restless or self._start.hero & plan.gate_cells else self.needed_gates:
            if not (gate.wiring.cells & ~out_of_reach or gate.wiring.cells & plates or gate.cell & plan.unsure_gates):
                plates, gates, most = plates | gate.wiring.cells, gates + 1, max(most, gate.wiring.needs)
        return plates, max(gates, most)

    def _zones_of(self, frozen: Cells, pits: Cells) -> list[Cells]:
        """At index `n`, the cells with a way to an exit that crosses at most `n` pits."""
        if (frozen, pits) not in self._zones:
            if len(self._zones) > _MOST_REMEMBERED:
                self._zones.clear()
            floor = self._floor & ~frozen
            zones = [self._spread(self.exits & floor & ~pits, floor & ~pits, backwards=True)]
            while rim := (self._joined(zones[-1], True) | self.exits) & floor & ~zones[-1]:
                zones.append(self._spread(zones[-1] | rim, floor & ~pits, backwards=True))
            self._zones[frozen, pits] = zones
        return self._zones[frozen, pits]

    def _joined(self, cells: Cells, backwards: bool) -> Cells:
        """The cells one step or one portal on. A portal that stands in a pit is only entered once that is filled."""
        joined = self._grid.beside(cells)
        for portal, arrival in self._plan.portals.items():
            if cells & (arrival if backwards else portal):
                joined |= portal if backwards else arrival
        return joined

    def _spread(self, start: Cells, floor: Cells, backwards: bool = False) -> Cells:
        reached = self._grid.flood(start, floor)
        while self._plan.portals and (more := self._joined(reached, backwards) & floor & ~reached):
            reached = self._grid.flood(reached | more, floor)
        return reached

    def _pushes_to(self, ends: Cells, boulders: Cells) -> int:
        if ends not in self._pushes:
            if len(self._pushes) > _MOST_REMEMBERED // 20:
                self._pushes.clear()
            self._pushes[ends] = self._grid.pushes_to(ends, self._floor)
        within = self._pushes[ends]
        return next((count for count, cells in enumerate(within) if cells & boulders), len(within) + _FAR)
