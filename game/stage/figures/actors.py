"""Draws monsters and soldiers, with their health and what they suspect."""

import math
from functools import cache

from game.rules.actor import FULL_SUSPICION, Actor, Duty
from game.rules.events import EventKind
from game.rules.geometry import UNIT, facing_name
from game.rules.world import World
from game.stage import art
from game.stage.camera import ART
from game.stage.drawing.effects import Effects
from game.stage.drawing.painter import AMBER, GREEN, INK, RED, Painter
from game.stage.looks import look_of, mind_look_of
from game.stage.looks.base import Depth
from game.stage.maps.own_tiles import OwnTiles

_FLASH_TICKS = 6
_SWORD_LENGTH = 0.85  # Cells.
_TALL = 24  # Art pixels. A taller figure has the large shadow.
_MOST_PIPS = 5
_EMPTY = (84, 70, 96, 255)


@cache
def _height(figure: str) -> int:
    """In art pixels, at the top of its stride."""
    name = f"{figure}_walk_down"
    frames = [art.image(name, frame) for frame in range(len(art.entries()[name].durations))]
    return max(image.height - (image.getbbox() or (0, 0))[1] for image in frames)


def _stance(world: World, actor: Actor) -> tuple[float, float, str]:
    """Where it is drawn and how it faces. Two who fight on one spot are drawn side by side, face to face."""
    x, y = actor.px / UNIT, actor.py / UNIT
    foe = next((other for other in world.actors if other.id == actor.foe), None) if actor.swing else None
    overlap = _SWORD_LENGTH - math.dist((x, y), (foe.px / UNIT, foe.py / UNIT)) if foe else 0
    if foe is None or overlap <= 0:
        return x, y, facing_name(actor.facing)
    is_left = (actor.px, actor.id) < (foe.px, foe.id)
    return (x - overlap / 2, y, "right") if is_left else (x + overlap / 2, y, "left")


def draw_actor(painter: Painter, own: OwnTiles, world: World, actor: Actor, effects: Effects) -> None:
    (x, y, facing), look = _stance(world, actor), mind_look_of(actor)
    figure, (pose, seconds) = look.figure(actor), look.pose(world, actor, effects)
    piece = world.board.pieces[actor.breed.piece]
    if own.has(piece) and look_of(piece).depth_of(piece) is Depth.ACTOR:
        hop = (pose == "walk") * int(seconds * 6) % 2 / ART
        quads = own.quads(piece, seconds, painter.place(x - piece.x - 0.5, y - piece.y - 0.5 - hop))
        quads = [quad._replace(width=-quad.width) for quad in quads] if facing == "left" else quads
        height = ART
    else:
        name = f"{figure}_{pose}_{facing}"
        name = name if name in art.entries() else f"{figure}_idle_{facing}"
        quads = [painter.sprite(name, x, y, seconds)]
        height, effects.poses[actor.id] = _height(figure), name
    if effects.flashing and effects.since(EventKind.WOUND, actor.id) < _FLASH_TICKS:
        quads = [quad._replace(texture=painter.whitened(quad.texture)) for quad in quads]
    painter.shadow(x, y, large=height > _TALL)
    painter.stand(y, *quads)
    look.adorn(painter, world, actor, effects)

    top = ART // 2 - height - 3
    if actor.breed.health > 1 or look.watches:
        _health(painter, actor, x, y, top)
    _mark(painter, actor, x, y, top, effects)


def _health(painter: Painter, actor: Actor, x: float, y: float, top: int) -> None:
    most, color = actor.breed.health, GREEN if actor.breed.is_soldier else RED
    if most > _MOST_PIPS:
        bars = [((-13, top, 26, 4), INK), ((-12, top + 1, 24, 2), _EMPTY)]
        bars.append(((-12, top + 1, max(1, 24 * actor.health // most), 2), color))
    else:
        left = -2 * most
        bars = [((left, top, 4 * most + 1, 4), INK)]
        bars += [((left + 1 + 4 * pip, top + 1, 3, 2), color if pip < actor.health else _EMPTY) for pip in range(most)]
    painter.glow += [painter.block(x, y, box, shade) for box, shade in bars]


def _mark(painter: Painter, actor: Actor, x: float, y: float, top: int, effects: Effects) -> None:
    is_alert = actor.duty == Duty.HUNT or actor.suspicion >= FULL_SUSPICION
    if not (is_alert or actor.suspicion or actor.duty == Duty.INVESTIGATE):
        return
    name = "mark_alert" if is_alert else "mark_question"
    entry = art.entries()[name]
    pop = max(0, 6 - effects.since(EventKind.SPOTTED if is_alert else EventKind.SUSPECT, actor.id) // 2)
    painter.glow.append(painter.sprite(name, x, y, effects.seconds, rise=entry.height // 2 - entry.lift - top + pop))
    if actor.suspicion and not is_alert:
        filled = max(1, 9 * actor.suspicion // FULL_SUSPICION)
        painter.glow.append(painter.block(x, y, (6, top - 14, 4, 11), INK))
        painter.glow.append(painter.block(x, y, (7, top - 4 - filled, 2, filled), AMBER))
