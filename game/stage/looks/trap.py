"""Spikes."""

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.things.trap import is_rattling, is_up
from game.rules.world import World
from game.stage.drawing.quads import faded
from game.stage.looks.base import SHUT, Depth, State, ThingLook

_UP = State("trap_up", "up")
_RATTLING = State("trap_rattle", "rattling", faded(WHITE, 0.6), shakes=True)
_DOWN = State("trap_down", "down", faded(SHUT, 0.35))


class TrapLook(ThingLook):
    name = "trap"
    depth = Depth.FLOOR

    def state(self, world: World, piece: Piece) -> State:
        return _UP if is_up(piece, world.tick) else _RATTLING if is_rattling(piece, world.tick) else _DOWN
