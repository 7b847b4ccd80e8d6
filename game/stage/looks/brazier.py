"""Braziers. One that is timed burns low before it goes out."""

from game.rules.board import Piece
from game.rules.wiring import GUTTER, KINDLE
from game.rules.world import World
from game.stage.drawing.bursts import SMOKE, sparks
from game.stage.drawing.effects import Effect
from game.stage.drawing.painter import EMBER, GOLD, Light, flicker
from game.stage.drawing.particles import Burst
from game.stage.looks.base import FARTHEST_LIGHT, SHUT, Depth, State, ThingLook, head_start
from game.stage.looks.gauges import badge, dial, share_left

_LOW = 0.3  # Of its time.


class BrazierLook(ThingLook):
    name = "brazier"
    depth = Depth.SOLID
    has_shadow = True
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        marks, left = badge(world.board, piece, 0, 3), share_left(world, piece)
        if piece.index not in world.on:
            return State("brazier_off", "off", SHUT, marks=marks)
        return State("brazier_low" if left < _LOW else "brazier_on", "on", marks=marks, gauges=dial(left, 8, -8))

    def light(self, world: World, piece: Piece, seconds: float) -> Light | None:
        if piece.index not in world.on:  # An ember, so that it can be found in the dark.
            return Light(piece.x + 0.5, piece.y + 0.5, 1, 0.4, shadows=True)
        strength = (0.7 if share_left(world, piece) < _LOW else 1.2) * flicker(seconds + head_start(piece.cell))
        return Light(piece.x + 0.5, piece.y + 0.5, FARTHEST_LIGHT, strength, shadows=True)


EFFECTS = {
    KINDLE: Effect((sparks(14, GOLD, EMBER, speed=3),), shake=0.6, light=6),
    GUTTER: Effect((Burst(9, SMOKE, 0.7, jump=2, seconds=0.9, size=3, glows=False, below=-0.2),), is_news=True),
}
