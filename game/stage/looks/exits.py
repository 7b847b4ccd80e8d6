"""The ways out."""

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.traits import Opens
from game.rules.ways_out import needs
from game.rules.wiring import is_working
from game.rules.world import World
from game.stage.drawing.bursts import sparkles, swirl
from game.stage.drawing.effects import Effect, Effects
from game.stage.drawing.painter import GOLD, GREEN, ICE, RED, Light, Painter
from game.stage.drawing.particles import Burst
from game.stage.looks.base import SHUT, Overlay, State, ThingLook
from game.stage.looks.gauges import badge, dial, powered_for, switches_on, tally


class ExitLook(ThingLook):
    name = "exit"
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        timer = dial(powered_for(world, piece), 7, -9)
        if not world.flags(piece.cell) & Cell.BARRED:
            return State(f"{piece.name}_open", "open", gauges=timer)
        opens, board = needs(world, piece), world.board
        closed = State(
            f"{piece.name}_{'locked' if opens is Opens.KEY else 'closed'}", "closed", SHUT, badge="icon_lock"
        )
        if opens is Opens.COINS and world.score < board.most_score:
            gauges = Overlay("waits_for_coins"), *tally(world.score, board.most_score, -13)
            return closed._replace(badge="", gauges=gauges)
        if not is_working(world, piece):
            emblem = badge(board, piece, -1, -1) or (Overlay("waits_for_switch"),)
            return closed._replace(badge="", gauges=emblem + switches_on(world, piece, -13))
        return closed

    def light(self, world: World, piece: Piece, seconds: float) -> Light | None:
        if world.flags(piece.cell) & Cell.BARRED:
            return None
        return Light(piece.x + 0.5, piece.y + 0.5, 3, 0.6, cool=not self.is_secret, shadows=True)


class SecretExitLook(ExitLook):
    name = "secret_exit"
    is_secret = True

    def adorn(self, painter: Painter, world: World, piece: Piece, effects: Effects, *, own_tile: bool) -> None:
        if own_tile and not world.flags(piece.cell) & Cell.BARRED:
            painter.stand(piece.y, painter.sprite("sparkle", piece.x + 0.75, piece.y + 0.25, effects.seconds % 1))


EFFECTS = {
    EventKind.EXIT_OPEN: Effect((sparkles(8, 3), swirl(ICE, WHITE)), light=5, cool=True, is_news=True),
    EventKind.WON: Effect((sparkles(10, 4), Burst(26, (GOLD, ICE, RED, GREEN), 4, 7, 14, seconds=1)), light=6),
}
