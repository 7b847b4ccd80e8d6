"""How a run ended, and what it earned."""

from typing import NamedTuple

from game.rules.board import Piece
from game.rules.traits import Grants, Releases, WayOut
from game.rules.world import Outcome, World


class Result(NamedTuple):
    outcome: Outcome
    exit: str | None  # "exit" or "secret_exit"
    exit_cell: tuple[int, int] | None  # in the designer's numbers
    ticks: int
    lives: int
    score: int


def exit_class(way_out: Piece) -> str:
    """The word that replays and saves have for a way out."""
    return "secret_exit" if way_out[WayOut].secret else "exit"


def result_of(world: World) -> Result:
    taken = world.exit
    cell = world.level.name_of(taken.x, taken.y) if taken else None
    return Result(world.outcome, exit_class(taken) if taken else None, cell, world.tick, world.hero.lives, world.score)


def medals_on_offer(world: World) -> tuple[str, ...]:
    board = world.board
    offered = {
        "par": bool(world.level.settings.par),
        "coins": bool(board.most_score),
        "unhurt": True,
        "unseen": any(p[Releases].is_itself and p[Releases].body["mind"] == "guard" for p in board.having(Releases)),
    }
    return tuple(medal for medal, on_offer in offered.items() if on_offer)


def medals_of(world: World) -> frozenset[str]:
    if world.outcome != "won":
        return frozenset()
    earned = {
        "par": world.tick <= world.level.settings.par,
        "coins": world.score == world.board.most_score,
        "unhurt": not world.hits,
        "unseen": not world.spotted and not world.soldiers_lost,
    }
    return frozenset(medal for medal in medals_on_offer(world) if earned[medal])


def eggs_of(world: World) -> list[tuple[str, int]]:
    """The species and level of each egg that the hero carries."""
    taken = (piece[Grants].creature for piece in world.board.having(Grants) if piece.index in world.gone)
    return [creature for creature in taken if creature]
