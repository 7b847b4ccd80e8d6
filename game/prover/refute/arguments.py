"""The arguments, in the order in which they are tried. Silence about an exit proves nothing."""

from contextlib import suppress

from game.prover import roles
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.refute.bounds import Bounds
from game.prover.refute.reach import Reach
from game.prover.refute.reasons import in_seconds, no_order, not_in_reach, why_not
from game.prover.roles import name
from game.rules.board import Piece
from game.rules.traits import Lock, Opens
from game.rules.ways_out import needs
from game.rules.world import World


def refute(world: World, exits: list[Piece], deadline: Deadline) -> dict[Piece, str]:
    """A reason for each of these exits that certainly cannot be won, from a world that has not yet been played."""
    return _argue(world, exits, deadline, counts_costs=True)


def cut_off(world: World, exits: list[Piece], deadline: Deadline) -> dict[Piece, str]:
    """The same from any moment of play, with no argument from the clock or from lives."""
    return _argue(world, exits, deadline, counts_costs=False)


def _argue(world: World, exits: list[Piece], deadline: Deadline, counts_costs: bool) -> dict[Piece, str]:
    reasons: dict[Piece, str] = {}
    if not roles.is_modelled(world.board):
        return reasons
    with suppress(OutOfTimeError):
        reach = Reach(world, deadline)
        for way_out in exits:
            reason = _out_of_reach(reach, way_out) or _walled_in_monster(reach, way_out)
            if reason := reason or (_too_costly(reach, way_out) if counts_costs else None):
                reasons[way_out] = reason
        if len(reasons) < len(exits) and (world.board.having(Lock) or roles.levers(world.board)):
            possible = reach.exits_by_decisions()
            for way_out in exits:
                if possible is not None and way_out not in possible:
                    reasons.setdefault(way_out, no_order(reach, way_out))
    return reasons


def _out_of_reach(reach: Reach, way_out: Piece) -> str | None:
    if way_out in reach.all.exits:
        return None
    try:
        return why_not(reach, way_out)
    except OutOfTimeError:  # The verdict stands: only the search for what is to blame was cut short.
        return not_in_reach(reach, way_out)


def _walled_in_monster(reach: Reach, way_out: Piece) -> str | None:
    world, board = reach.world, reach.board
    if needs(world, way_out) is not Opens.CLEARED or roles.harms_monsters(board) or reach.is_shared(way_out):
        return None
    exposed = reach.spread(reach.all.cells)
    # A bolt can graze whoever is in a neighbouring cell, and a monster that starts in a wall can walk out of it.
    around = [across + down for across in (-1, 0, 1) for down in (-board.stride, 0, board.stride)]
    for actor in world.actors:
        post = actor.breed.post
        if post not in exposed and exposed.isdisjoint(c + o for c in reach.spread([post]) for o in around):
            monster = name(world, board.pieces[actor.breed.piece])
            return f"{name(world, way_out)} opens when no monster is left, but {monster} is walled in"
    return None


def _too_costly(reach: Reach, way_out: Piece) -> str | None:
    if reach.is_shared(way_out) or (reach.world.time_left is None and not roles.hazards(reach.board)):
        return None
    bounds, it = Bounds(reach, way_out), name(reach.world, way_out)
    if time := bounds.time_short():
        needed, available = map(in_seconds, time)
        return f"{it} takes at least {needed} seconds to reach, and the time limit allows at most {available}"
    if short := bounds.lives_short():
        lives, trap = short
        all_of_them = "his only life" if lives == 1 else f"all {lives} of the lives that he can have"
        return f"the traps on every way to {it}, such as {name(reach.world, trap)}, cost the hero {all_of_them}"
    return None
