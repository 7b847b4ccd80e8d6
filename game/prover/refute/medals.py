"""Arguments that no inputs can earn a medal. Silence about one proves nothing."""

from contextlib import suppress

from game.prover import roles
from game.prover.deadline import Deadline, OutOfTimeError
from game.prover.refute.bounds import Bounds
from game.prover.refute.reach import Reach
from game.prover.refute.reasons import in_seconds
from game.prover.variants import with_own_board
from game.rules.board import Piece
from game.rules.level import Problem
from game.rules.result import medals_on_offer
from game.rules.traits import WayOut
from game.rules.world import World

Loss = tuple[str, Piece | None]  # why, and what is to blame


def lost_medals(start: World, deadline: Deadline) -> dict[str, Loss]:
    """Those that are out of reach even if the level can be won."""
    lost: dict[str, Loss] = {}
    offered = medals_on_offer(start)
    if not roles.is_modelled(start.board) or not ({"par", "coins"} & {*offered} or roles.hazards(start.board)):
        return lost
    with suppress(OutOfTimeError):
        world = with_own_board(start)
        world.board.counts_coins = True  # Only then does the flood note the coins that it meets.
        reach = Reach(world, deadline)
        for medal, argue in (("coins", _coin_out_of_reach), ("par", _par_too_short), ("unhurt", _traps_on_every_way)):
            if medal in offered and reach.all.exits and (loss := argue(reach)):
                lost[medal] = loss
    return lost


def medal_warnings(start: World, deadline: Deadline) -> list[Problem]:
    warnings = []
    for medal, (reason, piece) in lost_medals(start, deadline).items():
        message = f"The {medal} medal is impossible: {reason}."
        warnings.append(
            start.level.problem_at("warning", message, piece.x, piece.y) if piece else Problem("warning", message)
        )
    return warnings


def _coin_out_of_reach(reach: Reach) -> Loss | None:
    if not (missed := reach.coins_missed(reach.all)):
        return None
    others = f", nor can {len(missed) - 1} more" if len(missed) > 1 else ""
    return f"{roles.name(reach.world, missed[0])} cannot be reached before the level ends{others}", missed[0]


def _par_too_short(reach: Reach) -> Loss | None:
    exits = [piece for piece in reach.all.exits if not piece[WayOut].secret]
    if not exits:
        return "par is for an ordinary exit, and none can be reached", None
    par, least = reach.world.level.settings.par, []
    for way_out in exits:
        least.append(0 if reach.is_shared(way_out) else Bounds(reach, way_out).least_ticks())
        if least[-1] <= par:
            return None
    return f"a win takes at least {in_seconds(min(least))} seconds, and par is {in_seconds(par)}", None


def _traps_on_every_way(reach: Reach) -> Loss | None:
    trap = None
    for way_out in sorted(reach.all.exits, key=lambda piece: piece.index) if roles.hazards(reach.board) else ():
        if reach.is_shared(way_out) or not (short := Bounds(reach, way_out).lives_short(1)):
            return None
        trap = short[1]
    return (f"every way out crosses what always hurts, such as {roles.name(reach.world, trap)}", trap) if trap else None
