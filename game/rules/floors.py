"""Floors that bar a way, or that carry whoever is on them. Ask only where `Board.floors` has any."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.geometry import Step
from game.rules.traits import OneWay

if TYPE_CHECKING:
    from game.rules.world import Who, World


def is_against(world: World, who: Who, cell: int, offset: int) -> bool:
    """Whether an arrow in either cell forbids the step to a neighbour."""
    board = world.board
    back = board.step_of[-offset]
    for side in (cell, cell + offset):
        if side in board.floors:
            for piece in world.pieces_at(side):
                if OneWay in piece.traits and piece[OneWay].step == back:
                    return True
    return False


def steer(world: World, who: Who, cell: int, heading: Step, wish: Step) -> Step | None:
    """The way that the floor carries someone, if it does. The first piece with a say decides."""
    for piece in world.pieces_at(cell):
        if (way := piece.kind.steer(world, piece, who, heading, wish)) is not None:
            return way
    return None
