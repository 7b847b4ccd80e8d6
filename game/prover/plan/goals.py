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
    """Enter or strike `cell` from `side`, lure someone onto it, wait for `pieces`, or fight their monsters."""

    verb: Literal["enter", "strike", "lure", "wait", "defeat"]
    cell: int
    side: int = NOWHERE
    pieces: frozenset[int] = frozenset()
    cost: int = 0  # cells walked, and tolls for crates and traps
    length: int = 0  # cells walked
    health: int = 0  # what the monsters have left when a shield goes up


class PlanStep(NamedTuple):
    """A goal, and the puzzle as it stands before it."""

    goal: Goal
    before: World
    after: World | None = None


Plan = tuple[PlanStep, ...]
