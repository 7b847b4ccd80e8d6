"""What a plan is made of."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.rules.world import World

# Costs are in cells walked.
CRATE_COST = 8
HIT_COST = 30
NOWHERE = -1  # a border cell, where a frozen monster is in nobody's way


@dataclass(frozen=True)
class Goal:
    """Enter `cell` from `side`, lure someone onto it, wait for the trigger in `pieces`, or defeat their monsters."""

    verb: Literal["enter", "lure", "wait", "defeat"]
    cell: int
    side: int = NOWHERE
    pieces: frozenset[int] = frozenset()
    cost: int = 0  # cells walked, and tolls for crates and traps
    length: int = 0  # cells walked


class PlanStep(NamedTuple):
    """A goal, and the puzzle as it stands before it."""

    goal: Goal
    before: World
    ends_at: int = NOWHERE  # where entering leaves the hero


Plan = tuple[PlanStep, ...]
