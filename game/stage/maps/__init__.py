"""Draws a map as Tiled paints it: tile layers, images, shapes and text."""
