"""Writes what designers open in Tiled and what they share: projects, converted mazes and zipped packs."""
