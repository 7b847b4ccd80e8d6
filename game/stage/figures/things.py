"""Draws the things that stay in their cell, each in the state that its look gives."""

from game.levels.picture import WHITE
from game.rules.board import Piece
from game.rules.world import World
from game.stage.camera import ART
from game.stage.drawing.effects import Effects
from game.stage.drawing.painter import Painter
from game.stage.looks import look_of
from game.stage.looks.base import Depth, head_start
from game.stage.maps.own_tiles import OwnTiles


def draw_thing(painter: Painter, own: OwnTiles, world: World, piece: Piece, effects: Effects) -> None:
    look, x, y = look_of(piece), piece.x + 0.5, piece.y + 0.5
    state = look.state(world, piece)
    seconds = 0 if state.dormant else effects.seconds
    if own_tile := own.has(piece):
        shift = (painter.cell[0] / ART * (int(seconds * 20) % 2 * 2 - 1), 0) if state.shakes else (0, 0)
        quads = own.quads(piece, seconds, shift)
        if state.color != WHITE or state.mirrored:
            quads = [q._replace(color=state.color, width=-q.width if state.mirrored else q.width) for q in quads]
        if state.badge:
            quads = [*quads, painter.sprite(state.badge, x, y)]
    else:
        moment = seconds + head_start(piece.cell)
        quads = [painter.sprite(state.sprite, x, y, moment, color=state.color if state.dormant else WHITE)]
        if look.has_shadow:
            painter.shadow(x, y)
    if (depth := look.depth_of(piece)) is Depth.FLOOR:
        painter.ground += quads
    else:
        painter.stand(y if depth is Depth.SOLID else y - 0.51, *quads)
    look.adorn(painter, world, piece, effects, own_tile=own_tile)
