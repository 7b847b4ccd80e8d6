"""Plates, levers and triggers."""

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.events import EventKind
from game.rules.world import World
from game.stage.drawing.bursts import dust, sparks
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import GOLD
from game.stage.looks.base import SHUT, Depth, State, ThingLook, sprite_for


class SwitchLook(ThingLook):
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        if piece.index in world.on:
            return State(sprite_for(f"{piece.name}_on", piece), "on", SHUT, mirrored=True)
        return State(sprite_for(f"{piece.name}_off", piece), "off")


class PlateLook(SwitchLook):
    name = "plate"
    depth = Depth.FLOOR


class LeverLook(SwitchLook):
    name = "lever"


class TriggerLook(ThingLook):
    name = "trigger"
    depth = Depth.UNSEEN


EFFECTS = {
    EventKind.SWITCH_ON: Effect((sparks(6, GOLD, WHITE, speed=2.5),)),
    EventKind.SWITCH_OFF: Effect((dust(4, 1.5),)),
    EventKind.TRIGGER: Effect((dust(6),), shake=1.2, is_news=True),
}
