"""A designer's own things. One with no tile is drawn by what it does."""

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.things.custom import APPEAR, ITEM, SHATTER, VANISH
from game.rules.traits import Barrier, Breakable, Carries, Grants, Hurts, Pushable, Slippery, Unless
from game.rules.world import World
from game.stage.drawing.bursts import RUBBLE, once, sparkles, sparks, swirl
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import GOLD, ICE, VIOLET
from game.stage.looks.base import Depth, State, ThingLook
from game.stage.looks.floors import belt, ice
from game.stage.looks.gauges import badge


class CustomLook(ThingLook):
    name = "custom"
    changes = False
    in_step = True

    def depth_of(self, piece: Piece) -> Depth:
        """What the hero can come to stand on lies flat, as water and lava do."""
        if piece.has(Pushable):
            return Depth.PUSHED
        if piece.has(Grants):
            return Depth.STANDING
        if piece.has(Barrier) and (piece[Barrier].bits & Cell.NO_SIGHT or not piece.has(Unless)):
            return Depth.SOLID
        return Depth.GROUND

    def state(self, world: World, piece: Piece) -> State:
        is_plain = not (piece.has(Grants) or piece.has(Hurts))  # What harms or gives must not pass for a floor.
        if is_plain and piece.has(Carries):
            return belt(world, piece)
        if is_plain and piece.has(Slippery):
            return ice(world.board, piece)
        return State(f"custom_{_drawing(piece)}", marks=badge(world.board, piece))


def _drawing(piece: Piece) -> str:
    for trait, drawing in ((Grants, "item"), (Hurts, "harmful"), (Pushable, "pushed"), (Breakable, "brittle")):
        if piece.has(trait):
            return drawing
    return "block" if "feet" in piece.props["stops"] else "mist"


EFFECTS = {
    ITEM: Effect((sparkles(6), sparks(8, GOLD, ICE, WHITE)), light=3),
    SHATTER: Effect((RUBBLE, sparks(12, WHITE, ICE)), shake=1.5),
    APPEAR: Effect((swirl(ICE, VIOLET, inwards=True)._replace(number=6),)),
    VANISH: Effect((once("puff"),)),
}
