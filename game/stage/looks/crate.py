"""Crates."""

from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.stage.drawing.bursts import RUBBLE
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import WOOD
from game.stage.drawing.particles import Burst
from game.stage.looks.base import Depth, ThingLook

_SPLINTERS = Burst(6, speed=3.5, jump=5, gravity=18, seconds=0.65, sprite="splinter", glows=False)


class CrateLook(ThingLook):
    name = "crate"
    depth = Depth.SOLID
    changes = False
    map_bit = Cell.CRATE


EFFECTS = {EventKind.CRATE_BREAK: Effect((_SPLINTERS, RUBBLE._replace(number=5, colors=(WOOD,))), shake=1.5)}
