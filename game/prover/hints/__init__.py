"""Help for a player, from any moment of play: a win that has been checked, or a sound reason that none is left."""
