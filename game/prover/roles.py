"""The groups of pieces that the prover speaks of, each by its traits."""

from game.rules.board import Board, Piece
from game.rules.traits import Breakable, Force, Grants, Hurts, Listener, Releases, Switch, Unmodelled, WorkedBy
from game.rules.world import World


def name(world: World, piece: Piece) -> str:
    """As a designer knows it."""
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


def clocks(board: Board) -> list[Piece]:
    return [piece for piece in board.having(Grants) if piece[Grants].ticks]


def hearts(board: Board) -> list[Piece]:
    return [piece for piece in board.having(Grants) if piece[Grants].lives]


def is_prize(piece: Piece) -> bool:
    """Whether taking it helps with nothing."""
    gift = piece.trait(Grants)
    return gift is not None and not (gift.key or gift.ticks or gift.lives or gift.giant_steps)


def is_worked(piece: Piece, by: WorkedBy) -> bool:
    return piece.has(Switch) and piece[Switch].by is by


def levers(board: Board) -> list[Piece]:
    return [piece for piece in board.having(Switch) if is_worked(piece, WorkedBy.TOGGLING)]


def switches(board: Board, listener: Piece) -> list[Piece]:
    return [board.pieces[index] for index in sorted(board.switches_of.get(listener.index, ()))]


def is_wired(piece: Piece) -> bool:
    return piece.has(Listener) and piece[Listener].is_wired


def is_inverted(piece: Piece) -> bool:
    return piece.has(Listener) and piece[Listener].inverted


def breaks_by(piece: Piece, force: Force) -> bool:
    return piece.has(Breakable) and force in piece[Breakable].by


def spikes(board: Board) -> list[Piece]:
    """What always hurts."""
    return [piece for piece in board.having(Hurts) if not piece[Hurts].period]


def has_soldiers(board: Board) -> bool:
    return any(piece[Releases].is_soldier for piece in board.having(Releases))


def walkers(board: Board) -> list[Piece]:
    """The pieces whose actors can leave their cell."""
    return [p for p in board.having(Releases) if p[Releases].body["speed"] or p.cell in board.steering]
