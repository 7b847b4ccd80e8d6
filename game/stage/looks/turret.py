"""Turrets, which glow before they fire."""

from game.rules.board import Piece
from game.rules.traits import Shoots
from game.rules.wiring import is_working
from game.rules.world import World
from game.stage.drawing.painter import Light
from game.stage.looks.base import SHUT, Depth, State, ThingLook
from game.stage.looks.gauges import badge

_WARNING_TICKS, _RECOIL_TICKS = 32, 6
_HOT = (255, 170, 130, 255)


class TurretLook(ThingLook):
    name = "turret"
    depth = Depth.SOLID
    is_landmark = True

    def state(self, world: World, piece: Piece) -> State:
        name, (dx, dy) = _state_of(world, piece), piece[Shoots].step
        marks = badge(world.board, piece, -2 * dx, -2 * dy)
        state = State(f"turret_{name}_{piece.props['facing']}", name, nearest="ready", marks=marks)
        if name == "warning":
            return state._replace(color=_HOT, shakes=True)
        return state._replace(color=SHUT) if name == "off" else state

    def light(self, world: World, piece: Piece, seconds: float) -> Light | None:
        if _state_of(world, piece) not in ("warning", "firing"):
            return None
        dx, dy = piece[Shoots].step
        return Light(piece.x + 0.5 + dx / 2, piece.y + 0.5 + dy / 2, 2, 0.8)


def _state_of(world: World, turret: Piece) -> str:
    if not is_working(world, turret):
        return "off"
    period = turret[Shoots].period
    since = (world.tick + turret[Shoots].phase) % period
    if period - since <= min(_WARNING_TICKS, period // 2):
        return "warning"
    return "firing" if since < min(_RECOIL_TICKS, world.tick - since) else "ready"
