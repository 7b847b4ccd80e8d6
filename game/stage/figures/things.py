"""Draws the things that stay in their cell, each in the state that its look gives."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.traits import Releases
from game.rules.world import World
from game.stage import art
from game.stage.camera import ART
from game.stage.drawing.effects import Effects
from game.stage.drawing.painter import Painter
from game.stage.drawing.quads import Quad
from game.stage.looks import look_of
from game.stage.looks.base import Depth, Overlay, State, ThingLook, head_start
from game.stage.maps.own_tiles import OwnTiles


class _Drawn(NamedTuple):
    look: ThingLook
    state: State
    until: float  # When its animation moves on, in the stage's seconds.
    floor: list[Quad]
    ground: list[Quad]
    standing: list[tuple[float, Quad]]
    own_tile: bool
    can_change: bool


class Things:
    """A view can hold hundreds, and few change in any one frame, so each keeps its quads until it does."""

    def __init__(self, painter: Painter, own: OwnTiles, is_cold: Callable[[Piece], bool]) -> None:
        self._painter, self._own, self._is_cold = painter, own, is_cold
        self._drawn: dict[Piece, _Drawn] = {}
        self._density = painter.density

    def draw(self, world: World, pieces: list[Piece], effects: Effects, faint: Mapping[Piece, float]) -> None:
        """`faint` has the opacity of those that are fading."""
        painter, seconds = self._painter, effects.seconds
        known = self._drawn if painter.density == self._density else {}
        self._drawn, self._density = {}, painter.density
        floor: list[Quad] = []
        for piece in pieces:
            drawn = known.get(piece)
            state = self._state(look_of(piece), world, piece) if drawn is None or drawn.can_change else drawn.state
            if drawn is None or seconds >= drawn.until or (state is not drawn.state and state != drawn.state):
                drawn = self._draw(piece, state, seconds)
            self._drawn[piece] = drawn
            mark = painter.mark() if piece in faint else None
            floor += [quad.faded(faint[piece]) for quad in drawn.floor] if mark else drawn.floor
            painter.ground += drawn.ground
            painter.standing += drawn.standing
            if drawn.state is not drawn.look.cold:
                drawn.look.adorn(painter, world, piece, effects, own_tile=drawn.own_tile)
            if mark:
                painter.fade_since(mark, faint[piece])
        painter.ground[:0] = floor

    def _state(self, look: ThingLook, world: World, piece: Piece) -> State:
        return look.cold if look.cold and self._is_cold(piece) else look.state(world, piece)

    def _draw(self, piece: Piece, state: State, now: float) -> _Drawn:
        painter, look, x, y = self._painter, look_of(piece), piece.x + 0.5, piece.y + 0.5
        ground = []
        if own := self._own_quads(piece, state, now):
            quads, until = own
        else:
            moment = (0 if state.dormant else now) + (0 if look.in_step else head_start(piece.cell))
            quads = [painter.sprite(state.sprite, x, y, moment, color=state.color if state.dormant else WHITE)]
            quads += self._overlays(piece, state.marks)
            until = now + art.entries()[state.sprite].frame_left(moment)
            ground = [painter.shadow_at(x, y)] if look.has_shadow else []
        depth = look.depth_of(piece)
        foot, gauges = y if depth is Depth.SOLID else y - 0.51, self._overlays(piece, state.gauges)
        floor = quads if depth is Depth.GROUND else []
        ground += quads if depth is Depth.FLOOR else []
        standing = gauges if depth in (Depth.GROUND, Depth.FLOOR) else quads + gauges
        return _Drawn(
            look, state, until, floor, ground, [(foot, quad) for quad in standing], bool(own), look.can_change(piece)
        )

    def _overlays(self, piece: Piece, overlays: tuple[Overlay, ...]) -> list[Quad]:
        painter, quads = self._painter, []
        for sprite, right, down in overlays:
            quad = painter.sprite(sprite, piece.x + 0.5, piece.y + 0.5, rise=-down)
            quads.append(quad._replace(x=quad.x + right * painter.cell[0] / ART))
        return quads

    def _own_quads(self, piece: Piece, state: State, now: float) -> tuple[list[Quad], float] | None:
        """The designer's tile for that state, or else the nearest, altered to show it. Also until when it holds."""
        own = self._own
        if not own.has(piece):
            return None
        if piece.has(Releases) and own.is_figure(piece):  # The figure is its monster's, but for a tile of its own.
            if not own.posed(piece, piece.name):
                return None
            state = state._replace(name=piece.name)
        facing = state.facing or piece.props.get("facing", "")
        if exact := own.posed(piece, state.name, facing):
            state = State(state.sprite, turned=state.turned)
        pose = exact or own.posed(piece, state.nearest, facing) or own.posed(piece, "", facing)
        seconds = 0 if state.dormant else now
        shift = (self._painter.cell[0] / ART * (int(seconds * 20) % 2 * 2 - 1), 0) if state.shakes else (0, 0)
        quads = own.quads(piece, seconds, shift, pose)
        if state.color != WHITE or state.mirrored:
            quads = [q._replace(color=state.color, width=-q.width if state.mirrored else q.width) for q in quads]
        if state.turned and not (pose and pose.facing):
            quads = [q._replace(angle=q.angle + 180) for q in quads]
        if state.badge:
            quads = [*quads, self._painter.sprite(state.badge, piece.x + 0.5, piece.y + 0.5)]
        return quads, now if state.shakes else math.inf if state.dormant else own.holds_until(piece, now, pose)
