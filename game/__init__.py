"""Mazewick, a top-down maze adventure."""
