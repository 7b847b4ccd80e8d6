"""Finds winning inputs, or a sound argument that there are none, using only the rules."""
