"""A roof is drawn by `game.stage.secrets`. This is how it looks and sounds to find what one hides."""

from game.levels.picture import WHITE
from game.stage.drawing.bursts import dust, sparkles, swirl
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import GOLD
from game.stage.looks.base import Depth, ThingLook

ROOM_FOUND = Effect((sparkles(9, 4), swirl(GOLD, WHITE)), light=5, sound="room_found")
WALL_OPENS = Effect((dust(7),), sound="wall_opens")


class RoofLook(ThingLook):
    name = "roof"
    depth = Depth.UNSEEN
