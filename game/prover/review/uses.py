"""The keys, doors, boulders, switches, gates and spells of a level, and which of them a run uses."""

from collections.abc import Sequence
from typing import Final

from game.prover import roles
from game.rules.board import Board, Piece
from game.rules.events import Event, EventKind
from game.rules.geometry import UNIT
from game.rules.hero import MASTER_KEY
from game.rules.traits import Grants, Lock, Opens, Power, Pushable, Shutter, Switch, WorkedBy
from game.rules.ways_out import needs
from game.rules.world import World

Use = int | Power  # a piece's index, or a power that the map itself grants

_CAST: Final = {EventKind.BOMB: Power.BOMBS, EventKind.FIRE: Power.FIRE, EventKind.CLOAK: Power.CLOAK}


def usable(world: World) -> list[Use]:
    """All that a designer would expect a win to use. What is stretched over several cells is listed once."""
    board = world.board
    pieces = (piece for piece in board.pieces if _is_usable(board, piece) and parts_of(board, piece)[0] is piece)
    return [*(piece.index for piece in pieces), *(power for power in Power if world.has_power(power))]


def parts_of(board: Board, piece: Piece) -> Sequence[Piece]:
    """Gates that touch and are wired alike are one wide gate."""
    if not piece.has(Shutter):
        return (piece,) if roles.is_worked(piece, WorkedBy.REMOVAL) else board.cells_of(piece)
    parts = [piece]
    for part in parts:
        beside = (other for offset in board.steps for other in board.at.get(part.cell + offset, ()))
        parts += [other for other in beside if other.traits == piece.traits and other not in parts]
    return sorted(parts, key=lambda part: part.index)


def _is_usable(board: Board, piece: Piece) -> bool:
    if gift := piece.trait(Grants):
        return bool(gift.key or gift.item or gift.power)
    if piece.has(Pushable):
        return piece.cell not in board.plate_cells  # There it is of use without being touched.
    if works := piece.trait(Switch):
        is_heard = any(not listener.kind.cosmetic for listener in board.listeners_of.get(piece.index, ()))
        return is_heard and not (works.after or works.watches or works.starts_on)
    return piece.has(Lock) or piece.has(Shutter)


class Uses:
    """Watches a run. A key counts once it opens something, a spell once it is cast, a gate once something is in it."""

    def __init__(self, start: World) -> None:
        self.used: dict[Use, int] = {}
        self._board = start.board
        self._gate_cells = frozenset(gate.cell for gate in start.board.having(Shutter))
        self._taken: dict[Piece, int] = {}
        self._gone, self._on, self._boulders = start.gone, start.on, start.boulders
        self._note_pieces(start, start.on)

    def watch(self, world: World, events: Sequence[Event]) -> None:
        board = self._board
        if world.on is not self._on:
            self._note_pieces(world, world.on - self._on)
            self._on = world.on
        if world.boulders is not self._boulders:
            moved = self._boulders.items() - world.boulders.items()
            self._note_pieces(world, frozenset(index for _, index in moved))
            self._boulders = world.boulders
        if world.gone is not self._gone:
            for piece in map(board.pieces.__getitem__, sorted(world.gone - self._gone)):
                self._note_gone(world, piece)
            self._gone = world.gone
        if self._gate_cells:
            bolts = (board.cell(px // UNIT, py // UNIT) for px, py, *_ in world.bolts)
            others = (*world.boulders, *world.fires, *bolts, *(actor.cell for actor in world.actors))
            for cell in self._gate_cells.intersection((world.hero.cell, *others)):
                self._note_pieces(world, frozenset(piece.index for piece in board.at[cell] if piece.has(Shutter)))
        for event in events:
            if power := _CAST.get(event.kind):
                self.used.setdefault(power, world.tick)
                self.used |= {p.index: tick for p, tick in self._taken.items() if p[Grants].power is power}
        if world.exit and needs(world, world.exit) is Opens.KEY:
            self._note_keys(MASTER_KEY)

    def _note_gone(self, world: World, piece: Piece) -> None:
        gift = piece.trait(Grants)
        if gift and (gift.key or gift.power):
            self._taken[piece] = world.tick
            return
        self._note_pieces(world, frozenset({piece.index}))
        if piece.has(Lock):
            self._note_keys(piece[Lock].key)

    def _note_keys(self, colour: str) -> None:
        self.used |= {piece.index: tick for piece, tick in self._taken.items() if piece[Grants].key == colour}

    def _note_pieces(self, world: World, indices: frozenset[int]) -> None:
        for index in indices - self.used.keys():
            for part in parts_of(self._board, self._board.pieces[index]):
                self.used.setdefault(part.index, world.tick)
