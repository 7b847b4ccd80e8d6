"""Portals. Those that are joined carry one mark, and one that leads nowhere is dim and still."""

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.events import EventKind
from game.rules.geometry import STOPS_FEET
from game.rules.world import World
from game.stage.drawing.bursts import sparkles, swirl
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import ICE, VIOLET, Light
from game.stage.looks.base import State, ThingLook
from game.stage.looks.gauges import marked

_DIM = (190, 190, 185, 255)


class PortalLook(ThingLook):
    name = "portal"
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        sprite = marked("portal", world.board, piece)
        return State(sprite, "on") if _leads_on(world, piece) else State(sprite, "off", _DIM, dormant=True)

    def light(self, world: World, piece: Piece, seconds: float) -> Light | None:
        return Light(piece.x + 0.5, piece.y + 0.5, 3, 0.7, cool=True, shadows=True) if _leads_on(world, piece) else None


def _leads_on(world: World, portal: Piece) -> bool:
    arrival = world.board.arrival(portal)
    return arrival is not None and not world.flags(arrival) & STOPS_FEET


EFFECTS = {
    EventKind.PORTAL_IN: Effect((swirl(VIOLET, ICE, inwards=True),), light=3, cool=True),
    EventKind.PORTAL_OUT: Effect((swirl(VIOLET, ICE, WHITE), sparkles(4)), light=4, cool=True),
}
