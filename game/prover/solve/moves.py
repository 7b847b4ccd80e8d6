"""The puzzle's moves. A move is a walk of any length, and then one step that changes something.

The careful moves are ones that can be played. The free moves include everything that the real rules allow, however
quick or exact it must be, so a puzzle that they cannot win is lost.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.prover.deadline import OutOfTimeError
from game.prover.solve.floorplan import Floor, Floorplan
from game.prover.solve.grid import Cells, cells_of, each, shift, union
from game.rules.geometry import Cell
from game.rules.hero import MASTER_KEY
from game.rules.traits import Pushable
from game.rules.world import World

_MOST_SCENES = 50_000


class UnmodelledError(OutOfTimeError):
    """What happens next hangs on timing, so the search cannot be finished."""


class State(NamedTuple):
    hero: Cells
    boulders: Cells
    pits: Cells
    shut: Cells  # gates
    on: Cells  # switches that stay on, what has been taken or unlocked, and floor that has fallen
    loose: Cells  # floor that falls as soon as he is not on it
    sliders: Cells  # the boulders that slide on any floor


class Move(NamedTuple):
    """From `source` he heads by `offset`: into that cell, or against what is in it."""

    source: Cells
    offset: int


class Scene(NamedTuple):
    """What the switches and the hero's items make of the level."""

    unpowered: Cells  # gates
    blocked: Cells
    shunned: Cells
    ice: Cells
    forbidding: dict[int, Cells]  # for each step, the arrows against it
    forbidding_boulders: dict[int, Cells]


class Moves:
    def __init__(self, plan: Floorplan, is_free: bool) -> None:
        self.plan, self.grid, self.is_free = plan, plan.grid, is_free
        self.floor = plan.grid.inside & ~plan.walls & (-1 if is_free else ~plan.breakable)
        self._gates = [gate for gate in plan.gates if not (is_free and gate.cell & plan.unsure_gates)]
        self._gate_cells = union(gate.cell for gate in self._gates)
        self._shaky = plan.shaky if is_free else 0
        self._crumbles = plan.crumbles & ~self._shaky
        # The cells that may be blocked though the model has them clear. A block that is still sliding can be anywhere.
        is_anywhere = plan.has_bombs or (plan.ice and plan.board.having(Pushable))
        self._unsure = (-1 if is_anywhere else plan.breakable | plan.unsure_gates | plan.shaky) if is_free else 0
        self._poising = plan.near_plates | plan.four_way
        self._always_eventful = self._poising | plan.levers | plan.portal_cells | plan.exits
        self._once_eventful = plan.triggers | plan.pickups | self._crumbles
        self._signalling = ~self._crumbles & ~(plan.door_cells & ~plan.doors.get("", 0))
        self._scenes: dict[Cells, Scene] = {}
        # Taking these can do no harm, so there is no need to try every order.
        harmless = (cell for cell in each(plan.pickups) if not any(cell & gate.wiring.cells for gate in plan.gates))
        self._gifts = union(harmless) if is_free and not (plan.portals or plan.four_way) else 0

    def state_of(self, world: World) -> State:
        plan, pieces = self.plan, world.board.pieces
        pits = plan.pits & ~cells_of(world.changed)
        pits |= cells_of(cell for cell, flags in world.changed.items() if flags & Cell.PIT)
        gone = sum(cell for cell, piece in plan.pieces.items() if piece.index in world.gone)
        on = sum(cell for cell, piece in plan.pieces.items() if piece.index in world.on)
        return State(
            hero=1 << world.hero.cell,
            boulders=plan.boulders_of(world),
            pits=pits,
            shut=plan.shut_of(world) & self._gate_cells,
            on=gone | on & (plan.levers | plan.triggers | plan.braziers) | 1 << world.hero.cell & plan.pickups,
            loose=on & self._crumbles & ~gone,
            sliders=cells_of(cell for cell, index in world.boulders.items() if pieces[index][Pushable].slides),
        )

    def clear(self, state: State) -> Cells:
        """The cells that he can enter."""
        return self.floor & ~(
            state.boulders | state.pits | state.shut | self._scene(state).blocked | self._locked(state)
        )

    def plain(self, state: State) -> Cells:
        """The cells that he can walk over with nothing changing."""
        return self.clear(state) & ~(self._eventful(state) | self._scene(state).shunned)

    def region(self, state: State) -> Cells:
        """Where he can get before the next move."""
        hero, unpowered = state.hero, self._scene(state).unpowered
        if hero & (self._poising | self._crumbles & ~state.on | unpowered) or state.loose:
            return hero
        return self.grid.flood(hero, self.plain(state)) if self._shut(state, unpowered) == state.shut else hero

    def options(self, state: State, region: Cells) -> dict[int, Cells]:
        """For each offset, the cells of the region from which it does something. Offset 0 is to wait."""
        scene, clear, hero = self._scene(state), self.clear(state), state.hero
        # He may step off a switch or a portal, and come back.
        ahead = clear & ~scene.shunned & ~(region & ~self._eventful(state))
        gifts = self._gifts & ahead and self._gifts & ahead & self.grid.beside(region)
        if gifts and region != hero and hero & clear & ~self._eventful(state):
            gift = gifts & -gifts
            return next({step: source} for step in self.grid.steps if (source := shift(gift, -step) & region))
        is_carried = hero & self.plan.belts and any(
            hero & cells and shift(hero, -back) & clear for back, cells in scene.forbidding.items()
        )
        has_footing = self.is_free or not is_carried
        faced, room = ahead | self._touchable(state) if has_footing else ahead, self._room(state)
        boulders, options = state.boulders & self.floor if has_footing else 0, {}
        for offset, forbidden in scene.forbidding.items():
            allowed = ~scene.forbidding_boulders[offset]
            pushable = boulders & allowed & shift(room & allowed, -offset)
            options[offset] = shift((faced | pushable) & ~forbidden, -offset) & region & ~forbidden
        if state.boulders & self._shaky or (region == hero and self.settle(state) != state):
            options[0] = hero
        return options | self._corners(state, region, clear, ahead) if self.is_free else options

    def results(self, state: State, move: Move) -> Iterator[State]:
        """A free move may end in several ways."""
        cell = shift(move.source, move.offset)
        if not move.offset:
            yield self.settle(state)
            for sunk in each(state.boulders & self._shaky):
                yield state._replace(boulders=state.boulders ^ sunk, sliders=state.sliders & ~sunk)
        elif cell & state.boulders:
            yield from self._stay(self._pushed(state, cell, move.offset))
        elif cell & self.clear(state):
            yield from self._enter(state, move)
        else:
            touched = state._replace(hero=move.source, on=state.on | self.plan.wholes.get(cell, cell))
            yield from self._stay(touched, acts_at_once=True)

    def settle(self, state: State, left: Cells = 0) -> State:
        """The end of a tick, in which he may have `left` a cell."""
        hero, boulders, pits, shut, on, loose, sliders = state
        loosened = left & self._crumbles & ~on & ~loose
        if loose or loosened:
            # He has one tick in which to step back onto floor that he has just left.
            falling = (loose if self.is_free else loose | loosened) & ~hero
            loose, sliders = (loose | loosened) & ~falling, sliders & ~falling
            boulders, pits, on = boulders & ~falling, pits & ~falling | falling & ~boulders, on | falling
            state = State(hero, boulders, pits, shut, on, loose, sliders)
        if not self._gates:
            return state
        return State(hero, boulders, pits, self._shut(state, self._scene(state).unpowered), on, loose, sliders)

    def _shut(self, state: State, unpowered: Cells) -> Cells:
        """A gate waits for whatever is in it, but an exit does not."""
        return unpowered & ~((state.hero | state.boulders) & ~state.shut & ~self.plan.exits)

    def _scene(self, state: State) -> Scene:
        plan = self.plan
        signals = state.on & self._signalling | state.boulders & plan.plates | state.hero & plan.near_plates
        if scene := self._scenes.get(signals):
            return scene

        def acting(floors: list[Floor], offset: int = 0, items: Cells = signals) -> Cells:
            return union(
                f.cell for f in floors if f.offset == offset and not f.unless & items and f.works.is_met(signals)
            )

        if len(self._scenes) > _MOST_SCENES:
            self._scenes.clear()
        scene = self._scenes[signals] = Scene(
            unpowered=union(g.cell for g in self._gates if not (g.wiring.is_met(signals) and g.taken.is_met(signals))),
            blocked=acting(plan.waters),
            shunned=0 if self.is_free else acting(plan.spikes),
            ice=acting(plan.ice),
            forbidding={offset: acting(plan.arrows, -offset) for offset in self.grid.steps},
            forbidding_boulders={offset: acting(plan.arrows, -offset, 0) for offset in self.grid.steps},
        )
        return scene

    def _eventful(self, state: State) -> Cells:
        return self._always_eventful | self._once_eventful & ~state.on

    def _locked(self, state: State) -> Cells:
        return self.plan.door_cells & ~state.on

    def _room(self, state: State) -> Cells:
        """Where a boulder can go."""
        return self.floor & ~(state.boulders | state.shut | self._locked(state) | self.plan.water_cells)

    def _touchable(self, state: State) -> Cells:
        """What gives way, or lights, when he walks against it."""
        plan, doors = self.plan, 0
        for colour, cells in plan.doors.items():
            opened = () if colour == MASTER_KEY else each(state.on & cells)
            spent = len({plan.wholes.get(cell, cell) for cell in opened})
            if not colour or (state.on & plan.keys.get(colour, 0)).bit_count() > spent:
                doors |= cells
        return (doors & self.floor & ~state.boulders | plan.braziers) & ~state.on

    def _pushed(self, state: State, cell: Cells, offset: int) -> State:
        plan, onward, slides = self.plan, shift(cell, offset), state.sliders & cell
        hero = shift(cell, -offset)
        if not onward & state.pits and (slides or onward & (plan.ice_cells | plan.belts)):
            onward = self._slid(state._replace(hero=hero, boulders=state.boulders ^ cell), onward, offset, bool(slides))
        landed = onward & ~state.pits
        sliders = state.sliders ^ cell | landed if slides else state.sliders
        return State(hero, state.boulders ^ cell | landed, state.pits & ~onward, *state[3:6], sliders)

    def _slid(self, state: State, cell: Cells, offset: int, slides: bool) -> Cells:
        """Where a boulder comes to rest. Without portals and belts the hero cannot overtake it, so it moves at once."""
        plan, forbidding, lane = self.plan, self._scene(state).forbidding_boulders, 0
        room = self._room(state) & ~state.hero
        while not cell & (lane | state.pits) and (slides or cell & (plan.ice_cells | plan.belts)):
            if cell & plan.belts:
                offset = next(-back for back, cells in forbidding.items() if cell & cells)
            onward = shift(cell, offset)
            if not onward & room or (cell | onward) & forbidding[offset]:
                break
            lane, cell = lane | cell, onward
        if self.is_free:
            is_meddled_with = plan.portals or plan.belts or plan.has_bombs or plan.has_actors or plan.crumbles
            changing = plan.gate_cells | plan.breakable | plan.shaky
            is_late = cell & plan.plates and any(gate.wiring.inverted for gate in plan.gates)
            if is_meddled_with or is_late or lane & plan.plates or (lane | cell | shift(cell, offset)) & changing:
                raise UnmodelledError
        return cell

    def _stay(self, state: State, acts_at_once: bool = False) -> Iterator[State]:
        """He has pushed or touched something, and is still in his cell."""
        settled = self.settle(state)
        yield settled
        changing = settled.shut ^ state.shut | state.loose
        if self.is_free and changing and changing & (self.grid.near(state.hero) | self.plan.arrivals):
            # In the same tick he can push another way, and take a step.
            yield state._replace(shut=state.shut & settled.shut) if acts_at_once else state

    def _enter(self, state: State, move: Move) -> Iterator[State]:
        """A step, and the portals and ice that it leads to."""
        plan, offset, seen = self.plan, move.offset, set()
        entering = [(state, move.source)]
        while entering:
            state, left = entering.pop()
            cell = shift(left, offset)
            ends = [cell]
            if (arrival := plan.portals.get(cell, 0)) and arrival & self.clear(state):
                ends = [arrival, cell] if arrival & (self._unsure | state.loose) else [arrival]
            for end in ends:
                after = self._arrived(state, end, left, left if end == cell else cell)
                scene, onward = self._scene(after), shift(end, offset)
                if end & scene.shunned:
                    continue
                has_way = end == cell or (left & plan.ice_cells and not self.is_free)
                goes_on = has_way and end & scene.ice and onward & self.clear(after) & ~scene.forbidding[offset]
                if not goes_on or onward & (self._unsure | after.loose):
                    yield after
                if goes_on and after not in seen:
                    seen.add(after)
                    entering.append((after, end))

    def _arrived(self, state: State, cell: Cells, left: Cells, came_from: Cells) -> State:
        plan = self.plan
        whole = plan.wholes.get(cell, cell)
        on = state.on | (whole if cell & plan.triggers else cell & plan.pickups)
        if cell & plan.levers and not whole & came_from:
            on ^= whole
        return self.settle(State(cell, state.boulders, state.pits, state.shut, on, state.loose, state.sliders), left)

    def _corners(self, state: State, region: Cells, clear: Cells, ahead: Cells) -> dict[int, Cells]:
        """Straight through the corner between two cells, entering neither."""
        forbidding, stride, corners = self._scene(state).forbidding, self.grid.stride, {}
        sources, ahead = region & ~self.plan.four_way, ahead & ~self.plan.four_way
        sides = clear & ~(region & ~state.hero)  # Where he can walk round by one side, the corner gains nothing.
        for across in (1, -1):
            beside = sources & shift(sides & ~forbidding[across], -across)
            for down in (stride, -stride) if beside else ():
                if cutting := beside & shift(sides & ~forbidding[down], -down) & shift(ahead, -across - down):
                    corners[across + down] = cutting
        return corners
