"""Which things belong together, and the mark that each such group carries."""

from collections.abc import Hashable, Iterator
from functools import cache
from itertools import cycle
from weakref import WeakKeyDictionary

from game.rules.board import Board, Piece
from game.rules.declaration import COLOURS
from game.rules.traits import Listener, Moves, Switch, WorkedBy
from game.stage import art

_UNMARKED = (WorkedBy.TOUCH, WorkedBy.REMOVAL)  # One is unseen, and the other has a designer's art.
_KNOWN: WeakKeyDictionary[Board, dict[int, str]] = WeakKeyDictionary()


def mark_of(board: Board, piece: Piece) -> str:
    """Empty for a piece that belongs with nothing that shows."""
    if board not in _KNOWN:
        _KNOWN[board] = _hand_out({**_circuits(board), **_passages(board)})
    return _KNOWN[board].get(piece.index, "")


@cache
def _marks() -> list[str]:
    """The keys' colours come last, since they would suggest a key."""
    drawn = [name.removeprefix("badge_") for name in art.entries() if name.startswith("badge_")]
    return sorted(drawn, key=lambda mark: mark in COLOURS)


def _hand_out(groups: dict[int, Hashable]) -> dict[int, str]:
    """A colour word that names a mark keeps it. Marks repeat only once all are in use."""
    named = {group for group in groups.values() if group in _marks()}
    spare = cycle([mark for mark in _marks() if mark not in named] or _marks())
    marks = {group: str(group) if group in named else next(spare) for group in dict.fromkeys(groups.values())}
    return {index: marks[group] for index, group in groups.items()}


def _circuits(board: Board) -> dict[int, Hashable]:
    """A group is a colour word, or else a switch that something points at."""
    groups: dict[int, Hashable] = {}
    for switch in board.having(Switch):
        works = switch[Switch]
        if works.by not in _UNMARKED and (works.color or switch.index in board.listeners_of):
            groups[switch.index] = works.color or board.cells_of(switch)[0].index
    for piece in board.having(Listener):
        heard = [groups[index] for index in sorted(board.switches_of[piece.index]) if index in groups]
        if heard or piece[Listener].color in COLOURS:
            groups.setdefault(piece.index, heard[0] if heard else piece[Listener].color)
    return groups


def _passages(board: Board) -> dict[int, Hashable]:
    """Portals that are joined, whichever way they lead."""
    joined: dict[Piece, list[Piece]] = {}
    for one, other in _links(board):
        joined.setdefault(one, []).append(other)
        joined.setdefault(other, []).append(one)
    groups: dict[int, Hashable] = {}
    for first in joined:
        waiting = [first]
        while waiting:
            if (portal := waiting.pop()).index not in groups:
                groups[portal.index] = first.index
                waiting += joined[portal]
    return groups


def _links(board: Board) -> Iterator[tuple[Piece, Piece]]:
    for portal in board.having(Moves):
        yield from ((portal, other) for other in board.pointed_at(portal[Moves].to) if other.has(Moves))
