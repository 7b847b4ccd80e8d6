"""Shows where a monster is about to strike, and its shield. All of it comes from the world alone."""

import math
from functools import lru_cache
from itertools import product

import arcade
from PIL import Image, ImageDraw

from game.levels.picture import WHITE
from game.rules.actor import Actor, Stance
from game.rules.geometry import STOPS_SHOTS, UNIT, velocity
from game.rules.minds.attacks import SLAM_REACH, WIND_UP_TICKS
from game.rules.minds.charger import PAW_TICKS
from game.rules.sight import is_clear
from game.rules.world import World
from game.stage.camera import ART
from game.stage.drawing.painter import GOLD, ICE, RED, VIOLET, Painter
from game.stage.drawing.quads import faded
from game.stage.maps.stamps import make_texture

_LONGEST = 12  # Cells of an aim, and of a dash that light up in turn.
_LONGEST_DASH = 40  # More than a view holds.
_SPOKES = range(0, 360, 30)
_SLAM_CELLS = math.ceil(SLAM_REACH / UNIT)
_SLAM_STEPS = 12


def wound_up(world: World, actor: Actor) -> float:
    """How far it is through its wind-up: over 0 and at most 1, or 0 if it is in none."""
    if actor.stance not in (Stance.ATTACKING, Stance.PAWING):
        return 0
    length = PAW_TICKS if actor.stance == Stance.PAWING else WIND_UP_TICKS[actor.breed.attack]
    return min(1, max(1, length - actor.stance_until + world.tick) / length)


def draw_warning(painter: Painter, world: World, actor: Actor) -> None:
    if world.outcome != "playing" or not (share := wound_up(world, actor)):
        return
    match "charge" if actor.stance == Stance.PAWING else actor.breed.attack:
        case "charge":
            _lane(painter, world, actor, share)
        case "dart":
            _aim(painter, world, actor, actor.aim, _LONGEST, share)
        case "ring":
            for turn in _SPOKES:
                _aim(painter, world, actor, actor.aim + turn, 3, share)
        case "slam":
            _slam(painter, world, actor, share)
        case "snuff":
            for lag in (0, 1 / 3, 2 / 3):
                left = 1 - (share + lag) % 1
                draw_circle(painter, actor.px / UNIT, actor.py / UNIT, 0.5 + 4 * left, 1.2 - left, is_cold=True)


def draw_circle(painter: Painter, x: float, y: float, cells: float, opacity: float, *, is_cold: bool = False) -> None:
    ring = _ring(round(cells * ART / 2) * 2)
    painter.glow.append(painter.textured(ring, x, y, color=faded(VIOLET if is_cold else GOLD, opacity)))


def draw_shield(painter: Painter, x: float, y: float, height: int, seconds: float, is_struck: bool) -> None:
    """`height` is the figure's, in art pixels."""
    bubble = _bubble(min(height, 8 * ART) // 2 + 5, int(seconds * 8) % 8)
    painter.glow.append(painter.textured(bubble, x, y, color=WHITE if is_struck else ICE, rise=(height - ART) // 2))


def _lane(painter: Painter, world: World, actor: Actor, share: float) -> None:
    step, cell = world.board.offset(velocity(actor.aim, 1)), actor.cell
    for count in range(_LONGEST_DASH):
        cell += step
        if world.flags(cell) & actor.breed.stopped_by:
            break
        x, y = (along + 0.5 for along in world.board.xy(cell))
        color = WHITE if min(count, _LONGEST) < share * _LONGEST * 1.5 else faded(WHITE, 0.45)
        painter.ground.append(painter.block(x, y, (-ART // 2, -ART // 2, ART, ART), faded(RED, 0.18 + 0.2 * share)))
        painter.ground.append(painter.sprite("dash_mark", x, y, color=color, angle=-actor.aim % 360))


def _aim(painter: Painter, world: World, actor: Actor, degrees: int, cells: int, share: float) -> None:
    dx, dy = velocity(degrees, UNIT // 2)
    for dot in range(2, 2 * cells + 1):
        px, py = actor.px + dx * dot, actor.py + dy * dot
        if world.flags(world.board.cell(px // UNIT, py // UNIT)) & STOPS_SHOTS:
            break
        is_hot = dot <= 2 + 2 * cells * share
        name = "aim_mark_hot" if is_hot else "aim_mark"
        painter.ground.append(painter.sprite(name, px / UNIT, py / UNIT))


def _slam(painter: Painter, world: World, actor: Actor, share: float) -> None:
    level, (x, y) = world.level, world.board.xy(actor.cell)
    around = product(range(-_SLAM_CELLS, _SLAM_CELLS + 1), repeat=2)
    safe = tuple(to for to in around if not (level.contains(x + to[0], y + to[1]) and is_clear(world, actor.cell, *to)))
    inside = actor.px * ART // UNIT - x * ART, actor.py * ART // UNIT - y * ART
    painter.ground.append(painter.textured(_area(inside, safe, round(share * _SLAM_STEPS)), x + 0.5, y + 0.5))


@lru_cache(32)
def _area(inside: tuple[int, int], safe: tuple[tuple[int, int], ...], step: int) -> arcade.Texture:
    """A disc that fills from its middle, without the cells that a wall shelters."""
    margin, reach = _SLAM_CELLS * ART, SLAM_REACH * ART // UNIT
    image = Image.new("RGBA", (2 * margin + ART,) * 2)
    pen, centre = ImageDraw.Draw(image), (margin + inside[0] - 0.5, margin + inside[1] - 0.5)
    pen.circle(centre, reach, faded(RED, 0.3), RED, 2)
    pen.circle(centre, max(1, reach * step // _SLAM_STEPS), faded(RED, 0.55), GOLD)
    for dx, dy in safe:
        left, top = margin + dx * ART, margin + dy * ART
        image.paste(0, (left, top, left + ART, top + ART))
    return make_texture(image)


@lru_cache(64)
def _ring(radius: int) -> arcade.Texture:
    image = Image.new("RGBA", (2 * radius + 2,) * 2)
    ImageDraw.Draw(image).ellipse((0, 0, 2 * radius + 1, 2 * radius + 1), outline=WHITE, width=2)
    return make_texture(image)


@lru_cache(64)
def _bubble(radius: int, turn: int) -> arcade.Texture:
    image, box = Image.new("RGBA", (2 * radius,) * 2), (0, 0, 2 * radius - 1, 2 * radius - 1)
    pen = ImageDraw.Draw(image)
    pen.ellipse(box, faded(WHITE, 0.16), faded(WHITE, 0.75))
    for start in range(turn * 15, 360 + turn * 15, 120):
        pen.arc(box, start, start + 50, WHITE, 2)
    return make_texture(image)
