"""A leg is one goal of a plan as the real search sees it: is it met, how far off is it, and where not to tread."""

from game.prover.plan.goals import Plan
from game.prover.plan.puzzle import Puzzle
from game.prover.play.legs.base import Leg, WaitLeg
from game.prover.play.legs.entering import EnterLeg
from game.prover.play.legs.fighting import DefeatLeg
from game.prover.play.legs.roaming import FreeLeg
from game.prover.play.legs.striking import StrikeLeg
from game.rules.board import Piece

__all__ = ["FreeLeg", "Leg", "legs_of"]


def legs_of(puzzle: Puzzle, way_out: Piece, plan: Plan) -> list[Leg]:
    kinds = {"enter": EnterLeg, "strike": StrikeLeg, "wait": WaitLeg, "defeat": DefeatLeg}
    # A lure is no leg of its own: it must still hold when he reaches the gate.
    legs: list[Leg] = [kinds[stage.goal.verb](puzzle, way_out, stage) for stage in plan if stage.goal.verb != "lure"]
    steps, crates, worth = 0, frozenset[int](), 0
    for leg in reversed(legs):
        leg.worth_of_the_rest, worth = worth, worth + leg.worth
        if isinstance(leg, EnterLeg):
            steps = leg.reserve_giant_steps(steps)
            leg.crates_ahead = crates = crates | leg.crates_ahead
    return legs
