"""Draws the way that a replay takes on a picture of its whole map."""

import colorsys
import math
from dataclasses import dataclass, field

from PIL import Image, ImageDraw

from game.levels.picture import Picture, Rect
from game.rules import Level, Replay, World, each_tick, step
from game.rules.geometry import UNIT
from game.stage import art
from game.stage.camera import ART
from game.stage.drawing.painter import INK
from game.stage.figures.hero import position
from game.stage.looks import effect_of

Point = tuple[float, float]

_ARROW_CELLS = 3


@dataclass
class Route:
    """In cells. A portal leaves a gap between two strides."""

    strides: list[tuple[Point, Point]] = field(default_factory=list)
    icons: dict[Point, str] = field(default_factory=dict)


def trace(level: Level, replay: Replay) -> Route:
    route, world = Route(), World(level, replay.seed, replay.assists)
    for buttons in each_tick(replay.inputs):
        if world.outcome != "playing":
            break
        before, events = position(world), step(world, buttons)
        if 0 < math.dist(before, position(world)) < 1:
            route.strides.append((before, position(world)))
        route.icons |= {(e.px / UNIT, e.py / UNIT): icon for e in events if (icon := effect_of(world, e).icon)}
    return route


def draw_route(image: Image.Image, area: Rect, picture: Picture, route: Route) -> None:
    """On a picture of that area. It runs from blue to red, and keeps right, so a way back shows beside it."""
    density = image.width / area.width
    wide, tall = picture.tile_width * density, picture.tile_height * density

    def pixel(at: complex) -> Point:
        return at.real * wide - area.x * density, at.imag * tall - area.y * density

    radius, pen = max(1.0, wide / 16), ImageDraw.Draw(image)
    dots: list[tuple[float, float, float]] = []
    arrows: list[tuple[list[Point], float]] = []
    walked, lane = 0.0, 0j
    for index, (start, end) in enumerate(route.strides):
        move, progress = complex(*end) - complex(*start), index / len(route.strides)
        heading, pieces = move / abs(move), max(1, math.ceil(abs(move) * wide))
        for piece in range(pieces):
            lane += (heading * 0.14j - lane) * 0.3 / pieces
            at = complex(*start) + move * (piece + 1) / pieces + lane
            dots.append((*pixel(at), progress))
        if (walked + abs(move)) // _ARROW_CELLS > walked // _ARROW_CELLS:
            corners = (at + heading * offset for offset in (0.25, -0.15 + 0.2j, -0.15 - 0.2j))
            arrows.append(([pixel(corner) for corner in corners], progress))
        walked += abs(move)
    for x, y, _ in dots:
        pen.circle((x, y), radius * 1.7, INK[:3])
    for x, y, progress in dots:
        pen.circle((x, y), radius, _colour(progress))
    for points, progress in arrows:
        pen.polygon(points, _colour(progress), INK[:3])
    for spot, name in route.icons.items():
        x, y = pixel(complex(*spot))
        icon = art.image(name, scale=max(1, int(wide / ART / 1.4)))
        image.paste(icon, (round(x - icon.width / 2), round(y - icon.height / 2)), icon)


def _colour(progress: float) -> tuple[int, ...]:
    return tuple(round(part * 255) for part in colorsys.hsv_to_rgb(0.55 * (1 - progress), 0.7, 1))
