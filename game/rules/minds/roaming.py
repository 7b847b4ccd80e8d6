"""The minds that roam or follow the hero: wander, chase, cunning and shoot."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.rules.minds.paths import FAR, find_path, open_neighbours, walk_beat
from game.rules.rng import draw
from game.rules.sight import has_in_view, is_concealed

if TYPE_CHECKING:
    from game.rules.actor import Actor
    from game.rules.world import World

_ESCAPE_DEPTH = 5
_TOO_NEAR, _NEAR_ENOUGH, _EYESIGHT = 4, 6, 9  # a shooter's distances, in cells
_PATIENCE = 5  # ticks before a monster with nowhere to go looks again


def wander(world: World, actor: Actor) -> int:
    if actor.breed.beat:
        return walk_beat(world, actor)
    return _stroll(world, actor, open_neighbours(world, actor, actor.cell))


def chase(world: World, actor: Actor) -> int:
    return _close_in(world, actor, open_neighbours(world, actor, actor.cell))


def cunning(world: World, actor: Actor) -> int:
    options = open_neighbours(world, actor, actor.cell)
    safe = [cell for cell in options if cell not in world.danger]
    if not safe and actor.cell in world.danger:
        return _flee(world, actor, options)
    return _close_in(world, actor, safe)


def shoot(world: World, actor: Actor) -> int:
    """Only where it stands. Its darts are its attack."""
    options = open_neighbours(world, actor, actor.cell)
    if not has_in_view(world, actor, _EYESIGHT):
        return _close_in(world, actor, options) if actor.breed.finds_way else wander(world, actor)
    actor.path, away = (), _squared_distance(world, actor.cell)
    if away > _NEAR_ENOUGH**2:
        return _close_in(world, actor, options)
    return _pick(actor, [cell for cell in options if away < min(_TOO_NEAR**2, _squared_distance(world, cell))])


def _squared_distance(world: World, cell: int) -> int:
    (x, y), (hero_x, hero_y) = world.board.xy(cell), world.board.xy(world.hero.cell)
    return (x - hero_x) ** 2 + (y - hero_y) ** 2


def _pick(actor: Actor, options: Sequence[int]) -> int:
    if not options:
        actor.rest = _PATIENCE
        return actor.cell
    if len(options) == 1:
        return options[0]
    actor.draws += 1
    return options[draw(actor.breed.stream, actor.draws) % len(options)]


def _stroll(world: World, actor: Actor, options: list[int]) -> int:
    # Turning back is a third as likely as any other way, so that it roams and does not just shiver.
    behind = actor.cell - actor.dx - actor.dy * world.board.stride
    return _pick(actor, options + 2 * [cell for cell in options if cell != behind])


def _close_in(world: World, actor: Actor, options: list[int]) -> int:
    if not options or is_concealed(world, actor):
        return _stroll(world, actor, options)
    if actor.breed.finds_way and (path := find_path(world, actor, world.hero.cell, FAR)) and path[-1] in options:
        return path[-1]
    stride = world.board.stride
    hero_y, hero_x = divmod(world.hero.cell, stride)
    distances = [(cell % stride - hero_x) ** 2 + (cell // stride - hero_y) ** 2 for cell in options]
    least = min(distances)
    return _pick(actor, [cell for cell, distance in zip(options, distances, strict=True) if distance == least])


def _flee(world: World, actor: Actor, options: list[int]) -> int:
    """The first step of the shortest way out of a coming blast. With none, it is cornered."""
    first_step = {cell: cell for cell in options if cell not in world.fires}
    edge = list(first_step)
    for _ in range(_ESCAPE_DEPTH):
        reached = []
        for cell in edge:
            for onward in open_neighbours(world, actor, cell):
                if onward not in world.danger:
                    return first_step[cell]
                if onward not in first_step and onward != actor.cell and onward not in world.fires:
                    first_step[onward] = first_step[cell]
                    reached.append(onward)
        edge = reached
    return _pick(actor, ())
