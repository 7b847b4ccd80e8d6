"""Defeating monsters, by bomb, bolt, giant or soldier."""

from game.prover import roles
from game.prover.plan.goals import PlanStep
from game.prover.plan.puzzle import Puzzle
from game.prover.play.legs.base import Field, PlannedLeg, living_monsters
from game.rules.actor import Actor, Duty
from game.rules.board import Piece
from game.rules.geometry import TICKS_PER_CELL
from game.rules.minds.guard import WOUND_TICKS
from game.rules.traits import (
    Power,
    Releases,
)
from game.rules.world import World

HEALTH_COST = 14
_BOMB_RANGE = 3
_FIRE_RANGE = 8


class DefeatLeg(PlannedLeg):
    def __init__(self, puzzle: Puzzle, way_out: Piece, stage: PlanStep) -> None:
        super().__init__(puzzle, way_out, stage)
        self.forbidden -= {potion.cell for potion in roles.giants(puzzle.board)}

    def is_met(self, world: World, came_from: int) -> bool:
        alive = [actor.breed.piece for actor in world.actors] + [index for _, index, _ in world.timers]
        left = sum(actor.health for actor in world.actors if actor.breed.piece in self.goal.pieces)
        is_shielded = any(actor.breed.shielded for actor in self.prey(world))
        return self.goal.pieces.isdisjoint(alive) or (is_shielded and left <= self.goal.health)

    def prey(self, world: World) -> list[Actor]:
        return [actor for actor in living_monsters(world) if actor.breed.piece in self.goal.pieces]

    def distance(self, world: World) -> float | None:
        pieces, prey = world.board.pieces, self.prey(world)
        pending = [(due, pieces[i][Releases].body, left) for due, i, left in world.timers if i in self.goal.pieces]
        health: float = sum(actor.health + 2 for actor in prey)
        health += sum((left + 1) * ((props["health"] or 3) + 5) for _, props, left in pending)
        if not prey:
            return HEALTH_COST * health + 2 * (pending[0][0] - world.tick) / TICKS_PER_CELL if pending else 0
        if world.soldiers and not (world.has_power(Power.FIRE) or world.has_power(Power.BOMBS)):
            return HEALTH_COST * health + _until_soldiers_strike(world, prey)
        field = self.field_from(world, world.hero.cell, world.on)
        if self.puzzle.fights.by_giant:
            potions = [field[p.cell] for p in roles.giants(world.board) if p.cell in field and world.is_there(p)]
            health -= giant_strength(world, len(potions))
            if not world.hero.giant:
                return HEALTH_COST * health + min(potions) if potions else None
        if any(actor.breed.shielded for actor in prey) and (cold := self.targets(world)):
            walks = (field.get(cell + offset, _FIRE_RANGE * 4) for cell in cold for offset in world.board.steps)
            return HEALTH_COST * (health + len(cold) / 2) + min(walks)
        urgent = [actor for actor in prey if actor.duty == Duty.FIGHT] or prey
        return HEALTH_COST * health + min(self._approach(world, actor, field) for actor in urgent)

    def _approach(self, world: World, actor: Actor, field: Field) -> float:
        has_fire = world.has_power(Power.FIRE)
        if actor.cell in field and field[actor.cell] <= 2 * _FIRE_RANGE:
            return max(0, field[actor.cell] - (_FIRE_RANGE // 2 if has_fire else _BOMB_RANGE))
        vantages = self.puzzle.fights.vantages(world, actor.cell) if has_fire else []
        if walks := [field[cell] for cell in vantages if cell in field]:
            return min(walks)
        return field.get(actor.cell, 2 * world.board.apart(world.hero.cell, actor.cell))


def giant_strength(world: World, potions: int) -> float:
    """In health. A potion is worth a little less than the steps that it gives, so that he does drink."""
    return 0.6 * potions + world.hero.giant / 14


def _until_soldiers_strike(world: World, prey: list[Actor]) -> float:
    soldiers = [actor for actor in world.actors if actor.breed.is_soldier]
    gap = min(world.board.apart(soldier.cell, actor.cell) for soldier in soldiers for actor in prey)
    return 3 * gap - max(soldier.swing % WOUND_TICKS for soldier in soldiers) * HEALTH_COST / WOUND_TICKS
