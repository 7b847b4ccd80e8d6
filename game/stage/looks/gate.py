"""Gates, seen from the front or from the side. One that is stretched has posts only at its ends."""

from game.levels.picture import WHITE
from game.rules.board import Board, Piece
from game.rules.declaration import FILLS
from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.world import World
from game.stage.drawing.bursts import dust
from game.stage.drawing.effects import Effect
from game.stage.drawing.quads import faded
from game.stage.light.sight import WALLS
from game.stage.looks.base import State, ThingLook
from game.stage.looks.gauges import badge, dial, marked, powered_for, switches_on

_LONGEST_ARM = 8  # Cells of a stretched gate that are counted in search of its middle.


class GateLook(ThingLook):
    name = "gate"
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        board, name = world.board, "closed" if world.flags(piece.cell) & Cell.BARRED else "open"
        is_side = _posts(board, piece.cell, board.stride) > _posts(board, piece.cell, 1)
        stem, step = (f"gate_{name}_side", board.stride) if is_side else (f"gate_{name}", 1)
        state = State(marked(stem, board, piece), name, WHITE if name == "closed" else faded(WHITE, 0.2))
        before, after = _arm(board, piece, -step), _arm(board, piece, step)
        if before or after:
            marks = () if before and after else badge(board, piece, *_on_post(is_side, name, 1 if before else -1))
            state = state._replace(sprite=f"{stem}_span_{int(not before)}{int(not after)}", marks=marks)
        if after - before not in (0, 1):
            return state
        lamps = switches_on(world, piece, -8)
        return state._replace(gauges=lamps + dial(powered_for(world, piece), 0, -16 if lamps else -9))


def _on_post(is_side: bool, state: str, end: int) -> tuple[int, int]:
    return (-1, 5 * end) if is_side else (5 * end, 0 if state == "closed" else -5)


def _posts(board: Board, cell: int, step: int) -> int:
    """How many of the two cells that far off could hold a gate up: walls, or more gates."""
    return sum(bool(board.flags[post] & (WALLS | Cell.BARRED)) for post in (cell - step, cell + step))


def _arm(board: Board, gate: Piece, step: int) -> int:
    """For how many cells a stretched gate goes on that way."""
    length = 0
    while gate.props.get(FILLS.name) and length < _LONGEST_ARM:
        if not any(other.props == gate.props for other in board.at.get(gate.cell + step * (length + 1), ())):
            break
        length += 1
    return length


EFFECTS = {
    EventKind.GATE_OPEN: Effect((dust(7),), shake=0.8),
    EventKind.GATE_CLOSE: Effect((dust(9, 3),), shake=1.4),
}
