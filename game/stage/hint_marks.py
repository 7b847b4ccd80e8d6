"""Draws a hint over a scene: a frame round its goal, the way there, and a ghost that goes it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.rules.geometry import UNIT, facing_name
from game.rules.world import World
from game.stage.drawing.painter import ICE, INK, Painter
from game.stage.drawing.quads import Extent, Quad, faded
from game.stage.figures.hazards import draw_hazards
from game.stage.figures.hero import position
from game.stage.looks import look_of
from game.stage.scene import Scene

Spot = tuple[float, float]  # in cells
_BRIGHT = (214, 250, 255, 255)
_ARM = 5  # art pixels
_DOTS_A_CELL = 2
_COMPANY = 6  # cells; the monsters this near the ghost are shown with it


@dataclass
class HintMarks:
    goal: Spot
    landing: Spot | None = None  # where a push should end
    way: Sequence[Spot] = ()
    ghost: World | None = None
    ghost_opacity: float = 1

    def paint(self, scene: Scene, world: World, view: Extent) -> None:
        """All of it glows, so that it shows in the dark."""
        painter, seconds, near = scene.painter, scene.effects.seconds, view.grown(1, 1)
        with scene.veiled():
            _paint_way(painter, self.way, near, seconds, position(world))
            if self.landing:
                _paint_frame(painter, self.landing, 6, 3)
            _paint_frame(painter, self.goal, 9 + round(0.6 + math.sin(seconds * 5)), _ARM)
        if self.ghost:
            with scene.veiled():
                _paint_ghost(scene, self.ghost, world, near, self.ghost_opacity)


def _outlined(painter: Painter, spot: Spot, boxes: Sequence[tuple[int, int, int, int]], opacity: float) -> list[Quad]:
    rims = [painter.block(*spot, (x - 1, y - 1, w + 2, h + 2), faded(INK, 0.75 * opacity)) for x, y, w, h in boxes]
    return rims + [painter.block(*spot, box, faded(_BRIGHT, opacity)) for box in boxes]


def _paint_frame(painter: Painter, spot: Spot, reach: int, arm: int) -> None:
    edges, starts = (-reach, reach - 1), (-reach, reach - arm)
    boxes = [(start, edge, arm, 1) for start in starts for edge in edges]
    painter.glow += _outlined(painter, spot, boxes + [(y, x, h, w) for x, y, w, h in boxes], 1)


def _paint_way(painter: Painter, way: Sequence[Spot], near: Extent, seconds: float, hero: Spot) -> None:
    """Dots that march towards the goal. There are none on the hero, nor along a portal's jump."""
    for (x, y), (to_x, to_y) in pairwise(way):
        if near.holds(x, y) and max(abs(to_x - x), abs(to_y - y)) <= 1:
            for dot in range(_DOTS_A_CELL):
                share = (dot + seconds * 1.5 % 1) / _DOTS_A_CELL
                spot = x + (to_x - x) * share, y + (to_y - y) * share
                if math.dist(spot, hero) > 0.5:
                    painter.glow += _outlined(painter, spot, [(-1, -1, 2, 2)], 0.95)


def _paint_ghost(scene: Scene, ghost: World, world: World, near: Extent, opacity: float) -> None:
    """With whatever is otherwise in its world: boulders that it has pushed, its spells, and the monsters near it."""
    painter, (x, y), hero = scene.painter, position(ghost), ghost.hero
    mark = painter.mark()
    draw_hazards(painter, ghost, near, scene.effects)
    for cell, index in ghost.boulders.items() - world.boulders.items():
        piece, (column, row) = ghost.board.pieces[index], ghost.board.xy(cell)
        painter.stand(row, painter.sprite(look_of(piece).state(ghost, piece).sprite, column + 0.5, row + 0.5))
    for actor in ghost.actors:
        spot = actor.px / UNIT, actor.py / UNIT
        if math.dist(spot, (x, y)) < _COMPANY and not scene.veil.hides(*spot):
            painter.stand(spot[1], *scene.actors.figure(ghost, actor, scene.effects))
    name = f"hero_{'walk' if hero.moving or hero.leaning else 'idle'}_{facing_name(hero.facing)}"
    figure = painter.sprite(name, x, y, scene.effects.seconds)
    others = [quad for _, quad in painter.standing[mark.standing :]] + painter.glow[mark.glow :]
    del painter.ground[mark.ground :], painter.standing[mark.standing :], painter.glow[mark.glow :]
    painter.glow += [quad._replace(color=faded(ICE, 0.5 * opacity * quad.color[3] / 255)) for quad in others]
    painter.glow.append(figure._replace(texture=painter.whitened(figure.texture), color=faded(ICE, 0.7 * opacity)))
    painter.glow.append(figure._replace(color=faded(ICE, 0.5 * opacity)))
