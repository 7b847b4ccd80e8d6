"""Whether a timed switch can still be on when the hero gets to what it opens."""

from collections import deque
from collections.abc import Container

from game.prover.deadline import Deadline
from game.rules.board import Piece
from game.rules.geometry import TICKS_PER_CELL, Cell
from game.rules.traits import Moves, Switch, WorkedBy
from game.rules.world import World


class Races:
    """In twelve ticks he moves at most one cell along each axis, so a king's moves give the least time."""

    def __init__(self, world: World, may_be_filled: Container[int], deadline: Deadline) -> None:
        self._world, self._may_be_filled, self._deadline = world, may_be_filled, deadline
        self._moves: dict[Piece, dict[int, int]] = {}

    def least_ticks(self, switch: Piece, cell: int) -> int | None:
        """From his working the switch to his entering the cell. None if no way leads there."""
        if switch not in self._moves:
            self._moves[switch] = self._moves_from(switch.cell)
        moves = self._moves[switch].get(cell)
        head_start = 2 if switch[Switch].by is WorkedBy.FLAME else 1  # He lights a brazier from the cell beside it.
        return None if moves is None else max(0, moves - head_start) * TICKS_PER_CELL

    def is_too_far(self, switch: Piece, cell: int) -> bool:
        ticks = self.least_ticks(switch, cell)
        return ticks is None or ticks > switch[Switch].duration + 1

    def _moves_from(self, first: int) -> dict[int, int]:
        board, flags = self._world.board, self._world.flags
        sides = [(offset, 0) for offset in board.steps]
        sides += [(across, down) for across in (1, -1) for down in (board.stride, -board.stride)]
        portals = {piece.cell for piece in board.having(Moves) if board.arrival(piece) is not None}

        def is_open(cell: int) -> bool:
            return not flags(cell) & Cell.WALL and (not flags(cell) & Cell.PIT or cell in self._may_be_filled)

        moves, queue = {first: 0}, deque([first])
        while queue:
            cell = queue.popleft()
            self._deadline.check()
            walks = [
                cell + a + b
                for a, b in sides
                if is_open(cell + a + b) and (is_open(cell + a) or (b and is_open(cell + b)))
            ]
            jumps = [board.arrival(piece) for piece in board.at[cell]] if cell in portals else []
            for onward in (*walks, *(jump for jump in jumps if jump is not None)):
                is_free = onward in portals or onward in jumps
                total = moves[cell] + (not is_free)
                if total < moves.get(onward, total + 1):
                    moves[onward] = total
                    (queue.appendleft if is_free else queue.append)(onward)
        return moves
