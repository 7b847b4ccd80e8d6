"""What holds however a level is played: how far a giant gets, which portals never fail, how long the clock can run."""

from collections import defaultdict

from game.prover.deadline import Deadline
from game.rules.board import Board, Piece
from game.rules.geometry import STOPS_FEET, Cell
from game.rules.things.pickups import CLOCK_TICKS, GIANT_STEPS
from game.rules.things.portal import destination
from game.rules.world import World


def giants_in_range(board: Board, deadline: Deadline) -> dict[int, set[Piece]]:
    """For each crate's cell, the giants that may last until the hero gets there."""
    giants = set(board.named("giant"))
    if board.named("portal"):
        return defaultdict(lambda: giants)
    around = [across + down for across in (-1, 0, 1) for down in (-board.stride, 0, board.stride)]
    in_range: dict[int, set[Piece]] = defaultdict(set)
    for giant in giants:
        deadline.check()
        reached, edge = {giant.cell}, {giant.cell}
        for _ in range(GIANT_STEPS):
            onward = {cell + offset for cell in edge for offset in around} - reached
            edge = {cell for cell in onward if not board.flags[cell] & Cell.WALL}
            reached |= edge
        for cell in reached:
            if board.flags[cell] & Cell.CRATE:
                in_range[cell].add(giant)
    return in_range


def impassable_portals(world: World) -> dict[int, Piece]:
    """The portals, by cell, that he can never walk past: nothing can block their far end, and he never starts there."""
    board = world.board
    if world.boulders or world.level.settings.bombs:
        return {}
    arrivals = {portal: destination(world, portal) for portal in board.named("portal")}
    footholds = {world.hero.cell, *arrivals.values()}
    unsafe = {crumble.cell for crumble in board.named("crumble")}
    return {
        portal.cell: portal
        for portal, far in arrivals.items()
        if far is not None and not board.flags[far] & STOPS_FEET and far not in unsafe and portal.cell not in footholds
    }


def comes_too_late(world: World, trigger: Piece) -> bool:
    """Whether the time is up before a timed trigger's, even with every clock."""
    if world.time_left is None:
        return False
    last_tick = world.tick + world.time_left + CLOCK_TICKS * len(world.board.named("clock"))
    return bool(trigger.props["after"] > last_tick)
