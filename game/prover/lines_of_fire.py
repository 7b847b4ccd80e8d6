"""Where bolts can go."""

from collections.abc import Iterator

from game.rules.geometry import STOPS_FEET, STOPS_SHOTS, UNIT, Cell, velocity
from game.rules.sight import ray
from game.rules.spells import BOLT_RANGE, BOLT_SPEED, BOLT_TICKS, meets_wall
from game.rules.traits import (
    Shutter,
)
from game.rules.world import World

_SPAN = range(1 - BOLT_RANGE, BOLT_RANGE)
_IN_RANGE = [(dx, dy) for dy in _SPAN for dx in _SPAN if dx * dx + dy * dy < BOLT_RANGE**2]
_FAN_STEP = 5  # degrees


def firing_cells(world: World, target: int, stops: int = STOPS_SHOTS) -> Iterator[int]:
    """The cells from whose centre there is a clear shot at a cell."""
    stride, flags = world.board.stride, world.flags
    for dx, dy in _IN_RANGE:
        is_clear = not any(flags(target + y * stride + x) & stops for x, y in ray(dx, dy))
        if is_clear and not flags(target + dy * stride + dx) & (STOPS_FEET if stops == STOPS_SHOTS else stops):
            yield target + dy * stride + dx


def with_gates_open(world: World) -> World:
    opened = world.copy()
    for gate in world.board.having(Shutter):
        opened.set_flag(gate.cell, Cell.BARRED, False)
    return opened


def impacts(world: World) -> dict[int, int]:
    """For each cell where the hero's bolt could hit a wall, an angle that does it."""
    found = {}
    for degrees in range(0, 360, _FAN_STEP):
        px, py = world.hero.px, world.hero.py
        dx, dy = velocity(degrees, BOLT_SPEED)
        for _ in range(BOLT_TICKS):
            if meets_wall(world, px, py, dx, dy):
                found[world.board.cell(px // UNIT, py // UNIT)] = degrees
                break
            px, py = px + dx, py + dy
    return found
