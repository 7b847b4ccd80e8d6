"""Bombs and their fire."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.rules.breaking import stop_drifting, strike, yields_to
from game.rules.events import EventKind
from game.rules.geometry import STILL, STOPS_SHOTS, TICKS_PER_CELL, Cell
from game.rules.harm import hit_hero, wound
from game.rules.minds.guard import make_noise
from game.rules.pushing import set_adrift
from game.rules.traits import Force

if TYPE_CHECKING:
    from game.rules.world import World

FUSE_TICKS: Final = 60
FIRE_TICKS: Final = 15
REACH: Final = 2
DAMAGE: Final = 3
_EARSHOT: Final = 8


def lay_bomb(world: World) -> None:
    cell = world.hero.cell
    if cell not in world.bombs:
        world.bombs = {**world.bombs, cell: world.tick + FUSE_TICKS}
        world.set_flag(cell, Cell.BOMB, True)
        world.tell(EventKind.BOMB, cell)
        if cell in world.board.steering:
            set_adrift(world, cell, STILL, world.tick + TICKS_PER_CELL)
        _foresee(world)


def blast_of(world: World, cell: int) -> tuple[list[int], list[int]]:
    """The cells that a bomb here would burn now, and those where it would break or light something."""
    burnt, stops = _cross_of(world, cell)
    return burnt, [reached for reached in (*burnt, *stops) if yields_to(world, reached, Force.BLAST)]


def _cross_of(world: World, cell: int) -> tuple[list[int], list[int]]:
    """The cells that burn, and those that stop the arms."""
    burnt, stops = [cell], []
    for offset in world.board.steps:
        for reached in range(cell + offset, cell + offset * (REACH + 1), offset):
            if world.flags(reached) & STOPS_SHOTS:
                stops.append(reached)
                break
            burnt.append(reached)
    return burnt, stops


def burn(world: World) -> None:
    tick = world.tick
    stale = bool(world.events)  # Whatever opens a cell also tells of it.
    if world.fires and min(world.fires.values()) <= tick:
        world.fires = {cell: until for cell, until in world.fires.items() if until > tick}
        stale = True
    due = [cell for cell, when in world.bombs.items() if when <= tick or cell in world.fires]
    if due:
        _explode(world, sorted(due))
    if due or stale:
        _foresee(world)
    if not world.fires:
        return
    if world.hero.cell in world.fires:
        hit_hero(world)
    for actor in world.actors:
        if actor.cell in world.fires and tick >= actor.scorched_until:
            actor.scorched_until = tick + FIRE_TICKS
            wound(world, actor, DAMAGE)


def _explode(world: World, due: list[int]) -> None:
    fires, bombs, broken = dict(world.fires), dict(world.bombs), set()
    for cell in due:  # grows as the chain spreads
        del bombs[cell]
        world.set_flag(cell, Cell.BOMB, False)
        world.tell(EventKind.BLAST, cell)
        make_noise(world, cell, _EARSHOT)
        burnt, crates = blast_of(world, cell)
        broken.update(crates)
        fires.update(dict.fromkeys(burnt, world.tick + FIRE_TICKS))
        due.extend([other for other in burnt if other in bombs and other not in due])
    world.fires, world.bombs = fires, bombs
    for cell in due:
        stop_drifting(world, cell)
    # Crates go last, so that one shields what is behind it from the whole chain.
    for cell in sorted(broken):
        strike(world, cell, Force.BLAST)


def _foresee(world: World) -> None:
    world.danger = frozenset(world.fires).union(*(_cross_of(world, cell)[0] for cell in world.bombs))
