"""What is in a block of cells. It is looked up again only when the block or the world's cells change."""

import math
from dataclasses import dataclass

from game.rules.board import Board, Piece
from game.rules.geometry import Cell
from game.rules.world import World
from game.stage.drawing.quads import Extent
from game.stage.looks import look_of
from game.stage.looks.base import Depth
from game.stage.looks.torch import sconces

_IN_THEIR_CELL = (Depth.GROUND, Depth.FLOOR, Depth.STANDING, Depth.SOLID)


def whole_cells(box: Extent) -> Extent:
    """Rounded outwards, and always to the same size for a box of one size."""
    left, top = math.floor(box.left), math.floor(box.top)
    width, height = (math.ceil(round(length, 6)) + 1 for length in (box.right - box.left, box.bottom - box.top))
    return Extent(left, top, left + width, top + height)


@dataclass(frozen=True, eq=False)
class Nearby:
    block: Extent
    board: Board
    changed: object  # `World.changed`, which is replaced whenever a cell changes.
    pieces: list[Piece]  # Those that stay in their cell, taken ones too.
    boulders: list[int]  # Cells, as are the next two.
    new_pits: list[int]
    filled_pits: list[int]

    def is_current(self, world: World, block: Extent) -> bool:
        return self.changed is world.changed and self.board is world.board and self.block == block


def look_around(world: World, block: Extent, *, with_sconces: bool = False) -> Nearby:
    board, level = world.board, world.level
    left, right = max(0, int(block.left)), min(level.width, int(block.right))
    rows = range(max(0, int(block.top)), min(level.height, int(block.bottom)))
    cells = [cell for y in rows for cell in range(board.cell(left, y), board.cell(right, y))]
    found = [piece for cell in cells if cell in board.at for piece in board.at[cell]]
    pieces = [piece for piece in found if look_of(piece).depth_of(piece) in _IN_THEIR_CELL]
    crumbled = [piece.cell for piece in pieces if piece.index in world.gone and look_of(piece).leaves_pit]
    were_pits = crumbled + [cell for cell in cells if cell in world.changed and board.flags[cell] & Cell.PIT]
    return Nearby(
        block,
        board,
        world.changed,
        pieces + sconces(board, cells) if with_sconces else pieces,
        boulders=[cell for cell in cells if cell in world.boulders and not world.flags(cell) & Cell.CRATE],
        new_pits=crumbled,
        filled_pits=[cell for cell in were_pits if not world.flags(cell) & Cell.PIT],
    )
