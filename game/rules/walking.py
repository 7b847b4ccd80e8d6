"""The hero's feet.

He may pass the centre of his cell only towards a free neighbour, and is eased into the middle of his row or column
where he would otherwise brush a corner. So he never snags, and he stops on a centre whenever he meets a wall.
"""

from __future__ import annotations

from math import isqrt
from typing import TYPE_CHECKING, Final

from game.rules.contact import bump, cross
from game.rules.events import EventKind
from game.rules.floors import is_against, steer
from game.rules.geometry import DEGREES_OF_STEP, HALF, SPEED, STILL, STOPS_FEET, TICKS_PER_CELL, UNIT, Cell, Step, sign
from game.rules.pushing import lean_on

if TYPE_CHECKING:
    from game.rules.world import World

_DIAGONAL_SPEED: Final = SPEED * 7071 // 10_000


def walk(world: World, dx: int, dy: int) -> None:
    hero, floors = world.hero, world.board.floors
    if floors and _is_carried(world, (dx, dy)):
        return
    if not (dx or dy):
        hero.moving = False
        hero.leaning = 0
        return
    stride = world.board.stride
    off_x, off_y = hero.px % UNIT - HALF, hero.py % UNIT - HALF
    free_x = dx != 0 and give_way(world, dx, off_x * dx >= 0)
    free_y = dy != 0 and give_way(world, dy * stride, off_y * dy >= 0)
    go_x = dx if free_x or off_x * dx < 0 else 0
    go_y = dy if free_y or off_y * dy < 0 else 0
    if free_x and free_y and not _may_cut_corner(world, hero.cell + dx + dy * stride):
        # Go round it on the side that he is nearer to.
        if off_x * dx > off_y * dy:
            go_y = 0
        else:
            go_x = 0

    if go_x and go_y:
        move_x = _advance(off_x, go_x, _DIAGONAL_SPEED, free_x)
        move_y = _advance(off_y, go_y, _DIAGONAL_SPEED, free_y)
    elif go_x:
        move_x, move_y = _along(world, off_x, go_x, free_x, go_x, off_y, stride)
    elif go_y:
        move_y, move_x = _along(world, off_y, go_y, free_y, go_y * stride, off_x, 1)
    else:
        move_x = move_y = 0

    hero.moving = bool(move_x or move_y)
    hero.facing = DEGREES_OF_STEP[(go_x, go_y) if hero.moving else (dx, dy)]
    if hero.moving:
        hero.leaning = 0
        place_hero(world, hero.px + move_x, hero.py + move_y)
    else:
        hero.leaning = min(hero.leaning + 1, TICKS_PER_CELL)


def place_hero(world: World, px: int, py: int) -> None:
    """Moves him, and lets the cells that he leaves and enters act."""
    hero, board = world.hero, world.board
    hero.px, hero.py = px, py
    left, entered = hero.cell, py // UNIT * board.stride + px // UNIT
    if entered == left:
        return
    hero.cell = entered
    world.tell_of(EventKind.STEP, hero)
    if hero.giant:
        hero.giant -= 1
        if not hero.giant:
            world.tell_of(EventKind.SHRINK, hero)
    if entered in board.steering:
        hero.heading = board.step_of.get(entered - left)
    if left in board.at or entered in board.at:
        cross(world, hero, left, entered)


def give_way(world: World, offset: int, touching: bool) -> bool:
    """Whether he may head for a neighbouring cell, once whatever he touches there has had its say."""
    board, cell = world.board, world.hero.cell + offset
    if board.arrows and is_against(world, world.hero, world.hero.cell, offset):
        return False
    flags = world.changed.get(cell, board.flags[cell])
    if not flags & STOPS_FEET or not world.blocks_hero(cell):
        return True
    if not touching or flags & Cell.WALL:
        return False
    if cell in world.boulders and not flags & Cell.CRATE:
        bump(world, board.pieces[world.boulders[cell]], cell)
        if cell in world.boulders:
            lean_on(world, cell, offset)
    else:
        for piece in world.met_in(cell):
            bump(world, piece, cell)
    return not world.blocks_hero(cell)


def _may_cut_corner(world: World, corner: int) -> bool:
    """Floors that bar or steer know only four ways."""
    floors = world.board.floors
    return not (world.blocks_hero(corner) or corner in floors or world.hero.cell in floors)


def _is_carried(world: World, wish: Step) -> bool:
    """Lets the floor move him, down the middle of his row or column. Off its end he coasts to the cell's centre."""
    hero, is_steered = world.hero, world.hero.cell in world.board.steering
    coasting = hero.heading if wish == STILL else None
    way = steer(world, hero, hero.cell, hero.heading or STILL, wish) if is_steered else coasting
    hero.heading = None
    if way is None:
        return False
    dx, dy = way
    off_x, off_y = hero.px % UNIT - HALF, hero.py % UNIT - HALF
    ahead, drift = (off_x * dx, off_y) if dx else (off_y * dy, off_x)
    across = min(abs(drift), SPEED)
    along = isqrt(SPEED * SPEED - across * across)
    if not (is_steered and give_way(world, world.board.offset(way), False)):
        along = min(along, max(0, -ahead))
    if not (along or across):
        return False
    across *= -sign(drift)
    hero.heading, hero.moving, hero.leaning, hero.facing = way, True, 0, DEGREES_OF_STEP[way]
    place_hero(world, hero.px + (along * dx if dx else across), hero.py + (along * dy if dy else across))
    return True


def _advance(off_centre: int, direction: int, speed: int, free: bool) -> int:
    return direction * (speed if free else min(speed, -off_centre * direction))


def _along(world: World, off: int, direction: int, free: bool, ahead: int, drift: int, side: int) -> tuple[int, int]:
    """The move along one axis and the slide across it. `ahead` and `side` are cell offsets."""
    if drift and free:
        beside = world.hero.cell + sign(drift) * side
        if world.blocks_hero(beside) or world.blocks_hero(beside + ahead):
            return direction * _DIAGONAL_SPEED, -sign(drift) * min(abs(drift), _DIAGONAL_SPEED)
    return direction * (SPEED if free else min(SPEED, -off * direction)), 0
