"""Draws bombs, their fire, bolts and darts from the world alone, so that they also run backwards in a rewind."""

import math

from game.rules.bombs import FIRE_TICKS, FUSE_TICKS
from game.rules.geometry import TICKS_PER_SECOND, UNIT
from game.rules.world import World
from game.stage.drawing.effects import Effects, bomb_key
from game.stage.drawing.painter import AMBER, EMBER, Light, Painter
from game.stage.drawing.quads import Extent, faded


def draw_hazards(painter: Painter, world: World, near: Extent, effects: Effects) -> None:
    # A world that has ended stands still, so its fire burns out by the stage's clock.
    overtime = effects.overtime(world)
    for cell, due in world.bombs.items():
        x, y = (along + 0.5 for along in world.board.xy(cell))
        if near.holds(x, y):
            dx, dy = effects.lag(bomb_key(due), cell)
            _bomb(painter, x + dx, y + dy, 1 - (due - world.tick) / FUSE_TICKS, effects)
    for cell, until in world.fires.items():
        x, y = (along + 0.5 for along in world.board.xy(cell))
        age = FIRE_TICKS - (until - world.tick) + overtime
        if near.holds(x, y) and age < FIRE_TICKS:
            name, angle = _blast_shape(world, cell)
            painter.glow.append(painter.sprite(name, x, y, age / TICKS_PER_SECOND, angle=angle))
            painter.lights.append(Light(x, y, 2, 0.6 * (1 - age / FIRE_TICKS)))
    for px, py, dx, dy, _ in world.bolts if not overtime else ():
        _bolt(painter, px / UNIT, py / UNIT, dx / UNIT, dy / UNIT, effects.seconds)
    for px, py, dx, dy, _ in world.darts if not overtime else ():
        if near.holds(x := px / UNIT, y := py / UNIT):
            painter.glow.append(painter.sprite("dart", x, y, angle=round(math.degrees(math.atan2(dy, dx))) % 360))
    for actor in world.actors:  # A boss glows, so that he still shows once he has put out the lights.
        if actor.breed.boss and near.holds(x := actor.px / UNIT, y := actor.py / UNIT):
            painter.lights.append(Light(x, y - 0.5, 3, 1, cool=True))


def _bomb(painter: Painter, x: float, y: float, burnt: float, effects: Effects) -> None:
    """It flashes faster as its fuse burns down, and swells at the end."""
    is_flashing = effects.flashing and (burnt * 2 + burnt**2 * 4) % 1 > 0.55
    scale = 1.25 if burnt > 0.85 else 1.125 if burnt > 0.65 else 1
    painter.shadow(x, y)
    painter.stand(y - 0.3, painter.sprite("bomb_flash" if is_flashing else "bomb", x, y, effects.seconds, scale=scale))
    painter.lights.append(Light(x, y, 2, 0.35 + 0.3 * is_flashing))


def _blast_shape(world: World, cell: int) -> tuple[str, int]:
    """The sprite that joins a burning cell to its neighbours, and how far it is turned."""
    burning = [turn for turn, step in enumerate(world.board.steps) if cell + step in world.fires]
    if len(burning) == 1:
        return "blast_tip", (burning[0] * 90 + 180) % 360
    if burning in ([0, 2], [1, 3]):
        return "blast_arm", burning[0] * 90
    return "blast_centre", 0


def _bolt(painter: Painter, x: float, y: float, dx: float, dy: float, seconds: float) -> None:
    for behind, color in ((3.5, faded(EMBER, 0.5)), (2.5, faded(AMBER, 0.8))):
        sway = math.sin(seconds * 40 + behind * 3) * 0.5
        tail = x - dx * behind - dy * sway, y - dy * behind + dx * sway
        painter.glow.append(painter.block(*tail, (-1, -1, 2, 2), color))
    painter.glow.append(painter.sprite("bolt", x, y, seconds, angle=math.degrees(math.atan2(dy, dx))))
    painter.lights.append(Light(x, y, 3, 0.8))
