"""Classes that only mark a cell."""

from game.stage.looks.base import Depth, ThingLook


class StartLook(ThingLook):
    name = "start"
    depth = Depth.FLOOR
    changes = False


class SignLook(ThingLook):
    name = "sign"
    changes = False
    hangs_on_walls = True


class PhaseLook(ThingLook):
    name = "phase"
    depth = Depth.UNSEEN


class ScatterLook(ThingLook):
    name = "scatter"
    depth = Depth.UNSEEN
