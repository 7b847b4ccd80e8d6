"""Draws the beaten, who have left the world, from how they last looked."""

from typing import NamedTuple

from game.levels.picture import WHITE
from game.stage.camera import ART
from game.stage.drawing.painter import GOLD, Painter
from game.stage.drawing.quads import Quad, faded
from game.stage.figures.warnings import draw_circle

_KNOCK_OUT_TICKS = 34
THROES_TICKS = 72
BOSS_FALL_TICKS = THROES_TICKS + 36


class Body(NamedTuple):
    quads: list[Quad]  # In map pixels from (x, y).
    x: float
    y: float
    height: int  # In art pixels.
    is_boss: bool

    @property
    def fall_ticks(self) -> int:
        return BOSS_FALL_TICKS if self.is_boss else _KNOCK_OUT_TICKS

    def at(self, painter: Painter, dx: float = 0, dy: float = 0) -> list[Quad]:
        """Where it stands, moved by some art pixels."""
        x, y = painter.place(self.x + dx / ART, self.y + dy / ART)
        return [quad._replace(x=quad.x + x, y=quad.y + y) for quad in self.quads]


def draw_fall(painter: Painter, body: Body, age: int, flashing: bool) -> None:
    if not body.is_boss:
        _knocked_out(painter, body, age / _KNOCK_OUT_TICKS)
    elif age < THROES_TICKS:
        _throes(painter, body, age, flashing)
    else:
        _collapse(painter, body, (age - THROES_TICKS) / (BOSS_FALL_TICKS - THROES_TICKS))


def _knocked_out(painter: Painter, body: Body, spent: float) -> None:
    """It hops, upside down."""
    middle = (ART - body.height) / 2 / ART * painter.cell[1]
    turned = [q._replace(x=-q.x, y=2 * middle - q.y, angle=q.angle + 180) for q in body.quads]
    quads = body._replace(quads=turned).at(painter, dy=-48 * spent * (1 - spent))
    painter.glow += [quad.faded(3 - 3 * spent) for quad in quads]


def _throes(painter: Painter, body: Body, age: int, flashing: bool) -> None:
    """It shakes and pales, while blasts go off all over it."""
    share = age / THROES_TICKS
    quads = body.at(painter, (age // 3 % 2 * 2 - 1) * (1 + round(share)))
    pale = faded(WHITE, 0.9 if flashing and age % 24 < 4 else share * 0.8)
    painter.shadow(body.x, body.y, large=True)
    painter.stand(body.y, *quads)
    painter.glow += [quad._replace(texture=painter.whitened(quad.texture), color=pale) for quad in quads]
    for blast in range(max(0, age // 7 - 1), age // 7 + 1):
        across, up = (blast * 0.618 % 1 - 0.5) * body.height / ART * 0.8, blast * 0.37 % 1 * (body.height - ART)
        painter.glow.append(painter.sprite("impact", body.x + across, body.y, (age - blast * 7) / 60, rise=round(up)))


def _collapse(painter: Painter, body: Body, spent: float) -> None:
    feet, tall = painter.place(body.x, body.y + 0.5)[1], (1 - spent) ** 3
    for quad in body.at(painter):
        flat = quad._replace(y=feet + (quad.y - feet) * tall, width=quad.width * (1 + spent), height=quad.height * tall)
        painter.glow.append(flat._replace(texture=painter.whitened(quad.texture), color=faded(GOLD, 2 - 2 * spent)))
    draw_circle(painter, body.x, body.y, 0.5 + 4 * spent, 1 - spent)
