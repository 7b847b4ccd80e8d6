"""A pack's world map: a Tiled map with places, roads, and scenery that shows as levels are won."""

from game.levels.world_map.model import Mark, Marks, Place, Road, WorldMap
from game.levels.world_map.reader import read_world_map

__all__ = ["Mark", "Marks", "Place", "Road", "WorldMap", "read_world_map"]
