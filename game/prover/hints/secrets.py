"""The cells that a hint keeps out of: false walls and roofed rooms that the hero has not found."""

from array import array
from collections.abc import Callable, Collection, Iterator

from game.prover.variants import with_own_board
from game.rules.board import Board
from game.rules.geometry import Cell
from game.rules.traits import Conceals
from game.rules.world import World

Cells = frozenset[int]


def unfound(board: Board, trodden: Collection[int]) -> Cells:
    """A roof is found as a whole, with the false walls under it. Any other false wall is found by itself."""
    roofs = frozenset(piece.cell for piece in board.having(Conceals))
    lifted = (room for room in _touching(board, roofs) if not room.isdisjoint(trodden))
    false_walls = (board.cell(x, y) for x, y in board.level.terrain_cells(Cell.FALSE_WALL))
    return roofs.union(false_walls).difference(trodden, *lifted)


def sealed(world: World, cells: Cells) -> World:
    """A copy in which these cells are walls. Monsters may go other ways in it, so its wins are only advice."""
    if not cells:
        return world
    twin, flags = with_own_board(world), array("I", iter(world.board.flags))
    for cell in cells:
        flags[cell] |= Cell.WALL
    twin.board.flags = flags
    twin.changed = {cell: bits | Cell.WALL * (cell in cells) for cell, bits in world.changed.items()}
    return twin


def needless(world: World, secrets: Cells, is_lost: Callable[[World], bool]) -> Cells:
    """As many of the secrets as a win may do without."""
    kept: Cells = frozenset()
    for secret in _touching(world.board, secrets):
        if not is_lost(sealed(world, kept | secret)):
            kept |= secret
    return kept


def _touching(board: Board, cells: Cells) -> Iterator[Cells]:
    left = set(cells)
    for first in sorted(cells):
        if first in left:
            left.remove(first)
            for cell in (group := [first]):
                joined = left.intersection(cell + offset for offset in board.steps)
                left -= joined
                group += joined
            yield frozenset(group)
