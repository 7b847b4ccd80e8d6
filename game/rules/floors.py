"""Floors that bar a way, or that carry whoever is on them. Ask only where `Board.floors` has any."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.rules.actor import Actor
from game.rules.geometry import STILL, Step
from game.rules.traits import Carries, OneWay, Slippery, Unless
from game.rules.wiring import is_powered

if TYPE_CHECKING:
    from game.rules.board import Piece
    from game.rules.world import Who, World


def arrow_of(world: World, piece: Piece) -> Step | None:
    """The way that a floor points now."""
    if Carries in piece.traits:
        belt = piece[Carries]
        return (-belt.step[0], -belt.step[1]) if belt.reverses and is_powered(world, piece) else belt.step
    return piece[OneWay].step if OneWay in piece.traits else None


def is_against(world: World, who: Who, cell: int, offset: int) -> bool:
    """Whether an arrow in either cell forbids the step to a neighbour."""
    board = world.board
    back = board.step_of[-offset]
    for side in (cell, cell + offset):
        if side in board.arrows:
            for piece in _underfoot(world, who, side):
                if arrow_of(world, piece) == back:
                    return True
    return False


def steer(world: World, who: Who, cell: int, heading: Step, wish: Step) -> Step | None:
    """The way that the floor carries someone, if it does. The first piece with a say decides."""
    for piece in _underfoot(world, who, cell):
        way = piece.kind.steer(world, piece, who, heading, wish)
        if way is None and Carries in piece.traits:
            way = arrow_of(world, piece)
            if way and wish != STILL and _steps_off(world, who, cell, (wish[0] * abs(way[1]), wish[1] * abs(way[0]))):
                way = None
        elif way is None and Slippery in piece.traits:
            way = heading
        if way is not None and way != STILL:
            return way
    return None


def _steps_off(world: World, who: Who, cell: int, aside: Step) -> bool:
    offset = world.board.offset(aside)
    is_open = aside != STILL and (who is not world.hero or not world.blocks_hero(cell + offset))
    return is_open and not is_against(world, who, cell, offset)


def _underfoot(world: World, who: Who, cell: int) -> Sequence[Piece]:
    if type(who) is Actor and who.breed.flies:
        return ()
    pieces = world.board.fixed_floors.get(cell) or world.met_in(cell)
    if who is world.hero and world.hero.items:
        return [piece for piece in pieces if Unless not in piece.traits or not world.spares_hero(piece)]
    return pieces
