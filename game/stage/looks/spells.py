"""Fire and the cloak, and the scrolls that grant a power."""

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.events import EventKind
from game.rules.things.spell import SPELL
from game.rules.world import World
from game.stage.drawing.bursts import once, sparkles, sparks, swirl
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import EMBER, GOLD, ICE, VIOLET, Light
from game.stage.looks.base import State
from game.stage.looks.pickups import PickupLook


class SpellLook(PickupLook):
    name = "spell"

    def state(self, world: World, piece: Piece) -> State:
        return State(f"spell_{piece.props['grants']}")

    def light(self, world: World, piece: Piece, seconds: float) -> Light | None:
        return Light(piece.x + 0.5, piece.y + 0.5, 3, 0.8, cool=True, shadows=True)


EFFECTS = {
    SPELL: Effect((sparkles(12, 4), swirl(GOLD, VIOLET, WHITE), sparks(16, GOLD, ICE)), 1.5, light=6, pause=10),
    EventKind.FIRE: Effect((sparks(4, GOLD, EMBER, speed=2),), light=2, icon="icon_fire"),
    EventKind.IMPACT: Effect((once("impact"), sparks(7, GOLD, EMBER)), shake=0.8, light=3),
    EventKind.CLOAK: Effect((swirl(ICE, VIOLET, inwards=True),), light=2, cool=True, icon="icon_cloak"),
    EventKind.UNCLOAK: Effect((swirl(ICE, VIOLET),), light=2, cool=True),
}
