"""Draws what moves: the hero, monsters, the companion, bombs and bolts."""
