"""Keys and doors."""

from statistics import median_low

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.events import EventKind
from game.rules.world import World
from game.stage.drawing.bursts import dust, sparkles, sparks
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import GOLD
from game.stage.drawing.particles import Burst
from game.stage.looks.base import Depth, Overlay, State, ThingLook, sides_where
from game.stage.looks.pickups import GlowingPickupLook


class KeyLook(GlowingPickupLook):
    name = "key"


class DoorLook(ThingLook):
    name = "door"
    depth = Depth.SOLID
    changes = False
    is_landmark = True
    leaves = Burst(1, speed=0, jump=3, seconds=0.25, spread=0, glows=False)

    def state(self, world: World, piece: Piece) -> State:
        """The cells of a stretched one join, and the middle one has the lock."""
        board, color = world.board, piece.props["color"]
        if len(parts := board.cells_of(piece)) == 1:
            return State(f"door_{color}")
        edges = sides_where(
            piece.cell, board, lambda cell: all(board.cells_of(p) is not parts for p in board.at.get(cell, ()))
        )
        has_lock = piece.index == median_low(part.index for part in parts)
        return State(f"door_{color}_{edges}", marks=(Overlay(f"keyhole_{color}"),) * has_lock)


EFFECTS = {
    EventKind.KEY: Effect((sparkles(6), sparks(8, GOLD, WHITE)), light=3),
    EventKind.DOOR_OPEN: Effect((dust(8), sparkles(3)), shake=0.8),
    EventKind.LOCKED: Effect((Burst(1, speed=0, jump=1.2, seconds=0.7, sprite="icon_lock", spread=0),)),
}
