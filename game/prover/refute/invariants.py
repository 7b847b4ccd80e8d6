"""What holds however a level is played: how far a giant gets, which portals never fail, how long the clock can run."""

from collections import defaultdict

from game.prover.deadline import Deadline
from game.prover.roles import clocks, giants, may_have
from game.rules.board import Piece
from game.rules.geometry import STOPS_FEET, Cell
from game.rules.traits import Collapses, Grants, Moves, Power, Switch
from game.rules.world import World


def giants_in_range(world: World, deadline: Deadline) -> dict[int, set[Piece | None]]:
    """For each cell, the giants that may last until the hero gets there. None is the one that he has taken."""
    board = world.board
    sources: list[tuple[Piece | None, int, int]] = [(g, g.cell, g[Grants].giant_steps) for g in giants(board)]
    sources += [(None, world.hero.cell, world.hero.giant)] if world.hero.giant else []
    if board.having(Moves):
        every = {giant for giant, _, _ in sources}
        return defaultdict(lambda: every)
    around = [across + down for across in (-1, 0, 1) for down in (-board.stride, 0, board.stride)]
    in_range: dict[int, set[Piece | None]] = defaultdict(set)
    for giant, first, steps in sources:
        deadline.check()
        reached, edge = {first}, {first}
        for _ in range(steps):
            onward = {cell + offset for cell in edge for offset in around} - reached
            edge = {cell for cell in onward if not board.flags[cell] & Cell.WALL}
            reached |= edge
        for cell in reached:
            in_range[cell].add(giant)
    return in_range


def impassable_portals(world: World) -> dict[int, Piece]:
    """The portals, by cell, that he can never walk past: nothing can block their far end, and he never starts there."""
    board = world.board
    if world.boulders or may_have(world, Power.BOMBS):
        return {}
    arrivals = {portal: board.arrival(portal) for portal in board.having(Moves)}
    footholds = {world.hero.cell, *arrivals.values()}
    unsafe = {crumble.cell for crumble in board.having(Collapses)}
    return {
        portal.cell: portal
        for portal, far in arrivals.items()
        if far is not None and not board.flags[far] & STOPS_FEET and far not in unsafe and portal.cell not in footholds
    }


def comes_too_late(world: World, trigger: Piece) -> bool:
    """Whether the time is up before a timed trigger's, even with every clock."""
    if world.time_left is None:
        return False
    last_tick = world.tick + world.time_left + sum(clock[Grants].ticks for clock in clocks(world.board))
    return trigger[Switch].after > last_tick
