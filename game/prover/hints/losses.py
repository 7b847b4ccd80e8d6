"""Sound arguments that none of some exits can be won any more."""

from contextlib import suppress

from game.prover import roles
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.refute.arguments import cut_off
from game.prover.refute.bounds import Bounds
from game.prover.refute.reach import Reach
from game.rules.board import Piece
from game.rules.geometry import TICKS_PER_CELL
from game.rules.traits import Grants, Shutter
from game.rules.world import World

_ENDINGS = {
    "": "the hero has left by another way",
    "lives": "the hero has no life left",
    "time": "the time has run out",
    "soldiers": "the last soldier has fallen",
}


def why_lost(world: World, exits: list[Piece], deadline: Deadline) -> str | None:
    """From walls, keys, switches and the clock. The solver has the arguments about boulders."""
    if world.outcome != "playing":
        return _ENDINGS[world.loss]
    reasons = cut_off(world, exits, deadline)
    in_reach = [way_out for way_out in exits if way_out not in reasons]
    if not in_reach:
        return reasons[exits[0]] if exits else "the level has no ordinary exit"
    with suppress(OutOfTimeError):
        if _is_too_late(world, in_reach, deadline):
            return "too little time is left to reach the exit"
    return None


def _is_too_late(world: World, exits: list[Piece], deadline: Deadline) -> bool:
    if world.time_left is None or not roles.is_modelled(world.board):
        return False
    gains = sum(clock[Grants].ticks for clock in roles.clocks(world.board) if clock.index not in world.gone)
    # The bounds start him on a centre, and he may be most of a cell nearer than that.
    most, reach = world.time_left + gains + TICKS_PER_CELL, Reach(world, deadline)
    return all(not reach.is_shared(piece) and _BoundsInPlay(reach, piece).least_ticks() > most for piece in exits)


class _BoundsInPlay(Bounds):
    def _openers(self, bar: Piece) -> frozenset[Piece]:
        """An errand that he may have run already is none."""
        world, openers = self._reach.world, super()._openers(bar)
        is_run = not world.blocks_hero(bar.cell) or any(
            piece.index in world.gone or (bar.has(Shutter) and piece.index in world.on) for piece in openers
        )
        return frozenset() if is_run else openers
