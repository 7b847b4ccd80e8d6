"""Torches, with their flicker and their embers."""

import math

from game.rules.board import Board, Piece
from game.rules.catalogue import KINDS
from game.rules.world import World
from game.stage.drawing.bursts import sparks
from game.stage.drawing.effects import Effect, Effects
from game.stage.drawing.painter import AMBER, GOLD, Light, Painter, flicker
from game.stage.drawing.quads import faded
from game.stage.light.sight import WALLS
from game.stage.looks.base import FARTHEST_LIGHT, SHUT, State, ThingLook, head_start

TORCH_CATCHES = Effect((sparks(8, GOLD, AMBER, speed=2),), light=3, sound="torch_catch")
_SCONCE_SPACING = 8


class TorchLook(ThingLook):
    name = "torch"
    changes = False
    hangs_on_walls = True
    cold = State("torch_cold", "off", SHUT)

    def state(self, world: World, piece: Piece) -> State:
        return State("torch", "on")

    def light(self, world: World, piece: Piece, seconds: float) -> Light | None:
        strength = 0.95 * flicker(seconds + head_start(piece.cell))
        return Light(piece.x + 0.5, piece.y + 0.5, FARTHEST_LIGHT, strength, shadows=True)

    def adorn(self, painter: Painter, world: World, piece: Piece, effects: Effects, *, own_tile: bool) -> None:
        seconds = effects.seconds + head_start(piece.cell)
        x, y = piece.x + 0.5, piece.y + 0.5
        # One that has gone out is painted clear: a sprite that came and went would move all those after it.
        age = min(1, seconds % 1.7)
        x += math.sin(seconds * 4 + seconds // 1.7) * 0.2 * age * (age < 1)
        painter.stand(y, painter.block(x, y - 0.6 - age * 0.7, (0, 0, 1, 1), faded(AMBER, 2 - 2 * age)))


def sconces(board: Board, cells: list[int]) -> list[Piece]:
    """Torches at intervals along the fronts of walls. They are only for show, and the rules know nothing of them."""
    flags, below = board.flags, board.stride
    fronts = (cell for cell in cells if flags[cell] & WALLS and not flags[cell + below] & WALLS)
    in_a_run = (cell for cell in fronts if (flags[cell - 1] | flags[cell + 1]) & WALLS)
    spaced = ((x, y) for x, y in map(board.xy, in_a_run) if (x + 3 * y) % _SCONCE_SPACING == 4)
    return [Piece(-1, KINDS["torch"], "torch", x, y, board.cell(x, y), {}, -1) for x, y in spaced]
