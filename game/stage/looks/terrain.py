"""Classes that fill cells. The map's own tiles show them, but for pits that open or fill in play."""

from game.rules.geometry import Cell
from game.stage.looks.base import ThingLook

OPEN_PIT, FILLED_PIT = "pit", "pit_filled"


class BushLook(ThingLook):
    name = "bush"
    map_bit = Cell.BUSH
