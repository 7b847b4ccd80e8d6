"""People who speak. One who is inside a wall is only a voice."""

from game.levels.portraits import person_named
from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.traits import Says
from game.rules.world import World
from game.stage.drawing.effects import Effects
from game.stage.drawing.painter import Painter
from game.stage.looks.base import State, ThingLook


def person_of(says: Says) -> str:
    """Which of the game's people it is drawn as: the one that its portrait names, or else its name."""
    return person_named(says.portrait) or person_named(says.speaker) or "stranger"


def _is_a_voice(world: World, piece: Piece) -> bool:
    return bool(world.board.flags[piece.cell] & Cell.WALL)


class CharacterLook(ThingLook):
    name = "character"
    changes = False
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        return State("person_unseen" if _is_a_voice(world, piece) else f"person_{person_of(piece[Says])}")

    def adorn(self, painter: Painter, world: World, piece: Piece, effects: Effects, *, own_tile: bool) -> None:
        if not _is_a_voice(world, piece):
            painter.shadow(piece.x + 0.5, piece.y + 0.5)
