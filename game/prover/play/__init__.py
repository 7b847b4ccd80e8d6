"""Turns a plan into inputs, on copies of the world."""
