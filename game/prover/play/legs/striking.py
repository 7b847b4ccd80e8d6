"""Lighting a brazier, or breaking something from afar."""

from game.prover.play.legs.base import PlannedLeg, doomed_crates
from game.rules.world import World

_UNDONE = 3


class StrikeLeg(PlannedLeg):
    def is_met(self, world: World, came_from: int) -> bool:
        return self.goal.pieces <= world.on or self.goal.pieces <= world.gone

    def targets(self, world: World) -> list[int]:
        is_timed = self.goal.pieces <= self.puzzle.timed
        return [self.goal.cell] if not is_timed or world.hero.cell == self.goal.side else []

    def lead(self, world: World) -> int | None:
        return self.towards(world, self.goal.side)

    def distance(self, world: World) -> float | None:
        if self.goal.cell in doomed_crates(world) or self.is_met(world, world.hero.cell):
            return 0
        walk = self.walk_to(world, self.goal.side)
        return None if walk is None else walk + _UNDONE
