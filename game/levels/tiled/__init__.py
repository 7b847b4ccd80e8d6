"""Reads the orthogonal maps that Tiled 1.0 to 1.12 saves."""

from game.levels.tiled.reader import read_tiled

__all__ = ["read_tiled"]
