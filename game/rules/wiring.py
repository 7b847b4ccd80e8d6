"""Switches, and the pieces that listen to them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.declaration import COLOURS, Property, Props
from game.rules.events import EventKind
from game.rules.geometry import Cell
from game.rules.traits import Listener, Switch, WorkedBy

if TYPE_CHECKING:
    from game.rules.actor import Actor
    from game.rules.board import Piece
    from game.rules.world import World

WIRING = (
    Property("switch", "object", None, "The plate, lever or trigger that works it."),
    Property("color", "label", "", "With no `switch`: any switch of this colour works it.", choices=COLOURS),
)


def listener(props: Props) -> Listener:
    """The trait of a class with the `WIRING` properties."""
    return Listener(props["switch"], props["color"], props.get("inverted", False))


def is_powered(world: World, piece: Piece) -> bool:
    return world.on.isdisjoint(world.board.switches_of[piece.index]) == piece[Listener].inverted


def flip(world: World, switch: Piece, on: bool) -> None:
    if on == (switch.index in world.on):
        return
    world.on ^= {switch.index}
    told = EventKind.SWITCH_ON if on else EventKind.SWITCH_OFF
    world.tell(EventKind.TRIGGER if switch[Switch].by is WorkedBy.TOUCH else told, switch.cell, switch.index)
    for piece in world.board.listeners_of.get(switch.index, ()):
        if world.is_there(piece):
            piece.kind.on_switch(world, piece)


def weigh_plates(world: World) -> None:
    weights = [world.hero.cell, *world.boulders]
    for actor in world.actors:
        weights.append(actor.cell)
    pressed = world.board.plate_cells.intersection(weights)
    if pressed == world.pressed:
        return
    pressed = frozenset(cell for cell in pressed if not world.flags(cell) & Cell.CRATE)
    before, world.pressed = world.pressed, pressed
    # On before off, so that a gate stays open as weight passes from one of its plates to another.
    for cell in (*sorted(pressed - before), *sorted(before - pressed)):
        for piece in world.board.at[cell]:
            if piece.has(Switch) and piece[Switch].by is WorkedBy.WEIGHT:
                flip(world, piece, cell in pressed)


def notice_wound(world: World, actor: Actor) -> None:
    board = world.board
    for switch in board.health_triggers:
        if actor.health <= switch[Switch].at_health and board.pieces[actor.breed.piece] in board.watched_by(switch):
            flip(world, switch, True)
