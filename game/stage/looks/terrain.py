"""Classes that fill cells. The map's own tiles show them, but for pits that open or fill in play."""

from game.rules.geometry import Cell
from game.rules.world import World
from game.stage.looks.base import ThingLook, sides_where

FILLED_PIT = "pit_filled"


def open_pit(world: World, cell: int) -> str:
    """Floor that has fallen makes one hole with the pits beside it."""
    return f"hole_{sides_where(cell, world.board, lambda other: not world.flags(other) & Cell.PIT)}"


class BushLook(ThingLook):
    name = "bush"
    map_bit = Cell.BUSH
