"""Puts the hero where a designer wants him, which no rule of the game would allow."""

import math
from itertools import product

from game.rules import World
from game.rules.geometry import STOPS_FEET, UNIT, sign
from game.rules.hero import SAFE_TICKS
from game.rules.level import Level

_SEARCH = range(-2, 3)
_AROUND = sorted(product(_SEARCH, _SEARCH), key=lambda step: math.hypot(*step))

Spot = tuple[int, int]


def cell_named(level: Level, x: int, y: int) -> Spot:
    """The reverse of `Level.name_of`."""
    row = y - level.origin[1]
    return x - level.origin[0], level.height - 1 - row if level.y_up else row


def can_stand(world: World, x: int, y: int) -> bool:
    cell = world.board.cell(x, y)
    is_exit = any(piece.cell == cell for piece in world.board.exits)
    return world.level.contains(x, y) and not world.flags(cell) & STOPS_FEET and not is_exit


def room_near(world: World, x: int, y: int) -> Spot | None:
    return next(((x + dx, y + dy) for dx, dy in _AROUND if can_stand(world, x + dx, y + dy)), None)


def with_hero_at(world: World, x: int, y: int) -> World:
    """He has a moment's safety, since something may be standing there."""
    moved = world.copy()
    hero = moved.hero
    hero.cell = world.board.cell(x, y)
    hero.px, hero.py = world.board.centre(hero.cell)
    hero.safe_until = max(hero.safe_until, world.tick + SAFE_TICKS)
    return moved


def plays_alike(old: World, fresh: World) -> bool:
    """Whether an edit changed nothing that the rules read, so that the run can simply go on."""

    def pieces(world: World) -> list[object]:
        return [(piece.name, piece.cell, piece.props) for piece in world.board.pieces if not piece.kind.cosmetic]

    return old.level.fingerprint == fresh.level.fingerprint and pieces(old) == pieces(fresh)


def with_board_of(old: World, fresh: World) -> World:
    """The old world in a level that plays alike."""
    carried = old.copy()
    carried.board = fresh.board
    return carried


def with_hero_of(old: World, fresh: World) -> World:
    """The fresh world with the hero in his old place, or else next to it. `fresh` itself if he is at the start."""
    # By the designer's numbers, which stay the same when a map grows to the left or upwards.
    was = cell_named(fresh.level, *old.level.name_of(*old.board.xy(old.hero.cell)))
    spot = room_near(fresh, *was)
    if spot is None or fresh.board.cell(*spot) == fresh.hero.cell:
        return fresh
    moved = with_hero_at(fresh, *spot)
    hero = moved.hero
    hero.facing = old.hero.facing
    if spot == was and all(can_stand(fresh, *beside) for beside in _leant_towards(old, *spot)):
        hero.px, hero.py = spot[0] * UNIT + old.hero.px % UNIT, spot[1] * UNIT + old.hero.py % UNIT
    return moved


def _leant_towards(old: World, x: int, y: int) -> list[Spot]:
    """The cells that a hero who is off his centre reaches into."""
    centre_x, centre_y = old.board.centre(old.hero.cell)
    return list(product({x, x + sign(old.hero.px - centre_x)}, {y, y + sign(old.hero.py - centre_y)}))
