"""Who sees what. Sight runs from cell centre to cell centre, so a cone is a set of cells that can be drawn as it is."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from typing import TYPE_CHECKING, Final

from game.rules.geometry import SINE_SCALE, STOPS_SIGHT, Cell, sign, velocity

if TYPE_CHECKING:
    from game.rules.actor import Actor
    from game.rules.world import World

SIGHT_RANGE: Final = 6
_HALF_ANGLE: Final = 35


@cache
def ray(dx: int, dy: int) -> tuple[tuple[int, int], ...]:
    """Every cell that the line to an offset touches, nearest first. Through a corner, both sides count."""
    x = y = 0
    cells = []
    while (x, y) != (dx, dy):
        order = (2 * abs(x) + 1) * abs(dy) - (2 * abs(y) + 1) * abs(dx)
        if order == 0:
            cells += [(x + sign(dx), y), (x, y + sign(dy))]
        x += sign(dx) if order <= 0 else 0
        y += sign(dy) if order >= 0 else 0
        cells.append((x, y))
    return tuple(cells)


@cache
def _cone(facing: int) -> tuple[tuple[int, int], ...]:
    ahead_x, ahead_y = velocity(facing, SINE_SCALE)
    cosine = velocity(_HALF_ANGLE, SINE_SCALE)[0]
    span = range(-SIGHT_RANGE, SIGHT_RANGE + 1)
    offsets = [
        (dx, dy)
        for dy in span
        for dx in span
        if (squared := dx * dx + dy * dy) <= SIGHT_RANGE**2
        and (along := dx * ahead_x + dy * ahead_y) >= 0
        and along * along >= squared * cosine * cosine
    ]
    return tuple(sorted(offsets, key=lambda offset: offset[0] ** 2 + offset[1] ** 2))


_CONES: Final = {facing: frozenset(_cone(facing)) for facing in range(0, 360, 45)}


def is_clear(world: World, cell: int, dx: int, dy: int) -> bool:
    """Whether nothing stops sight from a cell to the one at an offset, that one included."""
    stride, flags = world.board.stride, world.flags
    for x, y in ray(dx, dy):  # noqa: SIM110 - quicker than a generator, and every guard comes here
        if flags(cell + y * stride + x) & STOPS_SIGHT:
            return False
    return True


def sees(world: World, actor: Actor, cell: int) -> bool:
    stride = world.board.stride
    if abs(cell - actor.cell) > SIGHT_RANGE * stride:  # Most guards, on most ticks.
        return False
    offset = (cell % stride - actor.cell % stride, cell // stride - actor.cell // stride)
    return offset in _CONES[actor.facing] and is_clear(world, actor.cell, *offset)


def cone_cells(world: World, actor: Actor) -> list[int]:
    """Exactly the cells that `sees` accepts, nearest first."""
    stride = world.board.stride
    return [actor.cell + dy * stride + dx for dx, dy in _cone(actor.facing) if is_clear(world, actor.cell, dx, dy)]


def first_seen(world: World, actor: Actor, others: dict[int, Actor]) -> Actor | None:
    """The nearest in view, of actors listed by cell."""
    cone = _cone_by_offset(actor.facing, world.board.stride)
    if len(others) < len(cone):
        near = [cell - actor.cell for cell in others if cell - actor.cell in cone]
    else:
        near = [offset for offset in cone if actor.cell + offset in others]
    for _, dx, dy, offset in sorted(spot for there in near for spot in cone[there]):
        if is_clear(world, actor.cell, dx, dy):
            return others[actor.cell + offset]
    return None


@cache
def _cone_by_offset(facing: int, stride: int) -> dict[int, list[tuple[int, int, int, int]]]:
    """On a narrow map two spots of a cone can share an offset; the border then blocks one of them."""
    spots = defaultdict(list)
    for rank, (dx, dy) in enumerate(_cone(facing)):
        spots[dy * stride + dx].append((rank, dx, dy, dy * stride + dx))
    return dict(spots)


def is_concealed(world: World, actor: Actor) -> bool:
    """Whether the cloak or a bush hides the hero from this actor."""
    hero = world.hero
    if world.tick < hero.cloaked_until:
        return True
    if not world.flags(hero.cell) & Cell.BUSH:
        return False
    (x, y), (from_x, from_y) = world.board.xy(hero.cell), world.board.xy(actor.cell)
    return max(abs(x - from_x), abs(y - from_y)) > 1


def has_in_view(world: World, actor: Actor, cells: int) -> bool:
    """Whether the hero is that near and in plain sight, whichever way the actor faces."""
    (x, y), (from_x, from_y) = world.board.xy(world.hero.cell), world.board.xy(actor.cell)
    dx, dy = x - from_x, y - from_y
    return dx * dx + dy * dy <= cells * cells and not is_concealed(world, actor) and is_clear(world, actor.cell, dx, dy)
