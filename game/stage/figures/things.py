"""Draws the things that stay in their cell, each in the state that its look gives."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.world import World
from game.stage import art
from game.stage.camera import ART
from game.stage.drawing.effects import Effects
from game.stage.drawing.painter import Painter
from game.stage.drawing.quads import Quad
from game.stage.looks import look_of
from game.stage.looks.base import Depth, State, ThingLook, head_start
from game.stage.maps.own_tiles import OwnTiles


class _Drawn(NamedTuple):
    look: ThingLook
    state: State
    until: float  # When its animation moves on, in the stage's seconds.
    ground: list[Quad]
    standing: list[tuple[float, Quad]]
    own_tile: bool


class Things:
    """A view can hold hundreds, and few change in any one frame, so each keeps its quads until it does."""

    def __init__(self, painter: Painter, own: OwnTiles) -> None:
        self._painter, self._own = painter, own
        self._drawn: dict[Piece, _Drawn] = {}
        self._density = painter.density

    def draw(self, world: World, pieces: list[Piece], effects: Effects, faint: Mapping[Piece, float]) -> None:
        """`faint` has the opacity of those that are fading."""
        painter, seconds = self._painter, effects.seconds
        known = self._drawn if painter.density == self._density else {}
        self._drawn, self._density = {}, painter.density
        for piece in pieces:
            drawn = known.get(piece)
            if (
                drawn is None
                or seconds >= drawn.until
                or (drawn.look.changes and drawn.look.state(world, piece) != drawn.state)
            ):
                drawn = self._draw(world, piece, seconds)
            self._drawn[piece] = drawn
            mark = painter.mark() if piece in faint else None
            painter.ground += drawn.ground
            painter.standing += drawn.standing
            drawn.look.adorn(painter, world, piece, effects, own_tile=drawn.own_tile)
            if mark:
                painter.fade_since(mark, faint[piece])

    def _draw(self, world: World, piece: Piece, now: float) -> _Drawn:
        painter, look, x, y = self._painter, look_of(piece), piece.x + 0.5, piece.y + 0.5
        state, ground = look.state(world, piece), []
        seconds = 0 if state.dormant else now
        if own_tile := self._own.has(piece):
            quads, until = (
                self._own_quads(piece, state, seconds),
                now if state.shakes or self._own.moves(piece) else math.inf,
            )
        else:
            moment = seconds + head_start(piece.cell)
            quads = [painter.sprite(state.sprite, x, y, moment, color=state.color if state.dormant else WHITE)]
            until = now + art.entries()[state.sprite].frame_left(moment)
            ground = [painter.shadow_at(x, y)] if look.has_shadow else []
        if (depth := look.depth_of(piece)) is Depth.FLOOR:
            return _Drawn(look, state, until, ground + quads, [], own_tile)
        foot = y if depth is Depth.SOLID else y - 0.51
        return _Drawn(look, state, until, ground, [(foot, quad) for quad in quads], own_tile)

    def _own_quads(self, piece: Piece, state: State, seconds: float) -> list[Quad]:
        shift = (self._painter.cell[0] / ART * (int(seconds * 20) % 2 * 2 - 1), 0) if state.shakes else (0, 0)
        quads = self._own.quads(piece, seconds, shift)
        if state.color != WHITE or state.mirrored:
            quads = [q._replace(color=state.color, width=-q.width if state.mirrored else q.width) for q in quads]
        return [*quads, self._painter.sprite(state.badge, piece.x + 0.5, piece.y + 0.5)] if state.badge else quads
