"""Which torches have caught, in a level whose torches start cold. The rules know nothing of it."""

import numpy as np

from game.rules.board import Piece
from game.rules.geometry import TICKS_PER_SECOND
from game.rules.world import World
from game.stage.light.sight import Sight, field_of_view
from game.stage.looks import look_of
from game.stage.secrets.veil import Veil

REACH = 3  # In cells.
SHADE = 0.8  # How bright such a level is where no light falls, against any other.
_LEAP = 2 * TICKS_PER_SECOND  # Going back this far at once is a retry or a seek, and may be undone.


class Trail:
    """It remembers the tick at which each caught, so a rewind puts them out in turn."""

    def __init__(self, *, is_on: bool) -> None:
        self.is_on = is_on
        self._caught: dict[int, int] = {}  # By cell.
        self._left_behind: dict[int, int] = {}
        self._tick = 0
        self._looked: object = None

    def is_cold(self, piece: Piece) -> bool:
        return self.is_on and piece.cell not in self._caught and look_of(piece).cold is not None

    def follow(self, world: World, sight: Sight, veil: Veil) -> list[Piece]:
        """Gives those that have just caught."""
        if not self.is_on:
            return []
        self._keep_time(world.tick)
        if self._looked == (looked := (world.hero.cell, sight, veil.changes, world.changed)):
            return []
        self._looked, board = looked, world.board
        x, y = board.xy(world.hero.cell)
        seen = np.argwhere(field_of_view(sight.around(x, y, REACH), REACH)) + np.array((y - REACH, x - REACH))
        near = (board.cell(column, row) for row, column in seen.tolist() if world.level.contains(column, row))
        cold = [piece for cell in near for piece in world.pieces_at(cell) if self.is_cold(piece)]
        caught = [piece for piece in cold if not veil.hides(piece.x, piece.y)]
        self._caught |= {piece.cell: world.tick for piece in caught}
        return caught

    def _keep_time(self, tick: int) -> None:
        passed, self._tick = tick - self._tick, tick
        if passed in (0, 1):
            return
        if passed <= -_LEAP:
            self._left_behind = self._caught
        known = self._caught | self._left_behind if passed >= _LEAP else self._caught
        self._caught, self._looked = {cell: when for cell, when in known.items() if when <= tick}, None
