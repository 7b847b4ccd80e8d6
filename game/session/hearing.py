"""What a player has been told on one visit to a level. It outlasts retries and rewinds, and the rules never see it."""

import math
from collections.abc import Callable, Iterator

from game.rules import World
from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.traits import Power, Says
from game.rules.wiring import is_powered, is_wired

Hides = Callable[[float, float], bool]  # whether a cell is under a closed roof
# Nearest first: up to two cells each way, but for the corners.
_NEARBY = sorted(
    ((dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if abs(dx) + abs(dy) <= 3), key=lambda d: math.hypot(*d)
)


def _has_words(piece: Piece) -> bool:
    return piece.has(Says) and bool(piece[Says].text.strip())


def words_near(world: World, hides: Hides) -> Iterator[Piece]:
    """The signs and characters that the hero is close to, nearest first."""
    board = world.board
    x, y = board.xy(world.hero.cell)
    for dx, dy in _NEARBY:
        halfway = board.cell(x + int(dx / 2), y + int(dy / 2))
        is_walled_off = halfway != world.hero.cell and world.flags(halfway) & (Cell.WALL | Cell.FALSE_WALL)
        if world.level.contains(x + dx, y + dy) and not (is_walled_off or hides(x + dx, y + dy)):
            yield from filter(_has_words, world.pieces_at(board.cell(x + dx, y + dy)))


class Hearing:
    def __init__(self) -> None:
        self.setbacks = 0  # losses and retries
        self.wants_help = False
        self._heard: set[tuple[Says, int] | Power] = set()
        self._nothing_due: tuple[object, ...] = ()

    def ask_for_help(self) -> None:
        """Every sign that waits for losses shows its words from now on."""
        self.wants_help = True

    def is_blank(self, piece: Piece) -> bool:
        return self.setbacks < piece[Says].after_losses and not self.wants_help

    def has_heard(self, piece: Piece) -> bool:
        return (piece[Says], piece.source) in self._heard

    def next_power(self, world: World) -> Power | None:
        """One that has just been picked up for the first time."""
        power = next((power for power in map(Power, world.hero.powers) if power not in self._heard), None)
        if power:
            self._heard.add(power)
        return power

    def next_speaker(self, world: World, hides: Hides, reveals: int = 0) -> Piece | None:
        """Who should speak now. It is then taken as heard. `reveals` changes whenever the answers of `hides` do."""
        now = world.board, world.hero.cell, world.on, world.gone, reveals
        if now == self._nothing_due or not world.board.having(Says):
            return None
        for piece in self._speakers(world, hides):
            if piece[Says].is_spoken and not self.has_heard(piece):
                self._heard.add((piece[Says], piece.source))
                return piece
        self._nothing_due = now
        return None

    def _speakers(self, world: World, hides: Hides) -> Iterator[Piece]:
        for piece in filter(is_wired, world.board.having(Says)):
            if _has_words(piece) and is_powered(world, piece) and world.is_there(piece) and not hides(piece.x, piece.y):
                yield piece
        yield from (piece for piece in words_near(world, hides) if not is_wired(piece))
