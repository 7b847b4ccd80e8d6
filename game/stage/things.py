"""Draws the things that stay in their cell, each in its present state."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

from game.levels.picture import WHITE, Rgba
from game.rules.board import Piece
from game.rules.geometry import STOPS_FEET, Cell
from game.rules.things.exits import needs
from game.rules.things.portal import destination
from game.rules.things.trap import is_rattling, is_up
from game.rules.world import World
from game.stage import art
from game.stage.drawing.painter import AMBER, KEY_COLOURS, Light, Painter
from game.stage.drawing.quads import faded
from game.stage.light.sight import WALLS
from game.stage.maps.own_tiles import OwnTiles

FLAT = frozenset(("start", "trap", "plate", "crumble", "spawner"))
PICKUPS = frozenset(("key", "coin", "clock", "heart", "giant", "egg"))
_SOLID = frozenset(("crate", "door"))
_STILL = frozenset(("crate", "start", "sign"))
_STATELESS = _STILL | {"torch", "coin"}  # The commonest things skip the search for a state.
TORCH_REACH = 5
_DORMANT: Rgba = (120, 120, 110, 255)
_SHUT: Rgba = (150, 140, 170, 255)


class State(NamedTuple):
    """The game's sprite for a state, and how a designer's single tile is altered to show the same."""

    sprite: str
    color: Rgba = WHITE
    shakes: bool = False
    mirrored: bool = False
    badge: str = ""
    dormant: bool = False  # Dim and still, whoever's art it is.


def state_of(world: World, piece: Piece) -> State:
    name, is_on = piece.name, piece.index in world.on
    colour = piece.props.get("color")
    suffix = f"_{colour}" if colour in KEY_COLOURS else ""
    match name:
        case "key" | "door":
            return State(name + suffix)
        case "exit" | "secret_exit":
            if not world.flags(piece.cell) & Cell.BARRED:
                return State(f"{name}_open")
            return State(f"{name}_{'locked' if needs(world, piece) == 'key' else 'closed'}", _SHUT, badge="icon_lock")
        case "trap":
            if is_up(piece, world.tick):
                return State("trap_up")
            if is_rattling(piece, world.tick):
                return State("trap_rattle", faded(WHITE, 0.6), shakes=True)
            return State("trap_down", faded(_SHUT, 0.35))
        case "plate" | "lever":
            return State(f"{name}_{'on' if is_on else 'off'}{suffix}", _SHUT if is_on else WHITE, mirrored=is_on)
        case "gate":
            stride = world.board.stride
            ends = (world.board.flags[piece.cell + offset] for offset in (-stride, stride))
            sides = (world.board.flags[piece.cell + offset] for offset in (-1, 1))
            side = "_side" if _frame(*ends) > _frame(*sides) else ""
            if world.flags(piece.cell) & Cell.BARRED:
                return State(f"gate_closed{side}{suffix}")
            return State(f"gate_open{side}{suffix}", faded(WHITE, 0.2))
        case "portal" if not _leads_on(world, piece):
            return State(name, _DORMANT, dormant=True)
        case "crumble":
            return State("crumble_shaking" if is_on else name, shakes=is_on)
    # A class with no art of its own still shows.
    return State(name if name in art.entries() else "sparkle")


def _leads_on(world: World, portal: Piece) -> bool:
    arrival = destination(world, portal)
    return arrival is not None and not world.flags(arrival) & STOPS_FEET


def _frame(*neighbours: int) -> int:
    """How many of these cells could hold a gate up: walls, or more gates."""
    return sum(bool(flags & (WALLS | Cell.BARRED)) for flags in neighbours)


@lru_cache(4096)
def _phase(cell: int) -> float:
    """Seconds by which a cell's animation is ahead, so that a row of torches does not move as one."""
    return random.Random(cell).uniform(0, 4)


def flicker(seconds: float) -> float:
    return 1 + 0.05 * math.sin(seconds * 9.1) + 0.035 * math.sin(seconds * 23.7) + 0.04 * math.sin(seconds * 3.3)


def light_of(world: World, piece: Piece, seconds: float) -> Light | None:
    x, y = piece.x + 0.5, piece.y + 0.5
    match piece.name:
        case "torch":
            return Light(x, y, TORCH_REACH, 0.95 * flicker(seconds + _phase(piece.cell)), shadows=True)
        case "portal" if _leads_on(world, piece):
            return Light(x, y, 3, 0.7, cool=True, shadows=True)
        case "exit" | "secret_exit" if not world.flags(piece.cell) & Cell.BARRED:
            return Light(x, y, 3, 0.6, cool=piece.name == "exit", shadows=True)
        case "key" | "egg":
            return Light(x, y, 2, 0.5, shadows=True)
    return None


def draw_thing(painter: Painter, own: OwnTiles, world: World, piece: Piece, seconds: float) -> None:
    name, x, y = piece.name, piece.x + 0.5, piece.y + 0.5
    state = State(name) if name in _STATELESS else state_of(world, piece)
    seconds = 0 if state.dormant else seconds
    if own.has(piece):
        shift = (painter.cell[0] / 16 * (int(seconds * 20) % 2 * 2 - 1), 0) if state.shakes else (0, 0)
        quads = own.quads(piece, seconds, shift)
        if state.color != WHITE or state.mirrored:
            quads = [q._replace(color=state.color, width=-q.width if state.mirrored else q.width) for q in quads]
        if state.badge:
            quads = [*quads, painter.sprite(state.badge, x, y)]
        elif name == "secret_exit":
            quads = [*quads, painter.sprite("sparkle", x + 0.25, y - 0.25, seconds % 1)]
    elif name in _STILL:
        quads = [painter.still(state.sprite, x, y)]
    else:
        moment = seconds + _phase(piece.cell)
        quads = [painter.sprite(state.sprite, x, y, moment, color=state.color if state.dormant else WHITE)]
        if name in PICKUPS:
            painter.shadow(x, y)
    if name in FLAT:
        painter.ground += quads
    else:
        # Whoever stands in a thing's cell is drawn over it.
        painter.stand(y if name in _SOLID else y - 0.51, *quads)
    if name == "torch":
        _ember(painter, x, y, seconds + _phase(piece.cell))


def _ember(painter: Painter, x: float, y: float, seconds: float) -> None:
    age = seconds % 1.7
    if age < 1:
        drift = math.sin(seconds * 4 + seconds // 1.7) * 0.2 * age
        painter.stand(y, painter.block(x + drift, y - 0.6 - age * 0.7, (0, 0, 1, 1), faded(AMBER, 2 - 2 * age)))
