"""Gates, seen from the front or from the side."""

from game.levels.picture import WHITE
from game.rules.board import Board, Piece
from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.world import World
from game.stage.drawing.bursts import dust
from game.stage.drawing.effects import Effect
from game.stage.drawing.quads import faded
from game.stage.light.sight import WALLS
from game.stage.looks.base import State, ThingLook, sprite_for


class GateLook(ThingLook):
    name = "gate"
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        board = world.board
        side = "_side" if _posts(board, piece.cell, board.stride) > _posts(board, piece.cell, 1) else ""
        if world.flags(piece.cell) & Cell.BARRED:
            return State(sprite_for(f"gate_closed{side}", piece), "closed")
        return State(sprite_for(f"gate_open{side}", piece), "open", faded(WHITE, 0.2))


def _posts(board: Board, cell: int, step: int) -> int:
    """How many of the two cells that far off could hold a gate up: walls, or more gates."""
    return sum(bool(board.flags[post] & (WALLS | Cell.BARRED)) for post in (cell - step, cell + step))


EFFECTS = {
    EventKind.GATE_OPEN: Effect((dust(7),), shake=0.8),
    EventKind.GATE_CLOSE: Effect((dust(9, 3),), shake=1.4),
}
