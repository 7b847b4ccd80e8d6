"""Plates, levers and triggers."""

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.events import EventKind
from game.rules.wiring import TICK
from game.rules.world import World
from game.stage.drawing.bursts import dust, sparks
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import GOLD
from game.stage.looks.base import SHUT, Depth, State, ThingLook
from game.stage.looks.gauges import dial, marked, share_left


class SwitchLook(ThingLook):
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        if piece.index in world.on:
            gauges = dial(share_left(world, piece), -5, -6) if world.board.cells_of(piece)[0] is piece else ()
            return State(marked(f"{piece.name}_on", world.board, piece), "on", SHUT, mirrored=True, gauges=gauges)
        return State(marked(f"{piece.name}_off", world.board, piece), "off")


class PlateLook(SwitchLook):
    name = "plate"
    depth = Depth.FLOOR


class LeverLook(SwitchLook):
    name = "lever"


class TriggerLook(ThingLook):
    name = "trigger"
    depth = Depth.UNSEEN


EFFECTS = {
    TICK: Effect(is_news=True),
    EventKind.SWITCH_ON: Effect((sparks(6, GOLD, WHITE, speed=2.5),)),
    EventKind.SWITCH_OFF: Effect((dust(4, 1.5),)),
    EventKind.TRIGGER: Effect((dust(6),), shake=1.2, is_news=True),
}
