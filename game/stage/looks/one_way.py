"""Arrows in the floor. The sprite for each facing is found by its name."""

from game.stage.looks.base import Depth, ThingLook


class OneWayLook(ThingLook):
    name = "one_way"
    depth = Depth.FLOOR
    changes = False
    is_landmark = True
