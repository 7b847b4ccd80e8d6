"""Mazes: Java .properties files of `x,y=code` lines."""
