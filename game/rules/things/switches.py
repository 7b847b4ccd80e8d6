"""Plates, levers and triggers."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.rules.declaration import COLOURS, Kind, Property
from game.rules.events import EventKind
from game.rules.geometry import Cell

if TYPE_CHECKING:
    from game.rules.actor import Actor
    from game.rules.board import Piece
    from game.rules.world import World

_COLOUR = Property("color", "label", "", "It works everything of this colour. Any word will do.", choices=COLOURS)

WIRING = (
    Property("switch", "object", None, "The plate, lever or trigger that works it."),
    Property("color", "label", "", "With no `switch`: any switch of this colour works it.", choices=COLOURS),
)


class Plate(Kind):
    name = "plate"
    summary = "A switch that is on under the hero, a monster, a soldier or a boulder."
    properties = (_COLOUR,)


class Lever(Kind):
    name = "lever"
    summary = "A switch that toggles each time the hero walks into its cell."
    properties = (_COLOUR,)

    def on_enter(self, world: World, piece: Piece) -> None:
        flip(world, piece, piece.index not in world.on)


class Trigger(Kind):
    name = "trigger"
    summary = "An unseen switch that stays on once the hero enters it, its time comes or its monster is hurt enough."
    properties = (
        _COLOUR,
        Property("after", "seconds", 0, "Seconds from the level's start; 0 for never."),
        Property("monster", "object", None, "The monster to watch."),
        Property("at_health", "whole", 0, "On once that monster has this much health or less."),
    )

    def on_start(self, world: World, piece: Piece) -> None:
        if piece.props["after"]:
            world.set_timer(piece, piece.props["after"] - world.tick)

    def on_enter(self, world: World, piece: Piece) -> None:
        flip(world, piece, True)

    def on_timer(self, world: World, piece: Piece, left: int) -> None:
        flip(world, piece, True)


def flip(world: World, switch: Piece, on: bool) -> None:
    if on == (switch.index in world.on):
        return
    world.on ^= {switch.index}
    told = EventKind.TRIGGER if switch.name == "trigger" else EventKind.SWITCH_ON if on else EventKind.SWITCH_OFF
    world.tell(told, switch.cell, switch.index)
    for listener in world.board.listeners_of.get(switch.index, ()):
        if world.is_there(listener):
            listener.kind.on_switch(world, listener)


def is_powered(world: World, listener: Piece) -> bool:
    return not world.on.isdisjoint(world.board.switches_of[listener.index])


def is_wired(props: Mapping[str, object]) -> bool:
    return bool(props["switch"] or props["color"])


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
            if piece.name == "plate":
                flip(world, piece, cell in pressed)


def notice_wound(world: World, actor: Actor) -> None:
    board = world.board
    for trigger in board.health_triggers:
        watched = board.linked(trigger.props["monster"], "monster", "soldier")
        if actor.health <= trigger.props["at_health"] and board.pieces[actor.breed.piece] in watched:
            flip(world, trigger, True)
