"""People who speak. One who is inside a wall is only a voice."""

from game.levels.portraits import person_named
from game.rules.board import Piece
from game.rules.traits import Says
from game.rules.world import World
from game.stage.looks.base import State, ThingLook


def person_of(says: Says) -> str:
    """Which of the game's people it is drawn as: the one that its portrait names, or else its name."""
    return person_named(says.portrait) or person_named(says.speaker) or "stranger"


class CharacterLook(ThingLook):
    name = "character"
    changes = False
    has_shadow = True
    hides_in_walls = True

    def state(self, world: World, piece: Piece) -> State:
        return State(f"person_{person_of(piece[Says])}")
