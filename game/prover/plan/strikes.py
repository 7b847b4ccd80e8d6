"""Plans that need a brazier lit, or something broken by a bolt or a blast."""

from collections.abc import Iterator, Mapping

from game.prover.lines_of_fire import firing_cells
from game.prover.plan.goals import CRATE_COST, Goal
from game.rules.board import Board, Piece
from game.rules.bombs import REACH
from game.rules.breaking import is_cold, yields_to
from game.rules.geometry import STOPS_SHOTS, Cell
from game.rules.sight import ray
from game.rules.traits import Breakable, Covers, Force, Power, Pushable, Switch, WorkedBy
from game.rules.world import World

_BOLT_COST = 2
_MOST_TARGETS = 12  # the nearest


class Strikes:
    def __init__(self, board: Board) -> None:
        flames = [piece for piece in board.having(Switch) if piece[Switch].by is WorkedBy.FLAME]
        self.pieces = flames + [piece for piece in board.having(Breakable) if not piece.has(Covers)]
        self._vantages: dict[int, list[int]] = {}

    def targets(self, world: World) -> dict[int, Piece]:
        """By the cell where each is now."""
        moved = {index: cell for cell, index in world.boulders.items()}
        left = (p for p in self.pieces if world.is_there(p) and (p.has(Breakable) or is_cold(world, p)))
        return {moved[piece.index] if piece.has(Pushable) else piece.cell: piece for piece in left}

    def options(self, world: World, reached: Mapping[int, int]) -> Iterator[tuple[Goal, Force]]:
        """Each from the nearest cell that will do, and a timed one also from the nearest to what it works."""
        board, found = world.board, []
        for cell, piece in self.targets(world).items():
            ways = sorted(
                (reached[side] + cost, side, force)
                for side, cost, force in self._ways(world, cell, piece)
                if side in reached
            )
            orders = [ways]
            if ways and piece.has(Switch) and piece[Switch].duration and piece.index in board.listeners_of:
                heard = board.listeners_of[piece.index][0].cell
                orders.append(sorted(ways, key=lambda way: board.apart(way[1], heard)))
            chosen = {next((way for way in order if _is_clear(world, way[1], cell)), None) for order in orders}
            found += [(*way, cell, piece.index) for way in chosen if way]
        for cost, side, force, cell, index in sorted(found)[:_MOST_TARGETS]:
            yield Goal("strike", cell, side, frozenset({index}), cost, reached[side]), force

    def vantages(self, world: World, cell: int) -> list[int]:
        """Where a bolt at a cell can come from, if only walls are in the way."""
        if cell not in self._vantages:
            self._vantages[cell] = list(firing_cells(world, cell, stops=Cell.WALL))
        return self._vantages[cell]

    def _ways(self, world: World, cell: int, piece: Piece) -> Iterator[tuple[int, int, Force]]:
        """Where to stand, what it costs, and with what. A touch lights a brazier as a bolt does."""
        steps = world.board.steps
        if is_cold(world, piece):
            yield from ((cell + offset, 0, Force.BOLT) for offset in steps)
        if world.has_power(Power.FIRE) and piece in yields_to(world, cell, Force.BOLT):
            yield from ((side, _BOLT_COST, Force.BOLT) for side in self.vantages(world, cell))
        if world.has_power(Power.BOMBS) and piece in yields_to(world, cell, Force.BLAST):
            yield from (
                (cell + offset * far, CRATE_COST, Force.BLAST) for offset in steps for far in range(1, REACH + 1)
            )


def _is_clear(world: World, side: int, target: int) -> bool:
    board = world.board
    (x, y), (from_x, from_y) = board.xy(side), board.xy(target)
    return not any(world.flags(target + board.offset(step)) & STOPS_SHOTS for step in ray(x - from_x, y - from_y))
