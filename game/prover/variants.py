"""Worlds for asking what would happen if a level were not as it is."""

from copy import copy

from game.rules.world import World


def with_own_board(world: World) -> World:
    """A copy whose board may be changed, to pose a question about a slightly different level."""
    twin = world.copy()
    twin.board = copy(world.board)
    return twin
