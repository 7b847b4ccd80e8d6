"""Classes that fill cells. All that they do is in the masks of `geometry`."""

from game.rules.declaration import Kind
from game.rules.geometry import Cell


class Wall(Kind):
    name = "wall"
    summary = "Stops feet, sight, blasts and bolts."
    rank = 20
    terrain = Cell.WALL


class FalseWall(Kind):
    name = "false_wall"
    summary = "Looks like a wall but for a small tell, and stops only sight. It cancels a wall in its cell."
    rank = 30
    terrain = Cell.FALSE_WALL


class Pit(Kind):
    name = "pit"
    summary = "Stops only feet. A boulder fills it."
    rank = 40
    terrain = Cell.PIT


class Bush(Kind):
    name = "bush"
    summary = "Hides the hero from anyone more than a cell away."
    rank = 50
    terrain = Cell.BUSH
