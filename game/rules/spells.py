"""The fire bolt and the cloak."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.rules.breaking import strike, yields_to
from game.rules.events import Event, EventKind
from game.rules.geometry import HALF, STOPS_SHOTS, TICKS_PER_SECOND, UNIT, bearing, sign, velocity
from game.rules.harm import wound
from game.rules.minds.guard import draw_to, make_noise
from game.rules.traits import Force

if TYPE_CHECKING:
    from game.rules.world import World

BOLT_SPEED: Final = 12 * UNIT // TICKS_PER_SECOND
BOLT_RANGE: Final = 10
BOLT_TICKS: Final = BOLT_RANGE * UNIT // BOLT_SPEED
FIRE_COOLDOWN: Final = 20
CLOAK_TICKS: Final = 3 * TICKS_PER_SECOND
CLOAK_RECHARGE: Final = 8 * TICKS_PER_SECOND
EARSHOT: Final = 4


def cast_fire(world: World, degrees: int) -> None:
    hero = world.hero
    if world.tick < hero.fire_ready:
        return
    dx, dy = velocity(degrees, BOLT_SPEED)
    hero.fire_ready = world.tick + FIRE_COOLDOWN
    hero.facing = bearing(dx, dy)
    world.bolts = (*world.bolts, (hero.px, hero.py, dx, dy, BOLT_TICKS))
    world.tell_of(EventKind.FIRE, hero)
    if world.tick < hero.cloaked_until:
        hero.cloaked_until = world.tick
        hero.cloak_ready = world.tick + CLOAK_RECHARGE


def cast_cloak(world: World) -> None:
    hero = world.hero
    if world.tick >= hero.cloak_ready:
        hero.cloaked_until = world.tick + CLOAK_TICKS
        hero.cloak_ready = hero.cloaked_until + CLOAK_RECHARGE
        world.tell_of(EventKind.CLOAK, hero)


def fly_bolts(world: World) -> None:
    world.bolts = tuple(
        (px + dx, py + dy, dx, dy, left - 1)
        for px, py, dx, dy, left in world.bolts
        if not _strikes(world, px, py, dx, dy, left) and left > 1
    )


def meets_wall(world: World, px: int, py: int, dx: int, dy: int) -> bool:
    """Whether a move of less than a cell touches anything that stops shots."""
    stride = world.board.stride
    x, y, to_x, to_y = px // UNIT, py // UNIT, (px + dx) // UNIT, (py + dy) // UNIT
    flags = world.flags(to_y * stride + to_x)
    if x != to_x and y != to_y:
        for cell in _corners_cut(stride, px, py, dx, dy):
            flags |= world.flags(cell)
    return bool(flags & STOPS_SHOTS)


def _corners_cut(stride: int, px: int, py: int, dx: int, dy: int) -> list[int]:
    """The cell beside a diagonal move that it passes through. Through the very point, both count."""
    x, y, to_x, to_y = px // UNIT, py // UNIT, (px + dx) // UNIT, (py + dy) // UNIT
    if x == to_x or y == to_y:
        return []
    order = sign(abs(max(x, to_x) * UNIT - px) * abs(dy) - abs(max(y, to_y) * UNIT - py) * abs(dx))
    return [y * stride + to_x] * (order <= 0) + [to_y * stride + x] * (order >= 0)


def _target_ahead(world: World, px: int, py: int, dx: int, dy: int) -> int | None:
    """The first cell of a move where a bolt would break or light something, unless it is stopped before."""
    board = world.board
    for cell in (*_corners_cut(board.stride, px, py, dx, dy), board.cell((px + dx) // UNIT, (py + dy) // UNIT)):
        if yields_to(world, cell, Force.BOLT):
            return cell
        if world.flags(cell) & STOPS_SHOTS:
            break
    return None


def _strikes(world: World, px: int, py: int, dx: int, dy: int, left: int) -> bool:
    board = world.board
    struck = None
    if board.has_bolt_targets and (target := _target_ahead(world, px, py, dx, dy)) is not None:
        strike(world, target, Force.BOLT)
    elif not meets_wall(world, px, py, dx, dy):
        px, py = px + dx, py + dy
        struck = next((a for a in world.actors if abs(a.px - px) <= HALF and abs(a.py - py) <= HALF), None)
        if struck is None:
            return False
    world.events.append(Event(EventKind.IMPACT, px, py))
    make_noise(world, board.cell(px // UNIT, py // UNIT), EARSHOT)
    if struck is not None:
        flown = BOLT_TICKS - left + 1
        draw_to(world, struck, board.cell((px - dx * flown) // UNIT, (py - dy * flown) // UNIT))
        wound(world, struck, 1)
    return True
