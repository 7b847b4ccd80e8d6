"""Why a puzzle is lost, in a designer's words."""

from game.prover.roles import name
from game.prover.solve.floorplan import Floorplan
from game.prover.solve.grid import Cells, each, number_of
from game.prover.solve.moves import State
from game.prover.solve.prospects import Shortage
from game.rules.world import World


class Reasons:
    def __init__(self, world: World, plan: Floorplan, state: State, exits: Cells) -> None:
        self._world, self._plan, self._state, self._exits = world, plan, state, exits
        self._exit = name(world, world.board.exits[0]) if not exits else self._name(exits & -exits)
        self._exit = "an exit" if exits.bit_count() > 1 else self._exit

    def for_shortage(self, shortage: Shortage) -> str:
        places, needed, usable, frozen = shortage
        if not places:
            stuck = self._first_on_the_way(frozen, self._state.hero)
            blame = f"{self._name(stuck)} can never be moved, and blocks" if stuck else "walls block"
            return f"{blame} the way to {self._exit}"
        are_plates = not places & self._state.pits
        need = f"needs {_count(needed, 'plate')} held down" if are_plates else f"crosses {_count(needed, 'pit')}"
        useless = self._state.boulders & ~usable
        if useless:
            lack = f"{self._name(useless & -useless)} can never be pushed to {'a plate' if are_plates else 'a pit'}"
        elif usable:
            lack = f"there {'is' if usable.bit_count() == 1 else 'are'} only {_count(usable.bit_count(), 'boulder')}"
        else:
            lack = "there is no boulder left"
        return f"the way to {self._exit} {need}, and {lack}"

    def for_search(self, visited: Cells) -> str:
        plan, state = self._plan, self._state
        means = {
            "pushes": state.boulders,
            "switches": plan.levers | plan.triggers | plan.plates,
            "doors": plan.door_cells & ~state.on,
        }
        *most, last = [word for word, cells in means.items() if cells] or ["steps"]
        order = f"no order of {', '.join(most)}{' and ' if most else ''}{last}"
        obstacles = (state.boulders | state.pits | plan.gate_cells | plan.door_cells) & ~visited
        if blame := self._first_on_the_way(obstacles & ~self._exits, visited):
            return f"{order} gets the hero past {self._name(blame)} to {self._exit}"
        return f"{order} {'opens' if self._exits & plan.gate_cells & state.shut else 'gets the hero to'} {self._exit}"

    def _first_on_the_way(self, obstacles: Cells, start: Cells) -> Cells:
        """Of the obstacles on a short way from `start` to the exits, the first."""
        grid, floor = self._plan.grid, self._plan.grid.inside & ~self._plan.walls
        if grid.flood(start, floor & ~obstacles) & self._exits:
            return 0
        ring = reached = self._exits
        rim = grid.beside(grid.flood(start, floor & ~obstacles)) & obstacles
        while ring and not ring & rim:
            ring = grid.beside(ring) & floor & ~reached
            reached |= ring
        return next(each(ring & rim), 0)

    def _name(self, cell: Cells) -> str:
        world, number = self._world, number_of(cell)
        spot = world.level.spell(*world.board.xy(number))
        if number in world.boulders and not cell & self._exits:
            piece = world.board.pieces[world.boulders[number]]
            return f"{name(world, piece).rpartition(' at ')[0]} at {spot}"
        if cell & self._state.pits and not cell & self._exits:
            return f"the pit at {spot}"
        ways_out = [piece for piece in world.board.exits if piece.cell == number]
        return name(world, ways_out[0] if ways_out else self._plan.pieces[cell])


def _count(number: int, noun: str) -> str:
    return f"one {noun}" if number == 1 else f"{number} {noun}s"
