"""Arrows in the floor. The sprite for each facing is found by its name."""

from game.rules.board import Piece
from game.rules.world import World
from game.stage.looks.base import Depth, ThingLook


class OneWayLook(ThingLook):
    name = "one_way"
    depth = Depth.FLOOR
    changes = False
    is_landmark = True

    def map_icon(self, world: World, piece: Piece) -> str:
        return f"map_belt_{piece.props['facing']}"
