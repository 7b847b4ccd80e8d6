"""Solves a level's puzzle by searching over pushes and switches. `solver.Solver` is the way in."""
