"""Plans that need monsters defeated."""

from collections.abc import Container, Iterator

from game.prover import roles
from game.prover.lines_of_fire import firing_cells
from game.prover.plan.goals import CRATE_COST, Goal
from game.rules.actor import Actor
from game.rules.bombs import REACH
from game.rules.geometry import STOPS_FEET, STOPS_SHOTS
from game.rules.harm import wound
from game.rules.traits import (
    Opens,
    Power,
    Releases,
)
from game.rules.ways_out import needs
from game.rules.world import World

_LARGEST_ROOM = 1600
_MOST_WOUNDS = 5000


class Fights:
    def __init__(self, world: World) -> None:
        board, is_armed = world.board, roles.may_have(world, Power.BOMBS) or roles.may_have(world, Power.FIRE)
        self.must_clear = any(needs(world, way_out) is Opens.CLEARED for way_out in board.exits)
        self.watched = {
            p.index for t in board.health_triggers for p in board.watched_by(t) if not p[Releases].is_soldier
        }
        self.are_needed = self.must_clear or bool(self.watched)
        self.by_giant = self.are_needed and not is_armed and bool(roles.giants(board))
        self.by_hero = is_armed or self.by_giant
        self.by_hazards = not (self.by_hero or roles.has_soldiers(board)) and roles.harms_monsters(board)
        self._firing: dict[object, list[int]] = {}

    def wants(self, actor: Actor) -> bool:
        """Whether its wounds or its defeat can open anything."""
        return not actor.breed.is_soldier and (self.must_clear or actor.breed.piece in self.watched)

    def matters(self, world: World, actor: Actor) -> bool:
        """Soldiers must be kept alive too."""
        return self.wants(actor) or (world.soldiers > 0 and not actor.breed.is_soldier)

    def options(self, world: World, reached: Container[int]) -> Iterator[tuple[Goal, World]]:
        """At most one: all the monsters that can be got at now."""
        if not self.are_needed:
            return
        after = world.copy()
        prey = [
            actor
            for actor in after.actors
            if self.wants(actor) and not actor.breed.shielded and self._can_hit(world, actor, reached)
        ]
        if prey:
            cost = sum(actor.health for actor in prey) * CRATE_COST // 4
            for actor in prey:
                for _ in range(_MOST_WOUNDS):  # One at a time, since any may begin a phase.
                    if not actor.health or actor.breed.shielded:
                        break
                    wound(after, actor, 1)
            pieces, left = frozenset(actor.breed.piece for actor in prey), sum(actor.health for actor in prey)
            yield Goal("defeat", prey[0].breed.post, pieces=pieces, cost=cost, health=left), after

    def danger(self, world: World, reached: Container[int]) -> int:
        """What it costs to walk about while monsters are loose and no soldier is yet free to match them."""
        if self.by_hero or not world.soldiers:
            return 0
        return CRATE_COST * sum(a.health for a in world.actors if not a.breed.is_soldier and a.breed.post in reached)

    def vantages(self, world: World, target: int) -> list[int]:
        key = (target, world.on)
        if key not in self._firing:
            self._firing[key] = list(firing_cells(world, target))
        return self._firing[key]

    def _can_hit(self, world: World, actor: Actor, reached: Container[int]) -> bool:
        if not (self.by_giant or world.has_power(Power.BOMBS) or world.has_power(Power.FIRE)):
            return _is_outmatched(world, actor) if world.soldiers else self.by_hazards
        if world.has_power(Power.FIRE) and any(cell in reached for cell in self.vantages(world, actor.breed.post)):
            return True
        for cell in (actor.breed.post, *actor.breed.beat[::3]):
            for offset in world.board.steps:
                for line in range(cell, cell + offset * (REACH + 1), offset):
                    if line in reached:
                        return True
                    if world.flags(line) & STOPS_SHOTS:
                        break
        return False


def _is_outmatched(world: World, actor: Actor) -> bool:
    """Whether the soldiers who can get at a monster are together as strong as it."""
    room = {actor.breed.post}
    for cell in (queue := [actor.breed.post]):
        for onward in (cell + offset for offset in world.board.steps):
            if onward not in room and not world.flags(onward) & STOPS_FEET and len(room) < _LARGEST_ROOM:
                room.add(onward)
                queue.append(onward)
    return actor.health <= sum(a.health for a in world.actors if a.breed.is_soldier and a.breed.post in room)
