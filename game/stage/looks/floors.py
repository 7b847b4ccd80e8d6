"""Floors that move whoever is on them: ice, and belts."""

from game.rules.board import Board, Piece
from game.rules.floors import arrow_of
from game.rules.geometry import STEP_OF
from game.rules.traits import Carries, Slippery
from game.rules.world import World
from game.stage.looks.base import Depth, State, ThingLook, head_start, sides_where
from game.stage.looks.gauges import badge

_FACINGS = {step: facing for facing, step in STEP_OF.items()}


class IceLook(ThingLook):
    name = "ice"
    depth = Depth.GROUND
    changes = False
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        return ice(world.board, piece)

    def map_icon(self, world: World, piece: Piece) -> str:
        return "map_ice"


class ConveyorLook(ThingLook):
    name = "conveyor"
    depth = Depth.GROUND
    in_step = True
    is_landmark = True

    def can_change(self, piece: Piece) -> bool:
        return piece[Carries].reverses

    def state(self, world: World, piece: Piece) -> State:
        return belt(world, piece)

    def map_icon(self, world: World, piece: Piece) -> str:
        return f"map_belt_{belt(world, piece).facing}"


def ice(board: Board, piece: Piece) -> State:
    shores = sides_where(piece.cell, board, lambda cell: not any(p.has(Slippery) for p in board.at.get(cell, ())))
    return State(f"ice_{shores}_{int(head_start(piece.cell)) % 4}")


def belt(world: World, piece: Piece) -> State:
    """One that a switch reverses carries its mark where it begins."""
    board, laid = world.board, piece[Carries]
    step = arrow_of(world, piece) or laid.step
    is_first = laid.reverses and not any(
        other.trait(Carries) == laid for other in board.at.get(piece.cell - board.offset(laid.step), ())
    )
    facing, marks = _FACINGS[step], badge(board, piece) if is_first else ()
    return State(f"conveyor_{facing}", facing=facing, turned=step != laid.step, marks=marks)
