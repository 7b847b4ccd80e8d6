"""Spikes."""

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.things.trap import is_rattling, is_up
from game.rules.traits import Listener
from game.rules.wiring import is_powered
from game.rules.world import World
from game.stage.drawing.quads import faded
from game.stage.looks.base import SHUT, Depth, State, ThingLook
from game.stage.looks.gauges import badge

_UP = State("trap_up", "up")
_RATTLING = State("trap_rattle", "rattling", faded(WHITE, 0.6), shakes=True, nearest="down")
_DOWN = State("trap_down", "down", faded(SHUT, 0.35))
_OFF = State("trap_off", "off", faded(SHUT, 0.25), nearest="down")


class TrapLook(ThingLook):
    name = "trap"
    depth = Depth.FLOOR

    def state(self, world: World, piece: Piece) -> State:
        state = _UP if is_up(piece, world.tick) else _RATTLING if is_rattling(piece, world.tick) else _DOWN
        if not piece[Listener].is_wired:
            return state
        return (state if is_powered(world, piece) else _OFF)._replace(marks=badge(world.board, piece))
