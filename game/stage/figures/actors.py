"""Draws monsters and soldiers, with their health and what they suspect."""

import math
from functools import cache

from game.rules.actor import FULL_SUSPICION, Actor, Duty, Stance
from game.rules.events import EventKind
from game.rules.geometry import UNIT, facing_name
from game.rules.harm import DEFLECT
from game.rules.world import World
from game.stage import art
from game.stage.camera import ART
from game.stage.drawing.effects import Effects
from game.stage.drawing.painter import AMBER, GREEN, INK, RED, Painter
from game.stage.drawing.quads import Quad, faded
from game.stage.figures.falls import Body, draw_fall
from game.stage.figures.own_figures import STAND_INS, OwnFigures
from game.stage.figures.warnings import draw_shield, wound_up
from game.stage.looks import look_of, mind_look_of
from game.stage.looks.base import Depth
from game.stage.maps.own_tiles import OwnTiles

_FLASH_TICKS = 6
_STRUCK_TICKS = 12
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


class Actors:
    """Remembers how each last looked, so that one who has left the world can still fall."""

    def __init__(self, painter: Painter, own: OwnTiles, figures: OwnFigures) -> None:
        self._painter, self._own, self._figures = painter, own, figures
        self._bodies: dict[int, Body] = {}
        self._fallen: dict[int, Body] = {}

    def draw_fallen(self, effects: Effects) -> None:
        """Call it once a frame, before any `draw`."""
        last, self._bodies, self._fallen = self._fallen | self._bodies, {}, {}
        for actor_id, body in last.items():
            age = min(effects.since(EventKind.MONSTER_DOWN, actor_id), effects.since(EventKind.SOLDIER_DOWN, actor_id))
            if age < body.fall_ticks:
                self._fallen[actor_id] = body
                draw_fall(self._painter, body, age, effects.flashing)

    def boss_at(self, x: float, y: float) -> Body | None:
        """The boss whose figure was last drawn over a point, in cells."""
        for body in self._bodies.values():
            across, up = abs(x - body.x) * ART, (body.y + 0.5 - y) * ART
            if body.is_boss and across < body.height / 3 and 0 < up < body.height:
                return body
        return None

    def figure(self, world: World, actor: Actor, effects: Effects) -> list[Quad]:
        """Its body alone, for a world that is only imagined."""
        return self._body(world, actor, effects).at(self._painter, 0)

    def draw(self, world: World, actor: Actor, effects: Effects) -> None:
        painter, look, breed = self._painter, mind_look_of(actor), actor.breed
        self._bodies[actor.id] = body = self._body(world, actor, effects)
        x, y, share = body.x, body.y, wound_up(world, actor)
        quads = body.at(painter, world.tick // 3 % 2 if share > 0.5 else 0)
        if effects.flashing and effects.since(EventKind.WOUND, actor.id) < _FLASH_TICKS:
            quads = [quad._replace(texture=painter.whitened(quad.texture)) for quad in quads]
        elif share:
            quads += [q._replace(texture=painter.whitened(q.texture), color=faded(RED, share * 0.45)) for q in quads]
        if _hides_hero(world, body):
            quads = [quad.faded(0.6) for quad in quads]
        if actor.stance == Stance.DASHING and actor.left:
            for behind in (1, 2):
                trail = body.at(painter, -actor.dx * 6 * behind, -actor.dy * 6 * behind)
                painter.stand(y - 0.01, *(quad.faded(0.4 / behind) for quad in trail))
        painter.shadow(x, y, large=body.height > _TALL)
        painter.stand(y, *quads)
        look.adorn(painter, world, actor, effects)

        top = ART // 2 - body.height - 3
        if breed.shielded:
            draw_shield(painter, x, y, body.height, effects.seconds, effects.since(DEFLECT, actor.id) < _STRUCK_TICKS)
        if actor.stance == Stance.DAZED:
            painter.glow.append(painter.sprite("dazed", x, y, effects.seconds, rise=-top - 3))
            top -= 6
        if (breed.health > 1 or look.watches) and not breed.boss:
            _health(painter, actor, x, y, top)
        _mark(painter, actor, x, y, top, effects)

    def _body(self, world: World, actor: Actor, effects: Effects) -> Body:
        painter, look, piece = self._painter, mind_look_of(actor), world.board.pieces[actor.breed.piece]
        (x, y, facing), (pose, seconds) = _stance(world, actor), look.pose(world, actor, effects)
        if self._figures.has(piece):
            side = "left" if world.hero.px < actor.px else "right"
            quads = self._figures.quads(piece, pose, facing, side, seconds)
            height = round(self._figures.height(piece) * ART)
        elif self._own.has(piece) and look_of(piece).depth_of(piece) is Depth.ACTOR:
            hop = (pose == "walk") * int(seconds * 6) % 2 / ART
            quads = self._own.quads(piece, seconds, painter.place(-piece.x - 0.5, -piece.y - 0.5 - hop))
            quads = [quad._replace(width=-quad.width) for quad in quads] if facing == "left" else quads
            height = ART
        else:
            figure = look.figure(actor)
            names = (f"{figure}_{shown}_{facing}" for shown in (pose, STAND_INS.get(pose), "idle"))
            quads = [painter.sprite(next(name for name in names if name in art.entries()), 0, 0, seconds)]
            height = _height(figure)
        return Body(quads, x, y, height, bool(actor.breed.boss))


def _hides_hero(world: World, body: Body) -> bool:
    across, behind = abs(world.hero.px / UNIT - body.x) * ART, (body.y - world.hero.py / UNIT) * ART
    return body.height > 2 * ART and across < body.height / 2 and 0 < behind < body.height - ART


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
