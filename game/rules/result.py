"""How a run ended, and what it earned."""

from typing import NamedTuple

from game.rules.world import Outcome, World


class Result(NamedTuple):
    outcome: Outcome
    exit: str | None  # "exit" or "secret_exit"
    exit_cell: tuple[int, int] | None  # in the designer's numbers
    ticks: int
    lives: int
    score: int


def result_of(world: World) -> Result:
    taken = world.exit
    cell = world.level.name_of(taken.x, taken.y) if taken else None
    return Result(world.outcome, taken.name if taken else None, cell, world.tick, world.hero.lives, world.score)


def medals_on_offer(world: World) -> tuple[str, ...]:
    board = world.board
    offered = {
        "par": bool(world.level.settings.par),
        "coins": bool(board.named("coin")),
        "unhurt": True,
        "unseen": bool(board.named("soldier")) or any(m.props["mind"] == "guard" for m in board.named("monster")),
    }
    return tuple(medal for medal, on_offer in offered.items() if on_offer)


def medals_of(world: World) -> frozenset[str]:
    if world.outcome != "won":
        return frozenset()
    earned = {
        "par": world.tick <= world.level.settings.par,
        "coins": world.score == len(world.board.named("coin")),
        "unhurt": not world.hits,
        "unseen": not world.spotted and not world.soldiers_lost,
    }
    return frozenset(medal for medal in medals_on_offer(world) if earned[medal])


def eggs_of(world: World) -> list[tuple[str, int]]:
    """The species and level of each egg that the hero carries."""
    return [(egg.props["species"], egg.props["level"]) for egg in world.board.named("egg") if egg.index in world.gone]
