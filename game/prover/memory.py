"""Keeps the searches that hold whole worlds within a worker's memory."""

from game.rules.world import World

_BYTES_A_SEARCH = 70_000_000  # A worker may have two planners, a play search and the solver at once.


def most_worlds(like: World) -> int:
    """How many copies of a world one search may keep, once they have been played apart."""
    size = 2000 + 200 * len(like.boulders) + 400 * len(like.actors) + 40 * len(like.changed)
    return max(100, _BYTES_A_SEARCH // size)
