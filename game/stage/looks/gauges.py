"""What a wired thing wears: its mark, how many of its switches are on, and the time that is left."""

import math

from game.rules.board import Board, Piece
from game.rules.traits import Switch
from game.rules.world import World
from game.stage import art
from game.stage.looks.base import Overlay
from game.stage.looks.marks import mark_of

_STEPS = 12  # Of a dial or a bar.


def marked(stem: str, board: Board, piece: Piece) -> str:
    """The sprite STEM in the piece's mark."""
    return f"{stem}_{mark}" if (mark := mark_of(board, piece)) else stem


def badge(board: Board, piece: Piece, right: float = 0, down: float = 0) -> tuple[Overlay, ...]:
    mark = mark_of(board, piece)
    return (Overlay(f"badge_{mark}", right + 0.5, down + 0.5),) if mark else ()


def tally(have: int, wanted: int, down: float) -> tuple[Overlay, ...]:
    """Lamps for a few, and a bar for more. It is empty only at none, and full only at all."""
    if wanted < 2:
        return ()
    have = min(have, wanted)
    if (lamps := f"lamps_{have}_{wanted}") in art.entries():
        return (Overlay(lamps, (wanted + 1) % 2 / 2, down + 0.5),)
    return (Overlay(f"tally_{max(min(1, have), have * _STEPS // wanted)}", 0, down),)


def switches_on(world: World, listener: Piece, down: float) -> tuple[Overlay, ...]:
    board = world.board
    if (wanted := board.switches_wanted[listener.index]) < 2:
        return ()
    return tally(board.count_switches(board.switches_of[listener.index] & world.on), wanted, down)


def share_left(world: World, switch: Piece) -> float:
    """Of a timed switch's time. It is endless while no timer runs."""
    due = world.lapses.get(switch.index)
    return math.inf if due is None else (due - world.tick) / switch[Switch].duration


def dial(share: float, right: float, down: float) -> tuple[Overlay, ...]:
    return (
        () if share == math.inf else (Overlay(f"dial_{min(_STEPS, max(1, math.ceil(share * _STEPS)))}", right, down),)
    )


def powered_for(world: World, listener: Piece) -> float:
    """`share_left` of the switch whose going off will leave too few on."""
    if not world.lapses:
        return math.inf
    board = world.board
    wanted = board.switches_wanted[listener.index]
    on = sorted(board.switches_of[listener.index] & world.on, key=lambda index: world.lapses.get(index, math.inf))
    wholes = list({board.cells_of(board.pieces[index])[0]: index for index in on}.values())
    return share_left(world, board.pieces[wholes[-wanted]]) if len(wholes) >= wanted else math.inf
