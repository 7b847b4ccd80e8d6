"""Floor that gives way."""

from game.rules.board import Piece
from game.rules.events import EventKind
from game.rules.world import World
from game.stage.drawing.bursts import RUBBLE, dust
from game.stage.drawing.effects import Effect
from game.stage.looks.base import Depth, State, ThingLook, head_start


class CrumbleLook(ThingLook):
    name = "crumble"
    depth = Depth.FLOOR
    leaves_pit = True
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        sprite = f"crumble_{int(head_start(piece.cell) * 3) % 3}"
        if piece.index in world.on:
            return State(f"{sprite}_shaking", "shaking", shakes=True, nearest="whole")
        return State(sprite, "whole")


EFFECTS = {
    EventKind.RUMBLE: Effect((dust(3, 1),), shake=0.7),
    EventKind.CRUMBLE: Effect((RUBBLE, dust(4)), shake=1.2),
}
