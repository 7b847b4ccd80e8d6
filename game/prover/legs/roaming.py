"""Play with no plan: any step is allowed, and only a win ends it."""

from game.prover.legs.base import Leg, living_monsters
from game.prover.legs.fighting import HEALTH_COST, giant_strength
from game.rules.actor import Actor
from game.rules.geometry import Cell
from game.rules.world import World

_DEED_WORTH = 6


class FreeLeg(Leg):
    def prey(self, world: World) -> list[Actor]:
        return living_monsters(world) if self.puzzle.fights.are_needed else []

    def distance(self, world: World) -> float | None:
        board, prey = world.board, self.prey(world)
        done = sum(board.pieces[i].name not in ("coin", "crumble", "crate", "giant") for i in (*world.gone, *world.on))
        health: float = sum(actor.health + 2 for actor in prey)
        health += sum(3 * (left + 1) for _, index, left in world.timers if board.pieces[index].name == "spawner")
        goals = [actor.cell for actor in prey] or [self.way_out.cell]
        if self.puzzle.fights.by_giant:
            potions = [potion.cell for potion in board.named("giant") if potion.index not in world.gone]
            health -= giant_strength(world, len(potions))
            goals = potions if prey and not world.hero.giant else goals
        walks = self.field(
            world.hero.cell if prey else None,
            [world.hero.cell if prey else self.way_out.cell],
            lambda: lambda cell: None if board.flags[cell] & Cell.WALL else 8 if board.flags[cell] & Cell.PIT else 1,
        )
        if not goals:
            return None
        walk = min(walks.get(cell, 0) for cell in goals) if prey else walks.get(world.hero.cell, 0)
        return walk / 2 - _DEED_WORTH * done + HEALTH_COST * health
