"""The groups of pieces that the prover speaks of, each by its traits."""

from game.errors import quoted
from game.rules.board import Board, Piece
from game.rules.declaration import Props
from game.rules.traits import (
    Breakable,
    Changes,
    Fleeting,
    Force,
    Grants,
    Hurts,
    Listener,
    Lock,
    Power,
    Pushable,
    Releases,
    Shoots,
    Switch,
    Unless,
    Unmodelled,
    WayOut,
    WorkedBy,
)
from game.rules.wiring import is_wired
from game.rules.world import World

_PASSING = (Grants, Breakable, Lock, Pushable, Fleeting)  # Any of these can take a piece from its cell.


def name(world: World, piece: Piece) -> str:
    """As a designer knows it."""
    if called := piece.props.get("name"):
        return f"{quoted(called[:40])} at {world.level.spell(piece.x, piece.y)}"
    colour = piece.props.get("color", "")[:20]
    return (
        f"the {f'{colour} ' if colour else ''}{piece.name.replace('_', ' ')} at {world.level.spell(piece.x, piece.y)}"
    )


def is_modelled(board: Board) -> bool:
    return not board.having(Unmodelled)


def key_of(piece: Piece) -> str:
    return piece[Grants].key if piece.has(Grants) else ""


def keys(board: Board, colour: str = "") -> list[Piece]:
    return [piece for piece in board.having(Grants) if key_of(piece) and colour in ("", key_of(piece))]


def is_giant(piece: Piece) -> bool:
    return piece.has(Grants) and piece[Grants].giant_steps > 0


def giants(board: Board) -> list[Piece]:
    return list(filter(is_giant, board.having(Grants)))


def periods(board: Board) -> set[int]:
    """Those of the traps and turrets, in ticks."""
    return {trap[Hurts].period for trap in board.having(Hurts)}.union(board.salvos) - {0}


def clocks(board: Board) -> list[Piece]:
    return [piece for piece in board.having(Grants) if piece[Grants].ticks]


def ordinary_exits(world: World) -> list[Piece]:
    return [piece for piece in world.board.exits if not piece[WayOut].secret]


def hearts(board: Board) -> list[Piece]:
    return [piece for piece in board.having(Grants) if piece[Grants].lives]


def coins_left(world: World) -> list[Piece]:
    return [piece for piece in world.board.having(Grants) if piece[Grants].score and piece.index not in world.gone]


def is_prize(piece: Piece) -> bool:
    """Whether taking it helps with nothing."""
    gift = piece.trait(Grants)
    return gift is not None and not (
        gift.key or gift.ticks or gift.lives or gift.giant_steps or gift.item or gift.power
    )


def is_worked(piece: Piece, by: WorkedBy) -> bool:
    return piece.has(Switch) and piece[Switch].by is by


def levers(board: Board) -> list[Piece]:
    return [piece for piece in board.having(Switch) if is_worked(piece, WorkedBy.TOGGLING)]


def switches(board: Board, listener: Piece) -> list[Piece]:
    return [board.pieces[index] for index in sorted(board.switches_of.get(listener.index, ()))]


def is_inverted(piece: Piece) -> bool:
    return piece.has(Listener) and piece[Listener].inverted


def breaks_by(piece: Piece, force: Force) -> bool:
    return piece.has(Breakable) and force in piece[Breakable].by


def is_always_up(piece: Piece) -> bool:
    """Whether it hurts the hero with no rest between. A switch or an item may still stop it."""
    return piece.has(Hurts) and piece[Hurts].hero and not piece[Hurts].period


def hazards(board: Board) -> list[Piece]:
    """What hurts the hero whenever he is in its cell, unless he holds its item."""
    always = filter(is_always_up, board.having(Hurts))
    return [piece for piece in always if not is_wired(piece) and not any(map(piece.has, _PASSING))]


def spikes(board: Board) -> list[Piece]:
    """The hazards that no item in the level spares him."""
    items = {piece[Grants].item for piece in board.having(Grants)}
    return [piece for piece in hazards(board) if not (piece.has(Unless) and piece[Unless].item in items)]


def is_lasting(piece: Piece) -> bool:
    """Whether it stays where it is, and always counts."""
    return not any(map(piece.has, (*_PASSING, Unless)))


def may_have(world: World, power: Power) -> bool:
    return world.has_power(power) or any(piece[Grants].power is power for piece in world.board.having(Grants))


def bodies(board: Board, source: Piece) -> list[Props]:
    """The properties that a piece's actors start with, and those that each phase may give them."""
    phases = (phase[Changes].body for phase in board.having(Changes) if source in board.changed_by(phase))
    return [source[Releases].body, *phases]


def has_darts(board: Board) -> bool:
    every = (body for source in board.having(Releases) for body in bodies(board, source))
    return bool(board.having(Shoots)) or any(
        b.get("attack") in ("dart", "ring") or b.get("mind") == "shoot" for b in every
    )


def harms_monsters(board: Board) -> bool:
    """Whether anything but the hero can."""
    return has_soldiers(board) or has_darts(board) or any(piece[Hurts].actors for piece in board.having(Hurts))


def has_soldiers(board: Board) -> bool:
    return any(piece[Releases].is_soldier for piece in board.having(Releases))


def walkers(board: Board) -> list[Piece]:
    """The pieces whose actors can leave their cell."""
    return [p for p in board.having(Releases) if p.cell in board.steering or any(map(_moves, bodies(board, p)))]


def _moves(body: Props) -> bool:
    return bool(body.get("speed")) or body.get("mind") == "charge"
